"""Fits the players' forecasts to self-play by regression, and rewrites games/history/ai/fitted.py.

usage: python resources/generators/tuning/fit.py [GAMES [FIRST_SEED]]
"""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from arena import play

from hotw_qt.games.history.ai import card_timing, fitted, imagining, survival, threats
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.area_appraisal import walls_of
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.prospects import Prospects
from hotw_qt.games.history.ai.style import GOOD
from hotw_qt.games.history.ai.tactics import Tactics
from hotw_qt.games.history.engine import decisions, scoring, secrets
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import END_MOVE, Move
from hotw_qt.games.history.engine.state import DRAFT, State

QUICK = replace(GOOD, width=3, draft_samples=12)
TABLE_SIZES = (4, 5, 6)
CARD_GAMES = 12  # every card is tried in every turn of these, which is slow
Row = tuple[Hashable, Sequence[float], float]  # its group, its features and what happened


@dataclass
class Record:
    """The positions of one game. Turns are keyed by epoch and player."""

    drafts: dict[int, State] = field(default_factory=dict)
    starts: dict[tuple[int, int], State] = field(default_factory=dict)
    ends: dict[tuple[int, int], State] = field(default_factory=dict)

    def watch(self, state: State, seat: int, move: Move) -> None:
        if state.phase == DRAFT:
            self.drafts.setdefault(state.epoch, state.copy())
        elif (state.epoch, state.turn.player) not in self.starts:
            self.starts[state.epoch, state.turn.player] = state.copy()
        elif move == END_MOVE:
            self.ends[state.epoch, seat] = state.copy()


def record(seed: int) -> Record:
    game = Record()
    final = play([QUICK] * TABLE_SIZES[seed % len(TABLE_SIZES)], seed, game.watch).state
    game.drafts[final.epoch + 1] = final
    return game


def appraisal_of(state: State, player: int) -> Appraisal:
    seen = secrets.redacted(state, player)
    return Appraisal(Outlook(seen, player, GOOD), seen)


def least_squares(name: str, rows: list[Row]) -> Any:
    """Each group's mean is taken out first, so only differences within a group count."""
    table = np.array([(*features, result) for _, features, result in rows], dtype=float)
    groups = defaultdict(list)
    for index, (group, _, _) in enumerate(rows):
        groups[group].append(index)
    for indices in groups.values():
        table[indices] -= table[indices].mean(axis=0)
    features, results = table[:, :-1], table[:, -1]
    weights = np.linalg.lstsq(features, results, rcond=None)[0]
    explained = 1 - (results - features @ weights).var() / results.var()
    print(f"{name}: {len(rows)} rows, {explained:.0%} of variance explained")
    return weights


def fit_threats(games: list[Record]) -> dict[str, Any]:
    """Whether each rival land fell in each turn, with the chance 1 - exp(-exp(weights . features))."""
    rows, results, seas = [], [], []
    for game in games:
        for (epoch, player), start in game.starts.items():
            end, rules, empire = game.ends[epoch, player], start.rules, start.turn.major
            appraisal = appraisal_of(start, player)
            for land, features in threats.threat_features(rules, empire):
                if start.armies[land] and (holder := start.holder(land)) != player:
                    garrison = start.armies[land], walls_of(start, land), appraisal.works(land, holder)
                    rows.append((*features, *survival.garrison_features(rules, *garrison)))
                    results.append(end.holder(land) != holder)
            for sea in members(rules.empires[empire].navigates & rules.board.seas & ~start.afloat[player]):
                if len(start.fleets[sea]) == 1:
                    seas.append(end.fleets[sea] != start.fleets[sea])
    table, fell = np.array(rows, dtype=float), np.array(results, dtype=float)
    weights = np.zeros(table.shape[1])
    for _ in range(40):  # Fisher scoring, in half steps
        danger = np.exp(np.clip(table @ weights, -12, 2))
        chance, slope = 1 - np.exp(-danger), danger * np.exp(-danger)
        trust = slope / (chance * (1 - chance))
        information = table.T @ (table * (slope * trust)[:, None])
        weights += np.linalg.solve(information, table.T @ (trust * (fell - chance))) / 2
    print(f"threats: {len(rows)} rows, {1 - (fell - chance).var() / fell.var():.0%} of variance explained")
    return {"THREAT": weights[:-2], "GARRISON": weights[-2:], "SEA_THREAT": np.mean(seas)}


def area_rows(game: Record, horizon: int) -> Iterator[tuple[Hashable, Sequence[float], Any]]:
    """What a player held in each area, and their standings there in the next epoch (0) or later (1)."""
    for (epoch, player), end in game.ends.items():
        rules, appraisal = end.rules, appraisal_of(end, player)
        later = range(epoch + 1, min(rules.last_epoch, epoch + survival.HORIZON) + 1)
        for area, lands in enumerate(rules.board.area_lands):
            epochs = later[1:] if horizon else later[:1]
            values = [rules.epochs[number].area_values[area] for number in epochs]
            if not sum(values):
                continue
            ranks = [scoring.standing(game.ends[n, player].held, player, lands, rules) for n in epochs]
            reached = [
                (
                    rank != scoring.ABSENT,
                    rank in (scoring.DOMINATION, scoring.CONTROL),
                    rank == scoring.CONTROL,
                )
                for rank in ranks
            ]
            holds = map(appraisal.hold_chances, members(end.held[player] & lands))
            features = survival.area_features(
                [hold.far if horizon else hold.near for hold in holds] or [0.0],
                appraisal.standing(area, player)[0],
                appraisal.outlook.survival.entries[area][horizon],
                rules.constants.domination_lands,
            )
            yield (epoch, area, len(end.players)), features, np.average(reached, axis=0, weights=values)


def fit_areas(games: list[Record]) -> dict[str, Any]:
    found = {}
    for horizon, name in enumerate(("NEAR", "FAR")):
        rows = [row for game in games for row in area_rows(game, horizon)]
        parts = enumerate((("presence", slice(0, 2)), ("domination", slice(2, 6)), ("control", slice(6, 7))))
        found[name] = np.concatenate(
            [
                least_squares(
                    f"{name} {rank}", [(group, facts[used], ranks[i]) for group, facts, ranks in rows]
                )
                for i, (rank, used) in parts
            ]
        )
    return found


def fit_draft(games: list[Record]) -> dict[str, Any]:
    """What each player banked in an epoch and stood to bank after it, by the empire that they played."""
    rows: list[Row] = []
    for number, game in enumerate(games):
        for (epoch, player), end in game.ends.items():
            before, after = game.drafts[epoch], game.drafts[epoch + 1].copy()
            after.epoch, after.phase, after.turn, after.empires = epoch, end.phase, end.turn, []
            later = Appraisal(Outlook(_closed(after), player, GOOD), after).later_points()[player]
            appraisal = Appraisal(Outlook(before, player, GOOD), before)
            had = scoring.holdings(before, player), appraisal.later_points()[player]
            features = Prospects(appraisal).features(player, end.turn.major)
            rows.append(
                ((number, epoch), (*had, *features), after.banked[player] - before.banked[player] + later)
            )
    plain = [(group, features[: 2 + len(fitted.PLAIN_DRAFT)], result) for group, features, result in rows]
    return {"PLAIN_DRAFT": least_squares("plain draft", plain)[2:], "DRAFT": least_squares("draft", rows)[2:]}


def _closed(state: State) -> State:
    """As at the end of its epoch, with nobody still to play."""
    state.finished = (1 << len(state.players)) - 1
    state.empires = [state.major_of(player, state.epoch) for player in range(len(state.players))]
    return state


def card_gains(game: Record) -> Iterator[tuple[str, int, float]]:
    """What a card of each curve would have gained in each turn, for its size and in units."""
    random = Random(0)
    for (epoch, player), start in game.starts.items():
        rules, by_curve = start.rules, defaultdict(list)
        for index, card in enumerate(rules.cards):
            keeping = card.script.steps[0].keeping()
            if (
                keeping
                and card.first_epoch <= epoch <= card.last_epoch
                and card.first_epoch < card.last_epoch
            ):
                by_curve[keeping.curve].append(index)
        for name, indices in by_curve.items():
            index = random.choice(indices)
            state, move = secrets.redacted(start, player), rules.play_moves[index]
            state = state if rules.cards[index].is_before else imagining.ready_to_build(state)
            state.hands[player] = (index,)
            tactics = Tactics(Outlook(state, player, QUICK), state)
            gain = 0.0 if decisions.check(state, move) else max(0.0, tactics.card_gain(move))
            yield (
                name,
                epoch,
                gain / tactics.outlook.unit / card_timing.size(rules, rules.cards[index].script.steps[0]),
            )


def fit_cards(games: list[Record]) -> dict[str, Any]:
    """What a card is worth with one, two and more turns left, if it is played when it beats waiting."""
    gains: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game in games[:CARD_GAMES]:
        for name, epoch, gain in card_gains(game):
            gains[name][epoch].append(gain)
    reserves = {}
    for name, by_epoch in sorted(gains.items()):
        worths = [0.0]
        for epoch in sorted(by_epoch, reverse=True):
            if epoch > 1:
                worths.append(float(np.maximum(by_epoch[epoch], worths[-1]).mean()))
        reserves[name] = worths[1:]
    return {"CARD_RESERVES": reserves}


def rounded(weights: Any) -> Any:
    if isinstance(weights, dict):
        return {name: rounded(each) for name, each in weights.items()}
    return tuple(map(rounded, weights)) if np.ndim(weights) else round(float(weights), 3)


def fit(games: list[Record]) -> None:
    """Each stage builds on the forecasts of the one before."""
    lines = [f'"""{fitted.__doc__}"""', ""]
    for stage in (fit_threats, fit_areas, fit_draft, fit_cards):
        for name, weights in stage(games).items():
            setattr(fitted, name, rounded(weights))
            kind = ": dict[str, tuple[float, ...]]" if isinstance(weights, dict) else ""
            lines.append(f"{name}{kind} = {getattr(fitted, name)}")
        for cached in (*vars(threats).values(), *vars(survival).values()):
            if hasattr(cached, "cache_clear"):
                cached.cache_clear()
    Path(fitted.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", fitted.__file__], check=True)


if __name__ == "__main__":
    count, first = [*map(int, sys.argv[1:]), *(100, 1000)[len(sys.argv) - 1 :]]
    fit([record(seed) for seed in range(first, first + count)])
