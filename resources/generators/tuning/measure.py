"""Measures the computer players: wins, scores, cards, battles and CPU time, with 95% intervals.

Seats rotate, and like players are pooled.
"""

import json
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any

from arena import Entrant, Played, play, rotated

from hotw_qt.core.confidence import mean_and_margin, wilson_interval
from hotw_qt.core.seats import Computer
from hotw_qt.games.history.ai.style import style_of
from hotw_qt.games.history.engine.moves import END_MOVE, Move
from hotw_qt.games.history.engine.state import State

LONG_ODDS = 0.55
Figures = dict[str, dict[str, list[float]]]  # by player and name


def entrant(player: str) -> Entrant:
    return None if player == "fair" else style_of(Computer(*player.split(":")))


def seat_figures(game: Played, seat: int) -> dict[str, float]:
    odds = [battle.odds for battle in game.battles if battle.player == seat]
    return {
        "score": game.state.banked[seat],
        "cards played": len(game.state.discards[seat]),
        "attacks": len(odds),
        f"% of attacks below {LONG_ODDS:.0%} to win": 100 * fmean([each < LONG_ODDS for each in odds] or [0]),
    }


def game_figures(players: list[str], seed: int, rules: str) -> Figures:
    """Like players of one game are averaged, because their results are not independent."""
    seating = rotated(players, seed)
    opening_points: dict[int, int] = {}
    unspent = [0] * len(seating)

    def watch(state: State, seat: int, move: Move) -> None:
        opening_points.setdefault(state.epoch, sum(state.banked))
        if move == END_MOVE:
            unspent[seat] += state.turn.strength

    game = play([entrant(player) for player in seating], seed, watch, rules)
    figures: Figures = {}
    for player in dict.fromkeys(players):
        seats = [seat for seat, each in enumerate(seating) if each == player]
        rows = [{**seat_figures(game, seat), "strength unspent": unspent[seat]} for seat in seats]
        figures[player] = {
            "wins": [game.winner in seats],
            "turn seconds": [seconds for (seat, _), seconds in game.seconds.items() if seat in seats],
            **{name: [fmean(row[name] for row in rows)] for name in rows[0]},
        }
    scores = game.state.banked
    totals = [*opening_points.values(), sum(scores)]
    figures["the table"] = {
        "winner's score": [max(scores)],
        "last score": [min(scores)],
        "CPU seconds of thought": [sum(game.seconds.values())],
        **{f"a turn in epoch {n}": [(totals[n] - totals[n - 1]) / len(scores)] for n in opening_points},
    }
    return figures


def series(players: list[str], seeds: range, rules: str, log: Path | None) -> Iterator[Figures]:
    """Games that are in the log already are not played again."""
    lines = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    logged: list[dict[str, Any]] = [json.loads(line) for line in lines]
    known = {game["seed"]: game["figures"] for game in logged if game["table"] == [rules, *players]}
    for seed in seeds:
        figures = known.get(seed) or game_figures(players, seed, rules)
        if log and seed not in known:
            with log.open("a", encoding="utf-8") as file:
                print(json.dumps({"table": [rules, *players], "seed": seed, "figures": figures}), file=file)
        yield figures


def line(name: str, values: list[float]) -> str:
    if name == "wins":
        low, high = wilson_interval(sum(values), len(values))
        return f"{fmean(values):.1%} ({low:.1%} to {high:.1%})"
    if name == "turn seconds":
        return f"mean {fmean(values):.3f}, 95th percentile {quantiles(values, n=20)[-1]:.3f}"
    mean, margin = mean_and_margin(values)
    return f"{mean:.2f} ± {margin:.2f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("players", help="a list such as good,normal:aggressive:daring,fair")
    parser.add_argument("games", type=int)
    parser.add_argument("first_seed", type=int)
    parser.add_argument("--rules", default="standard", help="a variant's file")
    parser.add_argument("--log", type=Path, help="keeps each game's figures, so that a run can be carried on")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.games)
    pooled: Figures = defaultdict(lambda: defaultdict(list))
    for game in series(given.players.split(","), seeds, given.rules, given.log):
        for player, figures in game.items():
            for name, values in figures.items():
                pooled[player][name] += values
    for player, figures in pooled.items():
        print(player, *(f"  {name}: {line(name, values)}" for name, values in figures.items()), sep="\n")


if __name__ == "__main__":
    main()
