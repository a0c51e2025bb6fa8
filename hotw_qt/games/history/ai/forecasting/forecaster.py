"""A final score is the points so far, this epoch's turn and the later epochs, each with its own doubt."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from statistics import pvariance
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.teams import alternating
from hotw_qt.games.history.ai.forecasting import weights
from hotw_qt.games.history.ai.forecasting.evidence import Evidence, Features
from hotw_qt.games.history.ai.forecasting.usual import usual_turn
from hotw_qt.games.history.ai.forecasting.winning import chances_of_highest
from hotw_qt.games.history.engine import sequence
from hotw_qt.games.history.engine.masks import HIDDEN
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


def _mean(outcomes: Sequence[tuple[float, float]]) -> float:
    """Of values, each after its chance."""
    return add_up([chance * value for chance, value in outcomes])


class Forecaster:
    """For a game that is not over. Its lists are by player."""

    def __init__(self, state: State) -> None:
        self.state, self.evidence = state, Evidence(state)
        evidence, rules, players = self.evidence, state.rules, len(state.players)
        self.epochs_left = rules.last_epoch - state.epoch
        self._horizon = min(self.epochs_left, len(weights.LATER))
        self._usual_now, *self._usual_later = (
            usual_turn(rules, epoch, players) for epoch in range(state.epoch, rules.last_epoch + 1)
        )
        # For each empire that a player may have: its chance, and what the player would bank with it.
        self._possible_turns = [
            [
                (
                    chance,
                    evidence.holdings[player] + _dot(weights.TURN, evidence.turn_features(player, empire)),
                )
                for empire, chance in evidence.odds.get(player, {}).items()
            ]
            for player in evidence.players
        ]
        # What each player has yet to bank in this epoch.
        self.turns = [
            _mean(possible) + _dot(weights.TABLE, evidence.table_features(player)) if possible else 0.0
            for player, possible in enumerate(self._possible_turns)
        ]

    def outcome(self) -> Outcome:
        scores, variances = self._scores(), self._variances()
        teams = alternating(len(scores), self.state.rules.settings.side_size)
        chances = chances_of_highest(
            [add_up([scores[player] for player in team]) for team in teams],
            [sqrt(add_up([variances[player] for player in team])) for team in teams],
        )
        return Outcome(tuple(scores), tuple(chances[player % len(teams)] for player in self.evidence.players))

    def later_features(self) -> list[Features]:
        """Less the table's mean: what one player gains in later epochs, the others lose."""
        rows = self.evidence.later_features(self.turns)
        means = [add_up(column) / len(rows) for column in zip(*rows, strict=True)]
        return [[each - mean for each, mean in zip(row, means, strict=True)] for row in rows]

    def doubt_features(self) -> list[Features]:
        """For the variance of each score: from later epochs, this turn, and not knowing its empire."""
        later = add_up(usual * usual for usual in self._usual_later)
        rows: list[Features] = []
        for player, possible in enumerate(self._possible_turns):
            mean = _mean(possible)
            in_play = self._usual_now * max(0.0, mean) * self.evidence.unplayed(player)
            rows.append(
                (
                    later,
                    in_play,
                    _mean([(chance, (turn - mean) * (turn - mean)) for chance, turn in possible]),
                )
            )
        return rows

    def _scores(self) -> list[float]:
        scores = [so_far + turn for so_far, turn in zip(self.evidence.points_so_far, self.turns, strict=True)]
        if not self.epochs_left:
            return scores
        usual, row = add_up(self._usual_later), weights.LATER[self._horizon - 1]
        laters = [max(0.0, usual + _dot(row, features)) for features in self.later_features()]
        return [score + later for score, later in zip(scores, laters, strict=True)]

    def _variances(self) -> list[float]:
        row, least = weights.DOUBT[self._horizon], _LEAST_DOUBT * self.evidence.unit
        pool = self.state.rules.pre_eminence
        of_a_bonus = pvariance(pool) if pool else 0.0
        return [
            least * least + _dot(row, features) + of_a_bonus * bonuses.count(HIDDEN)
            for features, bonuses in zip(self.doubt_features(), self.state.pre_eminence, strict=True)
        ]
