"""Fits the forecast behind Pax Britannica's chances to win, and judges it on games that it has not seen.

    hotw simulate --game pax --players 7 --games 200 --options revised-codominions --save-dir GAMES
    python resources/generators/tuning/fit_pax_forecast.py GAMES --write

Each game is judged by weights fitted without it, in four folds. Those that are written are fitted to all.
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise, product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.story import weights as shipped
from hotw_qt.games.pax.story.forecast import (
    Prospects,
    Weights,
    forecast,
    likely_penalty,
    prospects_of,
    time_signs,
    turns_to_come,
)
from hotw_qt.games.pax.story.timeline import Timeline
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import open_match

_FOLDS = 4
_SHARED = 0.85
_BANDS = (0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.9, 1.01)
_SPREADS = tuple(product((2, 3, 5, 8, 12, 18), (1, 2, 3, 4, 5, 7, 9, 12)))
_UPSETS = (0.03, 0.06, 0.12)  # never none: people do what computers would not


class Case(NamedTuple):
    """A position as a turn opens, and how its game ended."""

    state: State
    players: list[Prospects]
    turns: int  # that were still to come
    scores: list[int]
    wins: tuple[float, ...]  # shared in a tie


def cases_of(path: Path) -> list[Case]:
    match = open_match(path, GAMES.checker)
    view = match.view(None)
    if match.definition.id != "pax" or view.to_act is not None:
        return []
    timeline, end = Timeline(view), view.state
    wins, scores = forecast(end, shipped.WEIGHTS).chances, list(view.game.scores(end))
    return [
        Case(
            state, [prospects_of(state, each) for each in state.players], end.turn - state.turn, scores, wins
        )
        for state in (timeline.opening, *(turn.end for turn in timeline.turns))
        if state.decision is not None
    ]


def _regression(signs: Sequence[Sequence[float]], targets: Sequence[float]) -> tuple[float, ...]:
    return tuple(
        round(float(each), 3) for each in np.linalg.lstsq(np.array(signs), np.array(targets), rcond=None)[0]
    )


def _margins(rows: ArrayLike) -> NDArray[np.float64]:
    """Takes away most of what the players share, since it is their differences that decide who wins."""
    table = np.asarray(rows, dtype=np.float64)
    return np.asarray(table - _SHARED * table.mean(axis=0))


def fit(cases: Sequence[Case]) -> Weights:
    timed = [case for case in cases if time_signs(case.state)[0]]
    weights = Weights(
        _regression([time_signs(case.state) for case in timed], [case.turns for case in timed]), (), (1, 0), 0
    )
    turns = [turns_to_come(case.state, weights) for case in cases]
    signs = [
        [each.signs(case.state, left) for each in case.players]
        for case, left in zip(cases, turns, strict=True)
    ]
    standings = [
        np.array([each.standing for each in case.players]) + likely_penalty(case.state, left)
        for case, left in zip(cases, turns, strict=True)
    ]
    added = [gain for case, now in zip(cases, standings, strict=True) for gain in _margins(case.scores - now)]
    points = _regression([row for rows in signs for row in _margins(rows)], added)
    scores = [now + np.array(rows) @ points for now, rows in zip(standings, signs, strict=True)]

    def loss(candidate: Weights) -> float:
        (least, growth), upset, total = candidate.spread, candidate.upset, 0.0
        for case, each, left in zip(cases, scores, turns, strict=True):
            odds = np.exp((each - each.max()) / (least + growth * left))
            total -= np.log((1 - upset) * odds / odds.sum() + upset / len(odds)) @ case.wins
        return total

    return min((Weights(weights.turns, points, *each) for each in product(_SPREADS, _UPSETS)), key=loss)


def judge(games: Sequence[Sequence[Case]]) -> None:
    foretold = []
    for fold in range(_FOLDS):
        weights = fit([case for at, game in enumerate(games) if at % _FOLDS != fold for case in game])
        foretold += [(case, forecast(case.state, weights)) for game in games[fold::_FOLDS] for case in game]
    losses = [(case.state.year, -np.log(said.chances) @ case.wins) for case, said in foretold]
    even = fmean(np.log(len(case.wins)) for case, _ in foretold)
    misses = [
        abs(guess - score)
        for case, said in foretold
        for guess, score in zip(said.expected, case.scores, strict=True)
    ]
    print(f"{len(games)} games, {len(foretold)} positions, each held out in turn")
    print(f"Log loss {fmean(loss for _, loss in losses):.3f}, against {even:.3f} for even chances")
    for year in sorted({year for year, _ in losses}):
        print(f"  as {year} opens: {fmean(loss for each, loss in losses if each == year):.3f}")
    print(f"Final scores are missed by {fmean(misses):.1f} points on average")
    pairs = [pair for case, said in foretold for pair in zip(said.chances, case.wins, strict=True)]
    for low, high in pairwise(_BANDS):
        if band := [pair for pair in pairs if low <= pair[0] < high]:
            chance, won = map(fmean, zip(*band, strict=True))
            print(f"  given {chance:4.0%}, won {won:4.0%} of {len(band)}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="of finished games")
    parser.add_argument("--write", action="store_true", help="replace the weights that the game uses")
    asked = parser.parse_args(arguments)
    try:
        games = list(filter(None, map(cases_of, sorted(asked.folder.glob("*.hotw")))))
    except SaveError as error:
        parser.error(str(error))
    if len(games) < _FOLDS:
        parser.error(f"{asked.folder} has fewer than {_FOLDS} finished games of Pax Britannica.")
    cases = [case for game in games for case in game]
    losses = (-np.log(forecast(case.state, shipped.WEIGHTS).chances) @ case.wins for case in cases)
    print(f"The weights in use have a log loss of {fmean(losses):.3f} on these games")
    judge(games)
    weights = fit(cases)
    print(weights)
    if asked.write:
        path = Path(shipped.__file__)
        head = path.read_text(encoding="utf-8").partition("WEIGHTS = ")[0]
        fields = "".join(f"    {name}={value},\n" for name, value in weights._asdict().items())
        path.write_text(f"{head}WEIGHTS = Weights(\n{fields})\n", encoding="utf-8")


if __name__ == "__main__":
    main()
