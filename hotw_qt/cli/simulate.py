"""hotw simulate: plays games between computer players."""

import argparse
import json
import os
import secrets
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.progress import track
from rich.table import Table

from hotw_qt.cli.status import OK, UsageError
from hotw_qt.core.confidence import wilson_interval
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.seats import AGGRESSIONS, RISKS, Computer
from hotw_qt.core.teams import players_in_words
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.simulation import Result, Series, results
from hotw_qt.storage import rule_sets

_MOST_JOBS = 61


def _positive(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"must be a whole number of at least 1, not {text!r}")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        metavar="P",
        required=True,
        help="a count, or a list such as good:aggressive:daring,fair,random",
    )
    add("--games", metavar="N", type=_positive, default=1, help="how many games (default 1)")
    add(
        "--seed", metavar="S", type=int, help="the first game's seed; each later game adds 1 (default random)"
    )
    add("--rules", default=rule_sets.STANDARD, help="'standard' or a .hotwrules file")
    add("--game", choices=GAMES.ids, help=f"which game (default {GAMES.default})")
    add("--options", metavar="A,B", default="", help="the game's options, such as fortresses")
    add("--jobs", metavar="J", type=_positive, default=1, help="processes to play in (default 1)")
    add("--save-dir", metavar="DIR", type=Path, help="save each game in this folder")
    add("--json", action="store_true", help="print the results as JSON")


def run(arguments: argparse.Namespace) -> int:
    rule_set = GAMES.checker.playable(rule_sets.open_rules(arguments.rules, arguments.game))
    definition = GAMES.definition(rule_set.game)
    series = Series(
        definition,
        rule_set,
        _players(arguments.players, definition, definition.load(rule_set).player_counts()),
        _options(arguments.options, definition),
        secrets.randbelow(10**9) if arguments.seed is None else arguments.seed,
        _save_folder(arguments.save_dir),
    )
    jobs = min(arguments.jobs, _MOST_JOBS, 4 * (os.cpu_count() or 1))
    # Refreshing in a thread of its own would count as the games' CPU time.
    progress = partial(track, console=Console(stderr=True), auto_refresh=False)
    with closing(results(series, arguments.games, jobs)) as playing:
        played = list(progress(playing, "Playing", arguments.games))
    if arguments.json:
        print(json.dumps(_as_json(played)))
    else:
        _print_table(series, played)
    return OK


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _players(text: str, definition: GameDefinition, counts: range) -> tuple[Computer, ...]:
    words = _words(text)
    is_count = len(words) == 1 and words[0].lstrip("-").isdecimal() and len(words[0]) < 10
    count = int(words[0]) if is_count else len(words)
    listed = () if is_count else tuple(_computer(word, definition) for word in words)
    if count not in counts:
        is_span = counts.step == 1 and len(counts) > 1
        raise UsageError(f"These rules seat {'from ' * is_span}{players_in_words(counts)}, not {count}.")
    return listed or (Computer(definition.default_skill),) * count


def _computer(word: str, definition: GameDefinition) -> Computer:
    skill, *traits = word.split(":")
    if skill not in definition.skills:
        raise UsageError(f"There is no player {skill!r}. The players are {', '.join(definition.skills)}.")
    aggressions = [trait for trait in traits if trait in AGGRESSIONS and trait != "normal"]
    risks = [trait for trait in traits if trait in RISKS and trait != "normal"]
    if len(traits) > 2 or len(aggressions) > 1 or len(risks) > 1 or set(traits) - {*AGGRESSIONS, *RISKS}:
        raise UsageError(
            f"{word!r} has an unknown personality. After the skill come an aggression "
            f"({', '.join(AGGRESSIONS)}) and a risk ({', '.join(RISKS)})."
        )
    return Computer(skill, next(iter(aggressions), "normal"), next(iter(risks), "normal"))


def _options(text: str, definition: GameDefinition) -> frozenset[str]:
    known = [option.id for option in definition.options]
    for word in _words(text):
        if word not in known:
            offer = f"The options are {', '.join(known)}." if known else "This game has none."
            raise UsageError(f"There is no option {word!r}. {offer}")
    return frozenset(_words(text))


def _save_folder(folder: Path | None) -> Path | None:
    try:
        if folder is not None:
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"Games cannot be saved in {folder}: {error.strerror}.") from error
    return folder


def _as_json(played: list[Result]) -> dict[str, object]:
    fields = ("seed", "seats", "scores", "winners", "decisions")
    return {
        "games": [{field: getattr(result, field) for field in fields} for result in played],
        "cpu_seconds": round(sum(result.cpu_seconds for result in played), 6),
    }


def _own_seats(series: Series, played: list[Result], player: int) -> Iterable[tuple[Result, int]]:
    return ((result, series.seating(result.number).index(player)) for result in played)


def _print_table(series: Series, played: list[Result]) -> None:
    table = Table("Player", box=None, pad_edge=False)
    for heading in ("Wins", "Win rate", "95% interval", "Mean score"):
        table.add_column(heading, justify="right")
    for player, computer in enumerate(series.players):
        wins = sum(seat in result.winners for result, seat in _own_seats(series, played, player))
        mean = fmean(result.scores[seat] for result, seat in _own_seats(series, played, player))
        low, high = wilson_interval(wins, len(played))
        table.add_row(
            f"{player + 1} {computer}",
            str(wins),
            f"{wins / len(played):.1%}",
            f"{low:.1%} - {high:.1%}",
            f"{mean:.1f}",
        )
    Console().print(table)
    decisions, seconds = sum(r.decisions for r in played), sum(r.cpu_seconds for r in played)
    count = f"{len(played):,} game{'s' * (len(played) != 1)}"
    print(f"{count} from seed {series.seed}: {decisions:,} decisions in {seconds:.2f} s of CPU.")
