"""Measures what each weight of a style is worth in points, all in one run of self-play.

usage: python resources/generators/tuning/tune.py SKILL GAMES FIRST_SEED WEIGHT=A,B[,C]...

Every seat of every game plays with its own random mix of the given values. Each seat's margin over its own
table is then regressed on its mix, and on its luck in the draft and in battle, which takes out most of the
noise. The result is in points against each weight's first value. Copy clear gains into ai/style.py.
"""

import sys
from ast import literal_eval
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from arena import play

from hotw_qt.core.confidence import Z_95
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.prospects import Prospects
from hotw_qt.games.history.ai.style import GOOD, STYLES, Style
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import DRAFT, State

TABLE_SIZES = (4, 6)
Trials = dict[str, list[Any]]


def table_rows(style: Style, trials: Trials, seed: int) -> Any:
    """For each seat: which values it had, its luck in battle and in the draft, and its score."""
    random, seats = Random(seed), range(TABLE_SIZES[seed % len(TABLE_SIZES)])
    mixes = [{name: random.choice(values) for name, values in trials.items()} for _ in seats]
    drafts: dict[int, State] = {}

    def watch(state: State, _seat: int, _move: Move) -> None:
        if state.phase == DRAFT and state.epoch not in drafts:
            drafts[state.epoch] = state.copy()

    game = play([replace(style, **mix) for mix in mixes], seed, watch)
    prospects = {
        epoch: Prospects(Appraisal(Outlook(state, 0, GOOD), state)) for epoch, state in drafts.items()
    }
    rows = np.array(
        [
            [
                *(mixes[seat][name] == value for name, values in trials.items() for value in values[1:]),
                *(
                    sum(battle.won - battle.odds for battle in game.battles if getattr(battle, side) == seat)
                    for side in ("player", "defender")
                ),
                sum(each.points(seat, game.state.major_of(seat, epoch)) for epoch, each in prospects.items()),
                game.state.banked[seat],
            ]
            for seat in seats
        ],
        dtype=float,
    )
    return rows - rows.mean(axis=0)


def effects(facts: Any, scores: Any, games: int) -> list[str]:
    weights = np.linalg.lstsq(facts, scores, rcond=None)[0]
    variance = ((scores - facts @ weights) ** 2).sum() / (len(scores) - games - len(weights))
    margins = Z_95 * np.sqrt(variance * np.linalg.pinv(facts.T @ facts).diagonal())
    return [f"{weight:+6.1f} ± {margin:.1f}" for weight, margin in zip(weights, margins, strict=True)]


def main(skill: str, games: str, first_seed: str, *weights: str) -> None:
    trials = {
        name: list(literal_eval(f"{values},")) for name, values in (each.split("=") for each in weights)
    }
    seeds = range(int(first_seed), int(first_seed) + int(games))
    table = np.concatenate([table_rows(STYLES[skill], trials, seed) for seed in seeds])
    labels = [f"{name} {values[0]} → {value}" for name, values in trials.items() for value in values[1:]]
    given = effects(table[:, :-1], table[:, -1], len(seeds))
    whole = effects(table[:, :-2], table[:, -1], len(seeds))
    print(f"{'':32}{'given its empires':>18}{'with the draft':>18}")
    for label, with_empires, with_draft in zip(labels, given, whole, strict=False):
        print(f"{label:32}{with_empires:>18}{with_draft:>18}")


if __name__ == "__main__":
    main(*sys.argv[1:])
