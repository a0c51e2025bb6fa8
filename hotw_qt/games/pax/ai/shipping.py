"""Merchant fleets, canals, navies, and the units that events oblige a power to buy."""

from collections.abc import Iterable, Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.expansion import deed_points
from hotw_qt.games.pax.ai.outlook import Idea, Outlook, dominance
from hotw_qt.games.pax.engine import actions, events, links, markers
from hotw_qt.games.pax.engine.moves import BuildCanal, Buy, MoveMerchant
from hotw_qt.games.pax.engine.terms import INTEREST, OPEN_TO_CONTROL, PROTECTORATE

_PROSPECTS_COUNTED = 8
_SHARE_OF_PROSPECTS = 0.4  # that the power expects to win before its rivals do
_WORTH_A_VOYAGE = 20  # pounds
_SAIL_FIRST, _SPEND_FIRST = 10_000.0, 5_000.0  # urgencies: both widen what can be done next
_RISK_OF_BLOCKADE = 0.04  # a turn, from the strongest rival navy


def _reach_pounds(outlook: Outlook, power: str, spaces: Iterable[str]) -> float:
    """What links to these spaces are worth: the markers that they serve, and the best still to be placed."""
    state, rules = outlook.state, outlook.rules
    held, served, prospects = markers.holdings(state, power), 0.0, []
    for area in sorted(rules.areas.keys() & spaces):
        if area in held:
            served += outlook.marker_pounds(held[area].kind, area) + _WORTH_A_VOYAGE
        elif rules.areas[area].value and not markers.controllers(state, area):
            kind = PROTECTORATE if rules.areas[area].type in OPEN_TO_CONTROL else INTEREST
            prospects.append(max(0.0, outlook.marker_pounds(kind, area) - rules.marker_types[kind].cost))
    return served + _SHARE_OF_PROSPECTS * add_up(sorted(prospects, reverse=True)[:_PROSPECTS_COUNTED])


def voyages(outlook: Outlook, power: str) -> Iterator[Idea]:
    state, rules = outlook.state, outlook.rules
    held = markers.holdings(state, power)
    origins = dict.fromkeys(fleet.zone for fleet in state.merchants.get(power, ()) if not fleet.moved)
    if "" in origins:
        origins = {"": None}
    elif state.agenda[-1].number > 1 or any(marker.pending for marker in held.values()):
        return  # fleets at sea are thought about once, before anything relies on them
    now, zones = links.linked(state, power), links.merchant_zones(state, power)
    worth_now = None
    for origin in origins:
        still_open = links.open_spaces(state, power) - {origin}
        without = links.search(state, power, still_open)
        if any(area in now and area not in without for area in held):
            continue
        worth_now = worth_now or _reach_pounds(outlook, power, now)
        for zone in rules.oceans:
            if zone in without and zone not in zones:
                after = links.search(state, power, still_open | {zone})
                pounds = _reach_pounds(outlook, power, after) - worth_now
                opened = sum(area in after and area not in now for area in rules.colonies)
                if not origin or pounds > _WORTH_A_VOYAGE:
                    reason = f"links {opened} more area{'' if opened == 1 else 's'} to {rules.name(power)}"
                    urgency = _SAIL_FIRST + pounds + opened
                    yield Idea(
                        MoveMerchant(power, zone, origin), pounds / outlook.divisor, reason, zone, urgency
                    )


def canals(outlook: Outlook, power: str) -> Iterator[Idea]:
    state, cost = outlook.state, outlook.rules.constants.canal_cost
    for site in () if state.canals else outlook.rules.canal_sites:
        award = deed_points(outlook, "first-canal")
        if state.marker(power, site) and (points := award - cost / outlook.divisor) > 0:
            yield Idea(
                BuildCanal(power, site), points, f"the first canal costs £{cost} and scores {award}", site
            )


def _order(outlook: Outlook, power: str, unit: str) -> Buy:
    ports = outlook.rules.berths[power]
    is_fleet = outlook.rules.unit_types[unit].is_fleet
    return Buy(power, unit, ports[0].partition("/")[2] if is_fleet and ports else "")


def _tension(outlook: Outlook, power: str, unit: str) -> int:
    return outlook.rules.tension.get(actions.purchase_tension(outlook.state, power, unit), 0)


def required_units(outlook: Outlook, power: str) -> Iterator[Idea]:
    """Money that an event would otherwise forfeit."""
    state, rules = outlook.state, outlook.rules
    for effect, kinds in ((events.MIN_NAVAL, rules.fleet_types), (events.MIN_MILITARY, rules.army_types)):
        owed = max((state.effects[event.id] for event in events.in_force(state, power, effect)), default=0)
        at_home = [unit.type for unit in state.units_at(power, power)]
        for unit in map(rules.unit_types.__getitem__, kinds if owed else ()):
            tension = _tension(outlook, power, unit.id)
            if 0 < unit.cost <= owed + 1 and not outlook.would_erupt(tension):
                reason = (
                    f"£{owed} must go on units this turn, or be forfeited{outlook.tension_warning(tension)}"
                )
                urgency = _SPEND_FIRST + min(unit.cost, owed / 3) / (1 + at_home.count(unit.id))
                yield Idea(_order(outlook, power, unit.id), 0.0, reason, power, urgency)


def navy(outlook: Outlook, power: str) -> Iterator[Idea]:
    """Builds against the strongest rival navy, once there is an empire to lose."""
    state, rules = outlook.state, outlook.rules
    if not rules.fleet_types or power != outlook.player:
        return
    unit = rules.unit_types[rules.fleet_types[0]]
    if unit.cost > state.treasury[power]:
        return
    ours = outlook.strength([power], fleets=True)
    theirs, rival = max(
        (outlook.strength([other], fleets=True), other) for other in state.players if other != power
    )
    safer = dominance(theirs, ours) - dominance(theirs, ours + unit.strength)
    tension = _tension(outlook, power, unit.id)
    insured = safer * _RISK_OF_BLOCKADE * outlook.turns * outlook.empire_points(power) * outlook.boldness
    if (points := insured - unit.cost / outlook.divisor - outlook.tension_cost(tension)) > 0:
        reason = (
            f"your navy of {ours} guards your colonies against the {theirs} of {rules.name(rival)}"
            f"{outlook.tension_warning(tension)}"
        )
        yield Idea(
            _order(outlook, power, unit.id), points, reason, power, points * outlook.divisor / (unit.cost + 1)
        )
