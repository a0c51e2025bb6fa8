"""Merchant fleets and canals."""

from collections.abc import Iterable, Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.ambitions import canal_points, canal_prize, coveted, deed_points
from hotw_qt.games.pax.ai.foresight import is_fleet_due, takes_an_interest
from hotw_qt.games.pax.ai.outlook import URGENT, Idea, Outlook
from hotw_qt.games.pax.ai.pretexts import minors_ventures, points_for_contesting
from hotw_qt.games.pax.ai.risings import after_risings
from hotw_qt.games.pax.ai.spoils import control_pounds
from hotw_qt.games.pax.engine import links, markers
from hotw_qt.games.pax.engine.moves import BuildCanal, MoveMerchant
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE, INTEREST, OPEN_TO_CONTROL, PROTECTORATE
from hotw_qt.games.pax.engine.wording import names

_PROSPECTS_COUNTED = 10
_SHARE_OF_THE_LAND = 0.6  # of the colonies in reach, that the power expects to win before its rivals do
_NEXT_VOYAGE = 0.5  # of what a later fleet could go on to reach
_NOW_OR_NEVER = 2.0  # of a colony that this turn's war could win: other routes are only put off
_WORTH_A_VOYAGE = 20  # pounds
_CAN_WAIT = 0.1
_SAIL_FIRST = 10_000.0  # an urgency: it widens what can be done next


def _spoils_of_war(outlook: Outlook, power: str) -> Iterator[tuple[str, float]]:
    """The pounds that hang on a link this turn: to a pretext for a war on a minor, or to its prizes."""
    state = outlook.state
    if power != outlook.player:
        return
    for area in minors_ventures(state):
        if (points := points_for_contesting(outlook, area)) > 0:
            yield area, points * outlook.divisor
    for claim in state.casus_belli:
        if claim.holder == power and claim.against not in state.players:
            for area in markers.controlled(state, claim.against):
                yield area, control_pounds(outlook, area, [claim.against])


class Chart:
    """What a link to each area is worth to one power."""

    def __init__(self, outlook: Outlook, power: str) -> None:
        state, rules = outlook.state, outlook.rules
        self._outlook, self._power = outlook, power
        self._held = markers.holdings(state, power)
        self._counters = max(1, min(_PROSPECTS_COUNTED, markers.spare_markers(state, power, INTEREST)))
        has_counter = markers.spare_markers(state, power, PROTECTORATE) > 0
        self._trade, self._land = dict[str, float](), dict[str, float]()
        for area in rules.colonies:
            if area not in self._held and takes_an_interest(state, area):
                kinds = (INTEREST, INFLUENCE) if self._is_vacant(area) else (INTEREST,)
                self._trade[area] = max(0.0, *(self._gain(kind, area) for kind in kinds))
            if has_counter and self._is_vacant(area) and rules.areas[area].type in OPEN_TO_CONTROL:
                self._land[area] = _SHARE_OF_THE_LAND * max(0.0, self._gain(PROTECTORATE, area))
        self._awards = {
            area: points * outlook.divisor
            for area, points in coveted(outlook).items()
            if rules.areas[area].type in OPEN_TO_CONTROL and self._is_vacant(area)
        }
        for area, pounds in _spoils_of_war(outlook, power):
            self._awards[area] = _NOW_OR_NEVER * pounds
        on_the_spot = [
            player
            for player in state.players
            if not links.linked(state, player).keys().isdisjoint(rules.canal_sites)
        ]
        # A rival that is there already can answer a claim at once, or get in first.
        self._canal = canal_prize(outlook) if power in on_the_spot or not on_the_spot else 0.0

    def _is_vacant(self, area: str) -> bool:
        return not markers.controllers(self._outlook.state, area)

    def _gain(self, kind: str, area: str) -> float:
        outlook = self._outlook
        pounds = after_risings(
            outlook, self._power, kind, area, outlook.marker_pounds(kind, area, self._power)
        )
        return pounds - outlook.rules.marker_types[kind].cost

    def pounds(self, spaces: Iterable[str]) -> float:
        """Of the best markers still to be placed in these spaces, and the markers and awards there."""
        rules = self._outlook.rules
        areas = sorted(rules.areas.keys() & spaces)
        trade = sorted((self._trade.get(area, 0.0) for area in areas), reverse=True)[: self._counters]
        land = sorted((self._land.get(area, 0.0) for area in areas), reverse=True)[: _PROSPECTS_COUNTED // 2]
        served = add_up(
            self._outlook.marker_pounds(self._held[area].kind, area, self._power) + _WORTH_A_VOYAGE
            for area in areas
            if area in self._held
        )
        awards = add_up(self._awards.get(area, 0.0) for area in areas)
        canal = self._canal if any(site in areas for site in rules.canal_sites) else 0.0
        return add_up(trade) + add_up(land) + served + awards + canal


def _berths(state: State, power: str, still_open: frozenset[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each zone where one more fleet could lie, with the links that the power would then have."""
    reached = links.search(state, power, still_open)
    for zone in state.rules.oceans:
        if zone in reached and zone not in still_open:
            yield zone, links.search(state, power, still_open | {zone})


def _best_onward(chart: Chart, state: State, power: str, still_open: frozenset[str], last: str) -> float:
    """The worth of its links with one fleet more, in a zone that only the last one brings within reach."""
    before, now = (links.search(state, power, each) for each in (still_open, still_open | {last}))
    further = (after for zone, after in _berths(state, power, still_open | {last}) if zone not in before)
    return max(map(chart.pounds, (now, *further)))


def _relays(outlook: Outlook, power: str, chart: Chart, origins: list[str], to_beat: float) -> Iterator[Idea]:
    """An old fleet moves on, so that the new one can sail further. Only interests may lose their links."""
    state, rules, now = outlook.state, outlook.rules, links.linked(outlook.state, power)
    held = markers.holdings(state, power)
    needed = {area for area in held if area in now and held[area].kind != INTEREST}
    for origin in origins:
        still_open = links.open_spaces(state, power) - {origin}
        for zone, after in _berths(state, power, still_open):
            if zone != origin and needed <= after.keys():
                pounds = _best_onward(chart, state, power, still_open, zone) - chart.pounds(now)
                if pounds > to_beat + _WORTH_A_VOYAGE:
                    reason = f"lets the new merchant fleet sail beyond the {rules.name(zone)}"
                    if lost := [area for area in held if area in now and area not in after]:
                        reason += f", but cuts off your interest in {names(rules, lost)}"
                    move = MoveMerchant(power, zone, origin)
                    yield Idea(move, pounds / outlook.divisor, reason, zone, 2 * _SAIL_FIRST + pounds)


def _sailings(outlook: Outlook, power: str, chart: Chart, origin: str) -> Iterator[Idea]:
    state, rules, now = outlook.state, outlook.rules, links.linked(outlook.state, power)
    still_open, worth_now = links.open_spaces(state, power) - {origin}, chart.pounds(now)
    if (
        origin
        and is_fleet_due(state, power)
        and chart.pounds(links.search(state, power, still_open)) < worth_now
    ):
        return  # next turn's fleet can open the new route without giving up this one
    has_more_to_come = any(owner == power and year > state.year for year, owner in rules.arrivals)
    for zone, after in _berths(state, power, still_open):
        pounds = chart.pounds(after) - worth_now
        if origin and pounds <= _WORTH_A_VOYAGE:
            continue
        onward = (
            _best_onward(chart, state, power, still_open, zone) - worth_now - pounds
            if has_more_to_come
            else 0.0
        )
        opened = sum(area in after and area not in now for area in rules.colonies)
        reason = f"links {opened} more area{'' if opened == 1 else 's'} to {rules.name(power)}"
        urgency = _SAIL_FIRST + pounds + _NEXT_VOYAGE * onward + opened
        yield Idea(MoveMerchant(power, zone, origin), pounds / outlook.divisor, reason, zone, urgency)


def voyages(outlook: Outlook, power: str) -> Iterator[Idea]:
    state = outlook.state
    held, now = markers.holdings(state, power), links.linked(state, power)
    free = [fleet.zone for fleet in state.merchants.get(power, ()) if not fleet.moved]
    # Fleets at sea are thought about once, before anything relies on them.
    is_settled = state.agenda[-1].number > 1 or any(marker.pending for marker in held.values())
    at_sea = [] if is_settled else list(filter(None, free))
    if "" in free:
        chart = Chart(outlook, power)
        ideas = list(_sailings(outlook, power, chart, ""))
        best = max((idea.points * outlook.divisor for idea in ideas), default=0.0)
        yield from (*ideas, *_relays(outlook, power, chart, at_sea, best))
        return
    idle = [
        zone
        for zone in at_sea
        if held.keys() & now.keys()
        <= links.search(state, power, links.open_spaces(state, power) - {zone}).keys()
    ]
    if idle:
        chart = Chart(outlook, power)
        for zone in idle:
            yield from _sailings(outlook, power, chart, zone)


def canals(outlook: Outlook, power: str) -> Iterator[Idea]:
    """The first canal waits for spare money, unless a rival could dig it first."""
    state, rules, cost = outlook.state, outlook.rules, outlook.rules.constants.canal_cost
    for site in () if state.canals else rules.canal_sites:
        if state.marker(power, site) and (points := canal_points(outlook)) > 0:
            is_a_race = outlook.chance_of_ending or any(
                state.party(marker.power) != outlook.player
                and rules.rank[marker.kind] >= rules.rank[INFLUENCE]
                for each in rules.canal_sites
                for marker in state.markers.get(each, ())
            )
            reason = f"the first canal costs £{cost} and scores {deed_points(outlook, 'first-canal')}"
            urgency = URGENT if is_a_race else _CAN_WAIT * points * outlook.divisor / (cost + 1)
            yield Idea(BuildCanal(power, site), points, reason, site, urgency)
