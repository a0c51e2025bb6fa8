"""Measures the computer players. docs/pax.md has the figures.

python -m tests.games.pax.ai.survey variety GAMES [PLAYER]   what happens in games between like players
python -m tests.games.pax.ai.survey paired PAIRS             `normal` against `random`, same power and seed
"""

import statistics
import sys
import time
from collections import Counter, defaultdict

from hotw_qt.core.chance import SeededChance, derived_seed
from hotw_qt.core.confidence import wilson_interval
from hotw_qt.core.game import Context, View
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.storage.rule_sets import standard

NORMAL, RANDOM = Computer("normal"), Computer("random")
HAPPENINGS = (
    "declaration",
    "congress",
    "treaty",
    "codominion",
    "paid",
    "support",
    "rising",
    "canal",
    "great-war",
)


def play(game, computers, seed):
    """The final state and every note. Each move is checked."""
    ids = game.seat_ids(len(computers))
    setup = Setup(tuple(Seat(id_, id_, computer=each) for id_, each in zip(ids, computers, strict=True)))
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


def variety(game, games, computer=NORMAL):
    wins, years, games_with, totals, scores = Counter(), Counter(), Counter(), Counter(), defaultdict(list)
    causes, seconds = Counter(), []
    for seed in range(games):
        began = time.process_time()
        state, notes = play(game, [computer] * 7, seed)
        seconds.append(time.process_time() - began)
        wins.update(state.players[seat] for seat in game.winners(state))
        years[state.year] += 1
        kinds = Counter(note.kind for note in notes) + Counter(
            moves=state.moves_made, blamed=bool(state.great_war)
        )
        games_with.update(kinds.keys())
        totals.update(kinds)
        causes.update(state.tension_causes)
        for player in state.players:
            scores[player].append(state.score(player))
    print(f"{games} games of seven {computer}, {totals['moves'] / games:.0f} moves each")
    print(f"CPU seconds a game: mean {statistics.mean(seconds):.2f}, most {max(seconds):.2f}")
    print(
        "Wins (mean score):",
        ", ".join(f"{each} {wins[each]} ({statistics.mean(scores[each]):.0f})" for each in scores),
    )
    print("Last year:", dict(sorted(years.items())))
    print(
        "Games with (times a game):",
        ", ".join(
            f"{kind} {games_with[kind]} ({totals[kind] / games:.1f})" for kind in (*HAPPENINGS, "blamed")
        ),
    )
    print(
        "Tension a game:", ", ".join(f"{cause} {total / games:.1f}" for cause, total in causes.most_common(9))
    )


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


if __name__ == "__main__":
    measure, count, *player = sys.argv[1:]
    computers = [Computer(*words.split(":")) for words in player]
    {"variety": variety, "paired": paired}[measure](DEFINITION.load(standard("pax")), int(count), *computers)
