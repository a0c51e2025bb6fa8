"""How one player sees the position: what markers, time, tension and rivals are worth, in victory points."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.seats import Computer
from hotw_qt.games.pax.engine.administration import marker_income, marker_maintenance
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.markers import controllers, holdings, spare_markers
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.risings import standing_resentment
from hotw_qt.games.pax.engine.state import State, until_markers_change
from hotw_qt.games.pax.engine.terms import INTEREST, PROTECTORATE
from hotw_qt.games.pax.engine.units import total_strength
from hotw_qt.games.pax.engine.victory import great_war_points

_BOLDNESS = {"passive": 0.5, "normal": 1.0, "aggressive": 1.8}
_CAUTION = {"cautious": 1.8, "normal": 1.0, "daring": 0.5}

_LEAST_TENSION_A_TURN = 0.05  # of the limit
_SURVIVAL = 0.95  # how much of the income to come is expected to escape unrest and war
_CALM_TENSION_PRICE, _CRISIS_TENSION_PRICE = 0.05, 0.4
_SHAME = 5.0  # for starting the Great War, even when it costs no points
_ENVY_OF_THE_LEADER, _ENVY_OF_THOSE_AHEAD = 0.6, 0.15
_MOST_GROWTH, _GROWTH_A_COUNTER = 18, 6  # counters; pounds a turn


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


def horizon(state: State) -> float:
    """How many more incomes to expect, given the pace at which tension rises."""
    limit = state.rules.constants.great_war_tension
    turns_left = len(state.rules.turns) - state.turn
    pace = max(state.tension / state.turn, limit * _LEAST_TENSION_A_TURN)
    return _SURVIVAL * min(turns_left, max((turns_left + 1) // 2, round((limit - state.tension) / pace)))


def marker_pounds(state: State, power: str, kind: str, area: str, turns: float) -> float:
    """What a linked marker brings in by the end of the game."""
    rules, income = state.rules, marker_income(state, power, kind, area)
    return (
        income - marker_maintenance(rules, kind)
    ) * turns + income * rules.constants.final_income_multiplier


@until_markers_change
def empire_pounds(state: State, power: str, turns: float) -> float:
    rules = state.rules
    return add_up(
        marker_pounds(state, power, marker.kind, area, turns)
        if has_link(state, power, area)
        else -marker_maintenance(rules, marker.kind) * turns
        for area, marker in holdings(state, power).items()
    )


def displacement_tension(state: State, power: str, kind: str, area: str) -> int:
    """P9.4: what a control marker adds by forcing its rivals' lesser markers down."""
    rules = state.rules
    left = INTEREST if kind == PROTECTORATE else ""
    return rules.tension["downgrade"] * sum(
        rules.rank[other.kind] - rules.rank[left]
        for other in state.markers.get(area, ())
        if state.party(other.power) != state.party(power) and other.kind not in rules.control
    )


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

    def marker_pounds(self, kind: str, area: str) -> float:
        """To one of the area's controllers, or to the first who comes."""
        owner = next(iter(controllers(self.state, area)), self.player)
        return marker_pounds(self.state, owner, kind, area, self.turns)

    def points(self, party: str, pounds: float) -> float:
        """Minors never score."""
        return pounds / float(self.rules.powers[party].divisor) if party in self.state.players else 0.0

    def empire_points(self, party: str, state: State | None = None) -> float:
        state = state or self.state
        return self.points(
            party, add_up(empire_pounds(state, power, self.turns) for power in state.powers_of(party))
        )

    def strength(self, parties: list[str], *, fleets: bool) -> int:
        powers = (power for party in parties for power in self.state.powers_of(party))
        return sum(total_strength(self.state, power, fleets=fleets) for power in powers)

    def _prospect(self, player: str) -> float:
        """A likely final score: points in hand, the empire, the Colonial Office and room to grow."""
        state, rules = self.state, self.rules
        pounds = 0.0
        for power in state.powers_of(player):
            office = sum(rules.office[power, die] for die in rules.faces) / len(rules.faces)
            room = min(_MOST_GROWTH, spare_markers(state, power, INTEREST)) / state.turn
            pounds += (office + room * _GROWTH_A_COUNTER) * self.turns
        return state.score(player) + self.empire_points(player) + self.points(player, pounds)

    @cached_property
    def prospects(self) -> dict[str, float]:
        return {player: self._prospect(player) for player in self.state.players}

    @cached_property
    def leader(self) -> str:
        return max(self.prospects, key=lambda player: (self.prospects[player], player))

    @cached_property
    def _envies(self) -> dict[str, float]:
        prospects = dict(self.prospects)
        own = prospects.pop(self.player)
        envies = {other: _ENVY_OF_THOSE_AHEAD for other, points in prospects.items() if points > own}
        chief_rival = max(prospects, key=lambda other: (prospects[other], other))
        envies[chief_rival] = _ENVY_OF_THE_LEADER if envies else _ENVY_OF_THOSE_AHEAD
        return envies

    def envy(self, other: str) -> float:
        """How much of a rival's gain counts as one's own loss."""
        return self._envies.get(other, 0.0) * self.boldness

    def stake_in(self, areas: Iterable[str]) -> float:
        """The pounds lost if every marker in these areas went, less what envied rivals would lose."""
        points = 0.0
        for area in areas:
            for marker in self.state.markers.get(area, ()):
                party = self.state.party(marker.power)
                share = 1.0 if party == self.player else -self.envy(party)
                points += share * self.points(party, self.marker_pounds(marker.kind, area))
        return points * self.divisor

    @cached_property
    def resentment_due(self) -> int:
        """What resentment will stand at in phase 9, if nobody adds to it."""
        return self.state.resentment + sum(amount for _, _, amount in standing_resentment(self.state))

    @cached_property
    def tension_price(self) -> float:
        heat = self.state.tension / self.rules.constants.great_war_tension
        return (_CALM_TENSION_PRICE + _CRISIS_TENSION_PRICE * heat * heat) * self.caution

    @property
    def blame(self) -> float:
        """What starting the Great War costs, beyond what everybody loses."""
        extra = great_war_points(self.state, blamed=False) - great_war_points(self.state, blamed=True)
        return (max(0, extra) + _SHAME) * self.caution

    @cached_property
    def _tension_due(self) -> int:
        """What tension will stand at once the pending markers are established and their areas settled."""
        state, rules = self.state, self.rules
        due = state.tension
        for area, here in state.markers.items():
            due += max(
                displacement_tension(state, marker.power, marker.pending, area)
                if marker.pending in rules.control
                else 0
                for marker in here
            )
        return due

    def would_erupt(self, tension: int) -> bool:
        return tension > 0 and self._tension_due + tension >= self.rules.constants.great_war_tension

    def tension_cost(self, tension: int) -> float:
        """Of adding tension for which this player will be blamed."""
        return tension * self.tension_price + (self.blame if self.would_erupt(tension) else 0.0)

    def tension_warning(self, tension: int) -> str:
        if self.would_erupt(tension):
            return f"; {tension} tension would start the Great War, with the blame on you"
        return f"; adds {tension} tension" if tension else ""
