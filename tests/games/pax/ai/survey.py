"""Measures the computer players. docs/pax.md has the figures.

python -m tests.games.pax.ai.survey variety GAMES [PLAYER]   what happens in games between like players
python -m tests.games.pax.ai.survey paired PAIRS             `normal` against `random`, same power and seed

`variety` also takes --first-seed N, --option ID and --jobs N.
"""

import argparse
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from hotw_qt.core.chance import SeededChance, derived_seed
from hotw_qt.core.confidence import wilson_interval
from hotw_qt.core.game import Context, View
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine.notes import MarkerLost, MarkerPlaced, TensionRose, TurnOpened, WarDeclared
from hotw_qt.games.pax.engine.options import OPTIONS
from tests.games.pax.engine.situations import standard_game

NORMAL, RANDOM = Computer("normal"), Computer("random")
MIDDLE_YEAR = 1896
HAPPENINGS = (
    "declaration",
    "declaration on a player",
    "colony given up",
    "congress",
    "treaty",
    "codominion",
    "paid",
    "support",
    "rising",
    "canal",
    "great-war",
)


def play(game, computers, seed, options=()):
    """The final state and every note. Each move is checked."""
    ids = game.seat_ids(len(computers))
    seats = tuple(Seat(id_, id_, computer=each) for id_, each in zip(ids, computers, strict=True))
    setup = Setup(seats, frozenset(options))
    players = [
        DEFINITION.make_player(seat.computer, SeededChance(derived_seed(seed, seat.id)))
        for seat in setup.seats
    ]
    context = Context(SeededChance(seed), [])
    state = game.begin(setup, context)
    while (seat := game.to_act(state)) is not None:
        view = View(game, setup, seat, game.redacted(state, seat))
        move = players[seat].choose(lambda view=view: view, game.candidates(state))
        assert game.check(state, move) is None
        game.apply(state, move, context)
    return state, context.notes


def _record(options, computer, seed):
    """What one game adds to the survey."""
    game = standard_game()
    began = time.process_time()
    state, notes = play(game, [computer] * 7, seed, options)
    counts = Counter(note.kind for note in notes)
    counts.update(seconds=time.process_time() - began, moves=state.moves_made, blamed=bool(state.great_war))
    counts["ended", state.year] = 1
    year = 0
    for note in notes:
        if isinstance(note, TurnOpened):
            year = note.year
        elif isinstance(note, MarkerPlaced) and note.power in state.seat_of:
            counts["markers", year] += 1
        elif isinstance(note, WarDeclared):
            counts["declarations", year] += 1
            counts["declaration on a player"] += note.target in state.players
        elif isinstance(note, MarkerLost) and note.reason == "withdrawn":
            counts["colony given up"] += note.marker in game.rules.control
        elif isinstance(note, TensionRose):
            counts["tension", year] += note.amount
    counts.update({("cause", cause): amount for cause, amount in state.tension_causes.items()})
    counts.update(("wins", state.players[seat]) for seat in game.winners(state))
    for (player, source), points in state.points.items():
        counts["score", player] += points
        counts[player, source] += points
        counts["alliance awards"] += source == "alliance-web"
    return counts


def variety(games, computer=NORMAL, first_seed=0, options=(), jobs=1):
    with ProcessPoolExecutor(jobs) as pool:
        records = list(pool.map(partial(_record, options, computer), range(first_seed, first_seed + games)))
    totals = Counter()
    for record in records:
        totals.update(record)
    rules = standard_game().rules
    years = [turn.year for turn in rules.turns]

    def means(heading):
        found = {key[1]: total for key, total in totals.items() if key[:-1] == (heading,) and total}
        return ", ".join(f"{key} {found[key] / games:.1f}" for key in sorted(found, key=found.get)[::-1])

    print(f"{games} games of seven {computer}, {totals['moves'] / games:.0f} moves each")
    slowest = max(record["seconds"] for record in records)
    print(f"CPU seconds a game: mean {totals['seconds'] / games:.2f}, most {slowest:.2f}")
    for player in rules.seats(7):
        wins, score = totals["wins", player] / games, totals["score", player] / games
        print(f"{player}: wins {wins:.1%}, mean score {score:.0f} ({means(player)})")
    print(f"Reached {years[-1]}: {totals['ended', years[-1]] / games:.1%}")
    print("Last year:", {year: totals["ended", year] for year in years if totals["ended", year]})
    for heading in ("markers", "declarations", "tension"):
        by_year = {year: totals[heading, year] for year in years}
        late = sum(by_year[year] for year in years if year > MIDDLE_YEAR) / max(1, sum(by_year.values()))
        print(
            f"{heading.title()} by turn:",
            *(f"{total / games:.1f}" for total in by_year.values()),
            f"({late:.1%} after {MIDDLE_YEAR})",
        )
    print(f"Powers that take the alliance award: {totals['alliance awards'] / games:.2f} a game")
    print(
        "Games with (times a game):",
        ", ".join(
            f"{kind} {sum(bool(record[kind]) for record in records)} ({totals[kind] / games:.1f})"
            for kind in (*HAPPENINGS, "blamed")
        ),
    )
    print("Tension a game:", means("cause"))


def pair(game, number, others=RANDOM):
    """The scores of one power as `normal` and as `random`, with the same seed and opponents."""
    seat = number % 7
    tables = ([computer if each == seat else others for each in range(7)] for computer in (NORMAL, RANDOM))
    return [game.scores(play(game, table, number)[0])[seat] for table in tables]


def paired(game, pairs, others=RANDOM):
    results = [pair(game, number, others) for number in range(pairs)]
    better = sum(normal > random for normal, random in results)
    low, high = wilson_interval(better, pairs)
    print(
        f"Among {others} opponents, normal scored more in {better} of {pairs} pairs ({low:.0%} to {high:.0%})"
    )
    print(
        "Mean scores, normal and random:",
        *(f"{statistics.mean(scores):.0f}" for scores in zip(*results, strict=True)),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=("variety", "paired"))
    parser.add_argument("count", type=int)
    parser.add_argument("player", nargs="?", type=lambda words: Computer(*words.split(":")))
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--option", action="append", default=[], choices=[option.id for option in OPTIONS])
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    if given.measure == "variety":
        variety(given.count, given.player or NORMAL, given.first_seed, given.option, given.jobs)
    else:
        paired(standard_game(), given.count, given.player or RANDOM)


if __name__ == "__main__":
    main()
