"""A final score is the points so far, this epoch's turn and the later epochs, each with its own doubt."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.teams import alternating
from hotw_qt.games.history.ai.forecasting import weights
from hotw_qt.games.history.ai.forecasting.evidence import Evidence, Features, blend
from hotw_qt.games.history.ai.forecasting.hidden_empires import Odds
from hotw_qt.games.history.ai.forecasting.usual import usual_turn
from hotw_qt.games.history.ai.forecasting.winning import chances_of_highest
from hotw_qt.games.history.engine import sequence
from hotw_qt.games.history.engine.state import OVER, State

_LEAST_DOUBT = 0.05  # in units: a score that is final still has to be told apart from its neighbours


class Outcome(NamedTuple):
    """By player. Team mates each have their team's chance."""

    scores: tuple[float, ...]
    chances: tuple[float, ...]


def outcome_of(state: State) -> Outcome:
    """It knows what the state shows, so redact it for whoever is to judge."""
    if state.phase == OVER:
        winners = sequence.winners(state)
        return Outcome(
            tuple(map(float, state.banked)), tuple(float(p in winners) for p in range(len(state.players)))
        )
    return Forecaster(state).outcome()


def _dot(row: Sequence[float], features: Features) -> float:
    return add_up(map(mul, row, features))


class Forecaster:
    """For a game that is not over. Each method's `odds` say who has which empire."""

    def __init__(self, state: State) -> None:
        self.state, self.evidence = state, Evidence(state)
        evidence, rules = self.evidence, state.rules
        self.epochs_left = rules.last_epoch - state.epoch
        self.horizon = min(self.epochs_left, len(weights.LATER)) - 1  # its row of the weights
        self.usual_now = usual_turn(rules, state.epoch, len(state.players))
        self.usual_later = [
            usual_turn(rules, state.epoch + ahead, len(state.players))
            for ahead in range(1, self.epochs_left + 1)
        ]
        self._turns = {
            (player, e): evidence.holdings[player] + _dot(weights.TURN, evidence.turn_features(player, e))
            for player, odds in evidence.odds.items()
            for e in odds
        }
        self._legacies = {key: evidence.legacy_features(*key) for key in self._turns if self.epochs_left}

    def outcome(self, odds: dict[int, Odds] | None = None) -> Outcome:
        odds = self.evidence.odds if odds is None else odds
        scores = self.scores(odds)
        return Outcome(tuple(scores), tuple(self.chances(scores, self.variances(odds))))

    def turns(self, odds: dict[int, Odds]) -> list[float]:
        """What each player has yet to bank in this epoch."""
        turns, appearances = [0.0] * len(self.state.players), self.evidence.appearances(odds)
        for player, row in odds.items():
            table = _dot(weights.TABLE, self.evidence.table_features(player, row, appearances))
            turns[player] = table + add_up([chance * self._turns[player, e] for e, chance in row.items()])
        return turns

    def later_features(self, odds: dict[int, Odds], turns: Sequence[float]) -> list[Features]:
        """Each player's, less the table's mean: what one player gains in later epochs, the others lose."""
        evidence = self.evidence
        strengths = [
            add_up(
                [chance * evidence.coming_strength(player, e) for e, chance in odds.get(player, {}).items()]
            )
            for player in evidence.players
        ]
        nothing = [0.0] * len(next(iter(self._legacies.values())))
        rows = [
            (*row, *(blend({e: self._legacies[p, e] for e in odds[p]}, odds[p]) if p in odds else nothing))
            for p, row in enumerate(evidence.later_features(turns, strengths))
        ]
        means = [add_up(column) / len(rows) for column in zip(*rows, strict=True)]
        return [[each - mean for each, mean in zip(row, means, strict=True)] for row in rows]

    def scores(self, odds: dict[int, Odds]) -> list[float]:
        turns = self.turns(odds)
        scores = [so_far + turn for so_far, turn in zip(self.evidence.points_so_far, turns, strict=True)]
        if not self.epochs_left:
            return scores
        usual, row = add_up(self.usual_later), weights.LATER[self.horizon]
        laters = [max(0.0, usual + _dot(row, features)) for features in self.later_features(odds, turns)]
        return [score + later for score, later in zip(scores, laters, strict=True)]

    def doubt_features(self, odds: dict[int, Odds]) -> list[Features]:
        """For the variance of each score: from later epochs, this turn, and not knowing its empire."""
        later = add_up(usual * usual for usual in self.usual_later)
        rows: list[Features] = []
        for player in self.evidence.players:
            turns = [(chance, self._turns[player, e]) for e, chance in odds.get(player, {}).items()]
            turn = add_up([chance * each for chance, each in turns])
            rows.append(
                (
                    later,
                    self.usual_now * max(0.0, turn) * self.evidence.unplayed(player),
                    add_up([chance * (each - turn) * (each - turn) for chance, each in turns]),
                )
            )
        return rows

    def variances(self, odds: dict[int, Odds]) -> list[float]:
        row, least = weights.DOUBT[self.horizon + 1], _LEAST_DOUBT * self.evidence.unit
        return [least * least + _dot(row, features) for features in self.doubt_features(odds)]

    def chances(self, scores: Sequence[float], variances: Sequence[float]) -> list[float]:
        teams = alternating(len(scores), self.state.rules.settings.side_size)
        chances = chances_of_highest(
            [add_up([scores[player] for player in team]) for team in teams],
            [sqrt(add_up([variances[player] for player in team])) for team in teams],
        )
        return [chances[player % len(teams)] for player in self.evidence.players]
