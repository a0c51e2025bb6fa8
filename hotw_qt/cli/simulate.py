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

from hotw_qt.cli import line_up
from hotw_qt.cli.status import OK, UsageError
from hotw_qt.core.confidence import wilson_interval
from hotw_qt.host.simulation import Result, Series, results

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
    line_up.configure(parser)
    add("--jobs", metavar="J", type=_positive, default=1, help="processes to play in (default 1)")
    add("--save-dir", metavar="DIR", type=Path, help="save each game in this folder")
    add("--json", action="store_true", help="print the results as JSON")


def run(arguments: argparse.Namespace) -> int:
    definition, rule_set = line_up.chosen_rules(arguments)
    counts = definition.load(rule_set).player_counts()
    bots = line_up.bots(arguments)
    # A bot could find a small seed from the dice. JSON readers keep 52 bits exactly.
    seed = secrets.randbits(52) if bots else secrets.randbelow(10**9)
    series = Series(
        definition,
        rule_set,
        line_up.computers(arguments.players, definition, counts, bots),
        line_up.options(arguments.options, definition),
        seed if arguments.seed is None else arguments.seed,
        _save_folder(arguments.save_dir),
        tuple(bots.values()),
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
