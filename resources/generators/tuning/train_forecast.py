"""Learns the forecast from self-play and rewrites its weights, or judges it on other games."""

import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from arena import Recording, recordings
from numpy.typing import NDArray

from hotw_qt.games.history.ai.forecasting import usual, weights
from hotw_qt.games.history.ai.forecasting.forecaster import Forecaster, outcome_of
from hotw_qt.games.history.ai.style import NORMAL
from hotw_qt.games.history.engine import secrets
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import DRAFT, State

TABLE_SIZES = (6, 4, 6, 5, 6, 3, 6, 7, 4, 2)
VARIANTS = "resources/history/variants"
# Of each that training plays too, for each game of the standard rules, so that it learns what rules change.
SHARES = {"edition-2001": 0.12, "age-of-invention": 0.04, "lean-empires": 0.04, "ancient-world": 0.04}
HORIZONS = 4  # epochs left that have weights of their own; the last serves any more
SHRINKING = 0.005  # of each weight towards nothing, which steadies those of facts that go together
Array = NDArray[np.float64]


class Game(NamedTuple):
    moments: list[State]  # as each turn and each draft begins, with nothing hidden
    turns: dict[tuple[int, int], int]  # the points that each player had after each epoch's turn
    final: State
    winner: int


def replayed(recording: Recording) -> Game:
    moments: dict[tuple[int, int], State] = {}

    def watch(state: State, _seat: int, _move: Move) -> None:
        key = state.epoch, -1 if state.phase == DRAFT else state.turn.player
        if key not in moments:
            moments[key] = state.copy()

    played = recording.replay(watch)
    states = [*moments.values(), played.state]
    turns = {key: after.banked[key[1]] for key, after in zip(moments, states[1:], strict=True)}
    return Game(states[:-1], turns, played.state, played.winner)


def regression(name: str, rows: Sequence[Sequence[float]], shrinking: float = 1e-6) -> Array:
    """The last column is what happened."""
    table = np.array(rows, dtype=float)
    features, results = table[:, :-1], table[:, -1]
    gram = features.T @ features
    found = np.linalg.solve(gram + np.diag(shrinking * np.diag(gram) + 1e-9), features.T @ results)
    errors = results - features @ found
    print(f"{name}: {len(rows)} rows, spread {results.std():.2f}, error {errors.std():.2f}")
    return np.asarray(found, dtype=float)


def learn_usual(games: list[Game]) -> None:
    epochs: list[Sequence[float]] = []
    empires: list[Sequence[float]] = []
    for game in games:
        rules, count = game.final.rules, len(game.final.players)
        for epoch in rules.epochs:
            points = [game.turns[epoch, p] - game.turns.get((epoch - 1, p), 0) for p in range(count)]
            epochs.append((*usual.epoch_features(rules, epoch, count), fmean(points)))
            for player, each in enumerate(points):
                empire = game.final.major_of(player, epoch)
                empires.append((*usual.empire_features(rules, empire, count), each - fmean(points)))
    weights.EPOCH = rounded(regression("epochs", epochs, 1e-4))
    weights.EMPIRE = rounded(regression("empires", empires, 1e-3))
    usual.usual_turn.cache_clear()
    usual.usual_points.cache_clear()


def forecasters(games: list[Game], sample: int = 1) -> Iterator[tuple[Game, Forecaster]]:
    """Mostly an onlooker's, and now and then one who knows every empire."""
    for number, game in enumerate(games):
        for at, state in enumerate(game.moments):
            if (number + at) % sample == 0:
                yield game, Forecaster(secrets.redacted(state, None) if number % 4 else state)


def learn_turns(games: list[Game]) -> None:
    rows = []
    for game, forecaster in forecasters(games, sample=3):
        evidence, state = forecaster.evidence, forecaster.state
        for player in evidence.odds:
            gained = game.turns[state.epoch, player] - state.banked[player] - evidence.holdings[player]
            own = evidence.blended(player, evidence.turn_features)
            rows.append((*own, *evidence.table_features(player), gained))
    found = rounded(regression("turns", rows, 1e-4))
    weights.TURN, weights.TABLE = found[: len(own)], found[len(own) :]


def learn_later_and_doubt(games: list[Game]) -> None:
    """Doubt is fitted to the squared errors, which sum to nothing over a table as the features do."""
    laters: list[list[Sequence[float]]] = [[] for _ in range(HORIZONS + 1)]
    doubts: list[list[Sequence[float]]] = [[] for _ in range(HORIZONS + 1)]
    for game, forecaster in forecasters(games, sample=2):
        left = min(forecaster.epochs_left, HORIZONS)
        gains = np.array(game.final.banked) - forecaster.evidence.points_so_far - forecaster.turns
        if left:
            count = len(gains)
            gains = (gains - gains.mean()) * np.sqrt(count / (count - 1))
            features = np.array(forecaster.later_features()) * np.sqrt(count / (count - 1))
        else:
            features = np.zeros((len(gains), 0))
        laters[left] += np.column_stack([features, gains]).tolist()
        doubts[left] += forecaster.doubt_features()
    later_weights, doubt_weights = [], []
    for left, (rows, doubt_rows) in enumerate(zip(laters, doubts, strict=True)):
        errors = np.array(rows)[:, -1]
        if left:
            later_weights.append(rounded(regression(f"{left} epochs left", rows, SHRINKING)))
            errors -= np.array(rows)[:, :-1] @ later_weights[-1]
        doubt_weights.append(rounded(not_negative(np.array(doubt_rows), errors * errors)))
    weights.LATER, weights.DOUBT = tuple(later_weights), tuple(doubt_weights)


def not_negative(features: Array, results: Array) -> Array:
    """Least squares with no weight below zero, by multiplicative updates."""
    gram, pull, found = features.T @ features, features.T @ results, np.ones(features.shape[1])
    for _ in range(20_000):
        found *= pull / (gram @ found + 1e-9)
    return found


def rounded(found: Array) -> tuple[float, ...]:
    return tuple(round(float(weight), 4) for weight in found)


def train(games: list[Game]) -> None:
    """Each stage builds on the one before."""
    for stage in (learn_usual, learn_turns, learn_later_and_doubt):
        stage(games)
    lines = [f'"""{weights.__doc__}"""', ""]
    for name in ("EPOCH", "EMPIRE", "TURN", "TABLE", "LATER", "DOUBT"):
        kind = "tuple[tuple[float, ...], ...]" if name in ("LATER", "DOUBT") else "tuple[float, ...]"
        lines.append(f"{name}: {kind} = {getattr(weights, name)}")
    Path(weights.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", weights.__file__], check=True)


def judge(games: list[Game]) -> None:
    """As an onlooker, after each turn."""
    rows = []  # game, epoch, chance, whether that player won, and the error in their score
    for number, game in enumerate(games):
        begun = [state for state in game.moments if state.phase != DRAFT]
        following = [*game.moments[1:], game.final]
        for state, after in zip(game.moments, following, strict=True):
            if state in begun:
                scores, chances = outcome_of(
                    secrets.redacted(after, None) if after is not game.final else after
                )
                for player, (score, chance) in enumerate(zip(scores, chances, strict=True)):
                    off = score - game.final.banked[player]
                    rows.append((number, state.epoch, chance, player == game.winner, off))
    numbers, epochs, chances, won, offs = np.array(rows, dtype=float).T
    losses = -np.log(np.maximum(chances, 1e-6)) * won
    for epoch in np.unique(epochs):
        here = epochs == epoch
        loss, error = losses[here].sum() / won[here].sum(), np.abs(offs[here]).mean()
        print(f"epoch {epoch:.0f}: log loss {loss:.3f}, a score is out by {error:.1f}")
    by_game = np.bincount(numbers.astype(int), losses) / np.bincount(numbers.astype(int), won)
    print(f"log loss {by_game.mean():.3f} ± {1.96 * by_game.std() / np.sqrt(len(games)):.3f}")
    bands = np.digitize(chances, edges := (0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9))
    for band, edge in enumerate(edges, start=1):
        here = bands == band
        said, came = chances[here].mean(), won[here].mean()
        print(f"from {edge:.0%}: {here.sum()} forecasts of {said:.1%}, of which {came:.1%} won")


def games_of(rules: str, count: int, first_seed: int, sizes: Sequence[int], log: Path | None) -> list[Game]:
    tables = {seed: [NORMAL] * sizes[seed % len(sizes)] for seed in range(first_seed, first_seed + count)}
    return [replayed(recording) for recording in recordings(tables, rules, log)]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("train", "judge"))
    parser.add_argument("games", type=int)
    parser.add_argument("first_seed", type=int)
    parser.add_argument("--rules", default="standard", help="a variant's file")
    parser.add_argument("--players", type=int, default=6, help="at each table that is judged")
    parser.add_argument("--log", type=Path, help="keeps each game's moves, so that none is played twice")
    given = parser.parse_args()
    if given.action == "judge":
        judge(games_of(given.rules, given.games, given.first_seed, (given.players,), given.log))
        return
    counts = {f"{VARIANTS}/{name}.hotwrules": round(share * given.games) for name, share in SHARES.items()}
    counts[given.rules] = given.games
    train(
        [
            game
            for rules, n in counts.items()
            for game in games_of(rules, n, given.first_seed, TABLE_SIZES, given.log)
        ]
    )


if __name__ == "__main__":
    main()
