"""A first, rough list of the markers that would pay, by their return on money and counters."""

from functools import cached_property
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai import forecast
from hotw_qt.games.pax.ai.ambitions import canal_prize, control_swing, coveted
from hotw_qt.games.pax.ai.foresight import kinds_allowed, takes_an_interest
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.ai.pretexts import points_for_contesting
from hotw_qt.games.pax.ai.risings import after_risings
from hotw_qt.games.pax.engine import events, markers
from hotw_qt.games.pax.engine.administration import marker_income
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.terms import (
    BASIC_MARKERS,
    INFLUENCE,
    INTEREST,
    OPEN_TO_CONTROL,
)

SMALL_CHANGE = 2  # added to every outlay, so that a trifle does not outrank a colony
_LOST_RACE, _LOST_ANYWAY = 0.8, 0.1  # of a marker's gain, for waiting a turn
_EARLY_INTEREST = 2.5  # what a pound in the second turn earns by being invested
_COUNTER_RENT = 0.7  # of what the counter would gain in the best area that must go without one
_OUT_OF_REACH = 0.7  # of an area's worth, while it waits for a merchant fleet
_UNDISTURBED = 0.85  # the chance that a lesser marker lasts where others can take control
_REPLACED = 1.1  # of a lost interest, with the whole game to come


class Venture(NamedTuple):
    kind: str
    area: str
    cost: int
    pounds: float  # by the end of the game, before its cost
    denied: float = 0.0  # the part of them that stands for what rivals lose, by quarrels too
    award: float = 0.0  # and the part that stands for awards
    income: float = 0.0  # what it adds to next turn's treasury, at what money is then worth
    is_a_race: bool = False  # rivals may take the chance away

    def regret(self, gain: float) -> float:
        """How much of its gain would be lost by leaving it until next turn. An award counts twice."""
        lost = (gain + max(0.0, self.award)) * _LOST_RACE if self.is_a_race else gain * _LOST_ANYWAY
        return max(0.0, self.income) + lost

    @property
    def yield_rate(self) -> float:
        return self.regret(self.pounds - self.cost) / (self.cost + SMALL_CHANGE)


class Market:
    """The markers that one power might buy."""

    def __init__(self, outlook: Outlook, power: str) -> None:
        self.outlook, self.power = outlook, power
        self.state, self.rules = outlook.state, outlook.rules
        self._held = markers.holdings(self.state, power)
        opened = events.in_force(self.state, power, events.OPEN_AREAS)
        self._openings = {area for event in opened for area in self.rules.groups.get(event.group, ())}
        self._spare = {kind: markers.spare_markers(self.state, power, kind) for kind in BASIC_MARKERS}

    def ventures(self, budget: int) -> list[Venture]:
        """Those that it can afford and that would pay, best first."""
        found = [
            venture
            for area in linked(self.state, self.power)
            if area in self.rules.areas and self.rules.areas[area].value
            for venture in self.ventures_in(area, budget)
        ]
        found.sort(key=lambda venture: (-venture.yield_rate, venture))
        raised = _interests_soon_raised(found, budget)
        return [venture for venture in found if not (venture.kind == INTEREST and venture.area in raised)]

    def ventures_in(self, area: str, budget: int) -> list[Venture]:
        return [venture for kind in self.kinds_open(area) if (venture := self._venture(kind, area, budget))]

    def kinds_open(self, area: str) -> list[str]:
        """A quick form of the engine's `placement_refusal`."""
        state, types, power = self.state, self.rules.marker_types, self.power
        is_open = area in state.unrest or (
            area in self._openings and markers.opening_event(state, power, area)
        )
        kinds = kinds_allowed(
            self.rules, state.players, power, area, state.markers.get(area, ()), bool(is_open)
        )
        counter = types[self._held[area].kind].counter if area in self._held else ""
        return [kind for kind in kinds if self._spare[kind] > 0 or types[kind].counter == counter]

    def _venture(self, kind: str, area: str, budget: int) -> Venture | None:
        state, rules, outlook = self.state, self.rules, self.outlook
        own = self._held[area].kind if area in self._held else ""
        cost = markers.price(state, self.power, kind, area)
        if cost > budget:
            return None
        is_a_claim = kind == INFLUENCE and area in rules.canal_sites and canal_prize(outlook) > 0
        if kind == INFLUENCE and not is_a_claim and self._can_wait(area):
            return None
        pounds = after_risings(
            outlook, self.power, kind, area, self._worth(kind, area) - self._worth(own, area)
        )
        denied = award = 0.0
        if kind in rules.control:
            denied = self._denied(kind, area, own)
            if own not in rules.control:
                denied += points_for_contesting(outlook, area) * outlook.divisor
                award = self._coveted.get(area, 0.0) * outlook.divisor
                pounds += self._rent if own else 0.0
            elif any(area in each.areas and each.power == self.power for each in rules.awards.values()):
                award = control_swing(outlook, self.power, kind, area) * outlook.divisor
        elif pounds > (0 if is_a_claim else cost):
            if is_a_claim:  # of two sites, the weaker is the easier to keep and to take later
                award = max(0.0, canal_prize(outlook) - rules.areas[area].strength)
            pounds -= 0.0 if own else self._rent
        if pounds + denied + award <= cost:
            return None
        is_a_race = is_a_claim or (kind in rules.control and own not in rules.control) or not outlook.turns
        income = (self._net(kind, area) - self._net(own, area)) * self._worth_of_money
        return Venture(kind, area, cost, pounds + denied + award, denied, award, income, is_a_race)

    def _net(self, kind: str, area: str) -> int:
        return forecast.expected_income(self.state, self.power, kind, area) - forecast.upkeep(
            self.rules, kind
        )

    @cached_property
    def _worth_of_money(self) -> float:
        youth = self.outlook.turns / len(self.rules.turns)
        return min(1.0, self.outlook.turns) * (1 + _EARLY_INTEREST * youth * youth * youth)

    def _worth(self, kind: str, area: str) -> float:
        """Of the power's marker, as the others in the area will leave it."""
        state, rules = self.state, self.rules
        if not kind:
            return 0.0
        if kind in rules.control:
            return self.outlook.marker_pounds(kind, area, self.power)
        rulers = [
            other.kind
            for other in state.markers.get(area, ())
            if other.kind in rules.control and state.party(other.power) != self.outlook.player
        ]
        if area in state.unrest and not rulers:  # it is swept away unless somebody pacifies the area
            return 0.0
        for ruler in rulers:
            kind = kind and markers.left_beside(rules, kind, ruler)
        pounds = self.outlook.marker_pounds(kind, area, self.power)
        is_exposed = self.outlook.turns and rules.areas[area].type in OPEN_TO_CONTROL
        return pounds * _UNDISTURBED if is_exposed else pounds

    def _can_wait(self, area: str) -> bool:
        """Whether an interest, raised to influence in a later turn, should gain more than influence now."""
        state, rules, turns = self.state, self.rules, self.outlook.turns
        extra = rules.marker_types[INFLUENCE].cost - rules.marker_types[INTEREST].cost
        less, more = (marker_income(state, self.power, kind, area) for kind in (INTEREST, INFLUENCE))
        now, later = (
            forecast.income_pounds(rules, INFLUENCE, area, more, left)
            - forecast.income_pounds(rules, INTEREST, area, less, left)
            - extra
            for left in (turns, max(0.0, turns - 1))
        )
        return now <= max(0.0, later * (1 - self.outlook.chance_of_ending))

    def _denied(self, kind: str, area: str, own: str) -> float:
        """What it is worth to force rivals' lesser markers down or out, and to thin their control."""
        state, rules, outlook = self.state, self.rules, self.outlook
        here = state.markers.get(area, ())
        rulers = [each.kind for each in here if each.kind in rules.control]
        losses = []
        for other in here:
            if state.party(other.power) == outlook.player or not (share := outlook.share(other.power)):
                continue
            before = other.kind
            if before not in rules.control:
                for ruler in rulers:
                    before = before and markers.left_beside(rules, before, ruler)
                after = before and markers.left_beside(rules, before, kind)
                lost = outlook.marker_pounds(before, area) - outlook.marker_pounds(after, area)
                # A counter that is driven out goes elsewhere, while good areas are left for it.
                replaced = 0.0 if after else min(1.0, _REPLACED * outlook.turns / len(rules.turns))
                losses.append(-share * lost * (1 - replaced))
            elif state.has_revised_codominions and own not in rules.control:
                joined = state.copy()
                joined.set_marker(area, Marker(self.power, kind))
                income = forecast.expected_income(joined, other.power, before, area)
                left = forecast.income_pounds(rules, before, area, income, outlook.turns)
                losses.append(-share * (outlook.marker_pounds(before, area, other.power) - left))
        return add_up(losses)

    @cached_property
    def _coveted(self) -> dict[str, float]:
        return coveted(self.outlook)

    @cached_property
    def _rent(self) -> float:
        """What using a counter for an interest or influence forgoes."""
        state, rules, turns = self.state, self.rules, self.outlook.turns
        if not turns:
            return 0.0
        links = linked(state, self.power)
        will_sail = any(year > state.year and power == self.power for year, power in rules.arrivals)
        incomes = sorted(
            marker_income(state, self.power, INTEREST, area) * (1.0 if area in links else _OUT_OF_REACH)
            for area in rules.colonies
            if area not in self._held and (will_sail or area in links) and takes_an_interest(state, area)
        )
        spare = max(0, self._spare[INTEREST])
        income = incomes[-spare - 1] if spare < len(incomes) else 0.0
        pounds = income * (max(0.0, turns - 1) + rules.constants.final_income_multiplier)
        return _COUNTER_RENT * max(0.0, pounds - rules.marker_types[INTEREST].cost)


def _interests_soon_raised(ventures: list[Venture], budget: int) -> set[str]:
    """The areas where the money will stretch to influence, so that an interest would be a wasted move."""
    first: dict[str, Venture] = {}
    steps = []
    for venture in ventures:
        base = first.setdefault(venture.area, venture)
        if base is venture:
            steps.append(venture)
        elif (base.kind, venture.kind) == (
            INTEREST,
            INFLUENCE,
        ) and venture.pounds - base.pounds > venture.cost - base.cost:
            cost, pounds = venture.cost - base.cost, venture.pounds - base.pounds
            steps.append(venture._replace(cost=cost, pounds=pounds, income=venture.income - base.income))
    raised = set()
    for step in sorted(steps, key=lambda step: -step.yield_rate):
        if step.cost <= budget:
            budget -= step.cost
            if step.kind == INFLUENCE:
                raised.add(step.area)
    return raised
