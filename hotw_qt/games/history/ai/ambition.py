"""Playing for the chance to win rather than for points, by the forecast."""

from collections.abc import Sequence
from functools import cached_property

from hotw_qt.core.portable_math import add_up, log
from hotw_qt.games.history.ai.drafting import Drafter, Ending
from hotw_qt.games.history.ai.forecasting.forecaster import Forecaster
from hotw_qt.games.history.ai.forecasting.hidden_empires import empire_odds
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.style import Style
from hotw_qt.games.history.ai.survival import Coming
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import DRAFT, State

_DECISIVE_EPOCHS = 3  # at the end of a game; before them, the forecast says little about who matters
_NUDGE = 1.5  # in units: the change in a score by which its effect is measured
_NEGLIGIBLE = 1e-9  # as a chance
_FOR_CHANCES = 0.95  # of a draft's worth. The rest is plain points, for when the game is as good as over


class Ambition:
    def __init__(self, state: State, me: int) -> None:
        self._forecaster, self._me, self._team = Forecaster(state), me, state.team(me)
        odds = self._forecaster.evidence.odds
        self._scores, self._variances = self._forecaster.scores(odds), self._forecaster.variances(odds)
        self._nudge = _NUDGE * self._forecaster.evidence.unit
        self._after_drafts: dict[tuple[object, ...], float] = {}

    def _chance_if(self, player: int, points: float) -> float:
        """If that player had so many more."""
        scores = self._scores[:]
        scores[player] += points
        return self._forecaster.chances(scores, self._variances)[self._me]

    @cached_property
    def _chance(self) -> float:
        return self._chance_if(self._me, 0.0)

    def weights(self, rivalry: float) -> list[float]:
        """Each rival matters as much as taking points from them would help."""
        dangers = [
            0.0
            if player in self._team
            else max(_NEGLIGIBLE, self._chance_if(player, -self._nudge) - self._chance)
            for player in range(len(self._scores))
        ]
        total = add_up(dangers) / len(self._team)
        return [1.0 if p in self._team else -rivalry * danger / total for p, danger in enumerate(dangers)]

    def draft_worths(self, drafter: Drafter) -> dict[Move, float]:
        """By the chance to win after each move, in the points of one's own that would change it as much."""
        plain = drafter.worths
        per_point = (
            _log_odds(self._chance_if(self._me, self._nudge)) - _log_odds(self._chance)
        ) / self._nudge
        if per_point <= 0:
            return plain
        judged = drafter.contenders(sorted(plain, key=lambda move: -plain[move]))
        extras = {
            move: _log_odds(self._chance_after(drafter.endings[move])) / per_point - plain[move]
            for move in judged
        }
        mean, least = add_up(extras.values()) / len(extras), min(extras.values())
        return {move: plain[move] + _FOR_CHANCES * (extras.get(move, least) - mean) for move in plain}

    def _chance_after(self, endings: Sequence[Ending]) -> float:
        return add_up(map(self._chance_after_one, endings)) / len(endings)

    def _chance_after_one(self, ending: Ending) -> float:
        key = *ending.empires, *sorted(ending.prices.items())
        if key not in self._after_drafts:
            odds = {player: {empire: 1.0} for player, empire in enumerate(ending.empires)}
            scores = self._forecaster.scores(odds)
            for player, price in ending.prices.items():
                scores[player] -= price
            self._after_drafts[key] = self._forecaster.chances(scores, self._forecaster.variances(odds))[
                self._me
            ]
        return self._after_drafts[key]


def _log_odds(chance: float) -> float:
    return log((chance + _NEGLIGIBLE) / (max(0.0, 1 - chance) + _NEGLIGIBLE))


def ambitious_outlook(state: State, me: int, style: Style) -> Outlook:
    outlook = Outlook(state, me, style, None if state.phase == DRAFT else _likely_to_come(state))
    epochs_left = state.rules.last_epoch - state.epoch
    if epochs_left < _DECISIVE_EPOCHS:
        # Harm to a leader is partly undone by the next draft. In the last epoch, all of it counts.
        outlook.weights = Ambition(state, me).weights(style.rivalry if epochs_left else 1.0)
    return outlook


def _likely_to_come(state: State) -> Coming:
    """After this turn, given who kept and who passed."""
    chances: dict[int, float] = {}
    for player, odds in empire_odds(state).items():
        for empire, chance in odds.items() if player != state.turn.player else ():
            chances[empire] = chances.get(empire, 0.0) + chance
    return tuple((empire, min(1.0, round(chance, 1))) for empire, chance in sorted(chances.items()))
