"""How one player sees the position: what markers, time, tension and rivals are worth, in victory points."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.seats import Computer
from hotw_qt.games.pax.ai import forecast
from hotw_qt.games.pax.ai.foresight import Sequel, pending_sequel
from hotw_qt.games.pax.ai.tension import (
    eruption_chance,
    horizon,
    is_blamed_next_turn,
    is_near_the_limit,
    lead_if_blamed,
    scarcity,
    turns_left,
)
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.risings import standing_resentment
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import total_strength
from hotw_qt.games.pax.engine.victory import great_war_points

_BOLDNESS = {"passive": 0.5, "normal": 1.0, "aggressive": 1.8}
_CAUTION = {"cautious": 1.8, "normal": 1.0, "daring": 0.5}

_TENSION_PRICE = 4.2  # points while the budget is on course, times the square of the share still to play
_DEAREST_UNTIL = 0.65  # of the game still to play
_LEAST_TENSION_PRICE = 0.05
_HASTE = 12.0  # points a turn by which rivals must outgrow a player for it to ignore the budget
_LEAST_PATIENCE, _MOST_PATIENCE = 0.7, 1.3  # the least is for the first turn, and then falls to nothing
_STILL_TO_COME = 0.11  # of the limit: what the players may add before new markers next take effect
_SAFE_LEAD = 8.0  # points
_HURRY_FROM = 0.3  # of the game still to play
_WORTH_HURRYING = 1.0  # the chance of winning that an early end must add, times the square of that share
_HURRY = 1.7  # points for each point of tension, to a player that wants the game to end
_SHAME = 5.0  # for starting the Great War, even when it costs no points
_ENVY, _LEAST_ENVY = 1.1, 0.1

URGENT = 100.0  # an urgency above any return on investment


class Idea(NamedTuple):
    move: Move
    points: float  # expected, compared with doing nothing
    reason: str
    space: str = ""
    urgency: float | None = None  # ranks it in place of its points, when money or order matters
    can_wait: bool = False  # its urgency is low for that reason, and not for a poor return

    @property
    def rank(self) -> float:
        return self.points if self.urgency is None else self.urgency


@dataclass(frozen=True)
class Temperament:
    boldness: float = 1.0  # scales what a quarrel may win
    caution: float = 1.0  # scales what bad luck may lose

    @staticmethod
    def of(computer: Computer) -> "Temperament":
        return Temperament(_BOLDNESS[computer.aggression], _CAUTION[computer.risk])


def dominance(ours: float, theirs: float) -> float:
    """The chance that one force prevails over another."""
    return ours * ours / (ours * ours + theirs * theirs) if ours else 0.0


class Outlook:
    def __init__(self, state: State, player: str, temperament: Temperament) -> None:
        self.state, self.rules, self.player = state, state.rules, player
        self.temperament = temperament
        self.boldness, self.caution = temperament.boldness, temperament.caution
        self.turns = horizon(state)
        self.divisor = float(state.rules.powers[player].divisor)

    def marker_pounds(self, kind: str, area: str, power: str = "") -> float:
        """To a power, by default the player's own, beside the control that others have there or will have."""
        income = forecast.expected_income(self.state, power or self.player, kind, area)
        return forecast.income_pounds(self.rules, kind, area, income, self.turns)

    def points(self, party: str, pounds: float) -> float:
        """Minors never score."""
        return pounds / float(self.rules.powers[party].divisor) if party in self.state.players else 0.0

    def empire_points(self, party: str, state: State | None = None) -> float:
        state = state or self.state
        pounds = add_up(forecast.empire_pounds(state, power, self.turns) for power in state.powers_of(party))
        return self.points(party, pounds)

    def strength(self, parties: list[str], *, fleets: bool) -> int:
        powers = (power for party in parties for power in self.state.powers_of(party))
        return sum(total_strength(self.state, power, fleets=fleets) for power in powers)

    @cached_property
    def prospects(self) -> dict[str, float]:
        """Each player's likely final score."""
        return forecast.prospects(self.state, self.turns)

    @cached_property
    def leader(self) -> str:
        return max(self.prospects, key=lambda player: (self.prospects[player], player))

    @cached_property
    def _threats(self) -> dict[str, float]:
        """Each rival's chance of being the one to beat."""
        rivals = {other: points for other, points in self.prospects.items() if other != self.player}
        return forecast.chances_to_win(rivals, self.turns) if rivals else {}

    @cached_property
    def _envies(self) -> dict[str, float]:
        threats = self._threats.items()
        return {other: _ENVY * threat * self.boldness for other, threat in threats if threat >= _LEAST_ENVY}

    def envy(self, other: str) -> float:
        """How much of a rival's gain counts as one's own loss."""
        return self._envies.get(other, 0.0)

    @cached_property
    def chance_to_win(self) -> float:
        return forecast.chances_to_win(self.prospects, self.turns)[self.player]

    def share(self, power: str) -> float:
        """What a pound to this power is worth in the player's own pounds."""
        party = self.state.party(power)
        if party == self.player:
            return 1.0
        return -self._envies[party] * self.points(party, self.divisor) if party in self._envies else 0.0

    def stake_in(self, areas: Iterable[str]) -> float:
        """The pounds lost if every marker in these areas went, less what envied rivals would lose."""
        return add_up(
            self.share(marker.power) * self.marker_pounds(marker.kind, area, marker.power)
            for area in areas
            for marker in self.state.markers.get(area, ())
        )

    @cached_property
    def resentment_due(self) -> int:
        """What resentment will stand at in phase 9, if nobody adds to it."""
        return self.state.resentment + sum(amount for _, _, amount in standing_resentment(self.state))

    @cached_property
    def pending(self) -> Sequel:
        return pending_sequel(self.state)

    @cached_property
    def _tension_due(self) -> int:
        """What tension will stand at once the pending markers are established and their areas settled."""
        return self.state.tension + self.pending.tension

    @cached_property
    def chance_of_ending(self) -> float:
        """That there will be no further turn in which to place markers."""
        tension = self._tension_due + round(_STILL_TO_COME * self.rules.constants.great_war_tension)
        return eruption_chance(self.rules, tension) if turns_left(self.state) else 1.0

    @cached_property
    def patience(self) -> float:
        """About 1 if a long game suits the player, less if it is outgrown, and below 0 in a hurry."""
        state, player = self.state, self.player
        paces = {each: forecast.points_a_turn(state, each) for each in state.players}
        lead = paces[player] - add_up(threat * paces[rival] for rival, threat in self._threats.items())
        youth = turns_left(state) / len(self.rules.turns)
        patience = min(_MOST_PATIENCE, max(_LEAST_PATIENCE * youth * youth, 1 + lead / _HASTE))
        if youth > _HURRY_FROM or self.turns <= 1:
            return patience
        soon = {each: points - paces[each] * (self.turns - 1) for each, points in self.prospects.items()}
        gain = forecast.chances_to_win(soon, 1.0)[player] - self.chance_to_win
        return -1.0 if gain >= _WORTH_HURRYING * youth * youth else patience

    def _price_at(self, tension: float) -> float:
        if self.patience < 0:
            return self.patience * _HURRY
        short = scarcity(self.state, tension)
        youth = min(_DEAREST_UNTIL, turns_left(self.state) / len(self.rules.turns))
        price = _TENSION_PRICE * youth * youth * short * short * self.patience
        return max(_LEAST_TENSION_PRICE, price) * self.caution

    @cached_property
    def tension_price(self) -> float:
        """Of one more point of tension, whoever adds it."""
        return self._price_at(self._tension_due)

    def _blame_in(self, turn: int) -> float:
        then = self.state.copy()
        then.turn = min(turn, len(self.rules.turns))
        extra = great_war_points(then, blamed=False) - great_war_points(then, blamed=True)
        return (max(0, extra) + _SHAME) * self.caution

    @cached_property
    def blame(self) -> float:
        """What starting the Great War costs, beyond what everybody loses."""
        return self._blame_in(self.state.turn)

    def would_erupt(self, tension: int) -> bool:
        return tension > 0 and self._tension_due + tension >= self.rules.constants.great_war_tension

    def _risk_of_blame(self, tension: int) -> float:
        """That the next turn's events bring the Great War, with this player as its chief provoker."""
        chance = eruption_chance(self.rules, self._tension_due + tension) if turns_left(self.state) else 0.0
        return chance if chance and is_blamed_next_turn(self.state, self.player, tension) else 0.0

    @cached_property
    def wants_the_end(self) -> bool:
        """It would win now in spite of the blame, and every further turn is a chance to be caught."""
        state = self.state
        is_possible = bool(turns_left(state)) and is_near_the_limit(state)
        return is_possible and lead_if_blamed(state, self.player) >= _SAFE_LEAD

    def tension_cost(self, tension: int) -> float:
        """Of adding tension for which this player will be blamed."""
        if not tension:
            return 0.0
        if self.wants_the_end:
            return -_SAFE_LEAD if self.would_erupt(tension) else -tension * _HURRY
        cost = tension * self._price_at(self._tension_due + tension / 2)
        if self.would_erupt(tension):
            return cost + self.blame
        risk = self._risk_of_blame(tension) - self._risk_of_blame(0)
        return cost + (risk * self._blame_in(self.state.turn + 1) if risk else 0.0)

    def tension_warning(self, tension: int) -> str:
        if self.would_erupt(tension):
            outcome = ", and you would still win" if self.wants_the_end else ""
            return f"; {tension} tension would start the Great War, with the blame on you{outcome}"
        return f"; adds {tension} tension" if tension else ""
