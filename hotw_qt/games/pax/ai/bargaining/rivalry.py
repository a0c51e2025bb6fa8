"""Who is likely to win, when the game is likely to end, and so how dangerous each rival is."""

from functools import cached_property

from hotw_qt.core.portable_math import add_up, exp
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.engine.victory import standing

_SPREAD, _SPREAD_A_TURN = 14.0, 2.5  # points by which a forecast may well be wrong
_WEIGHT_OF_THE_PRESENT = 0.3  # in a forecast, since the game may end sooner than expected
_ANY_RIVAL, _AHEAD, _CONTENDER = 0.04, 0.1, 0.9  # the parts of a danger
_DRIFT = 0.05  # of the limit: the tension that a turn adds when everybody is careful
_MOST_HAZARD = 0.45


class Rivalry:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._state = outlook, outlook.state
        self._spread = _SPREAD + _SPREAD_A_TURN * outlook.turns
        self._dangers: dict[tuple[str, str], float] = {}

    @cached_property
    def standings(self) -> dict[str, int]:
        return {player: standing(self._state, player) for player in self._state.players}

    @cached_property
    def forecasts(self) -> dict[str, float]:
        return {
            player: prospect + _WEIGHT_OF_THE_PRESENT * (self.standings[player] - prospect)
            for player, prospect in self._outlook.prospects.items()
        }

    @cached_property
    def favourite(self) -> str:
        return max(self.forecasts, key=lambda player: (self.forecasts[player], player))

    def danger(self, player: str, rival: str) -> float:
        """How much of a point given to the rival counts as a point lost. For the favourite, about all."""
        if (player, rival) not in self._dangers:
            own, theirs, best = (
                self.forecasts[each] / self._spread for each in (player, rival, self.favourite)
            )
            ahead = 1 / (1 + exp(min(2 * (own - theirs), 50.0)))
            self._dangers[player, rival] = _ANY_RIVAL + _AHEAD * ahead + _CONTENDER * exp(theirs - best)
        return self._dangers[player, rival]

    @cached_property
    def endings(self) -> dict[int, float]:
        """By turn, from this one on: the chance that it is the last."""
        state = self._state
        limit, last = state.rules.constants.great_war_tension, len(state.rules.turns)
        drift, going_on, chances = _DRIFT * limit, 1.0, {}
        for turn in range(state.turn, last + 1):
            nearness = drift / max(drift, limit - state.tension - drift * (turn - state.turn))
            chances[turn] = going_on * (1.0 if turn == last else _MOST_HAZARD * nearness * nearness)
            going_on -= chances[turn]
        return chances

    def turns_until(self, last_turn: int) -> float:
        """How many turns are expected to be played from this one to that, both included."""
        now = self._state.turn
        return add_up(chance * (min(turn, last_turn) - now + 1) for turn, chance in self.endings.items())
