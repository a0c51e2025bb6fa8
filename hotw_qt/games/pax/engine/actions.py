"""P7.2–P7.5: the actions of a go, each as a reason to refuse it and a way to do it."""

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import events, links, markers, notes, treaties, units
from hotw_qt.games.pax.engine.garrisons import garrison_refusal
from hotw_qt.games.pax.engine.indexes import add_tension, score_deed
from hotw_qt.games.pax.engine.moves import BuildCanal, Buy, MoveMerchant, MoveUnits, Place
from hotw_qt.games.pax.engine.records import Merchant, Unit
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE, berth


def _spend(state: State, power: str, pounds: int) -> None:
    state.treasury[state.seat_of[power]] -= pounds


def _no_link(state: State, power: str, space: str) -> str | None:
    if links.has_link(state, power, space):
        return None
    return f"{state.rules.name(power)} has no link to {state.rules.name(space)}."


def muster_place(state: State, move: Buy) -> str:
    """Where a new unit appears."""
    rules = state.rules
    if not rules.unit_types[move.unit].is_fleet:
        return move.power
    ports = rules.berths[move.power]
    return ports[0] if len(ports) == 1 and not move.coast else berth(move.power, move.coast)


def buy_refusal(state: State, move: Buy) -> str | None:
    rules, name = state.rules, state.rules.name
    unit = rules.unit_types.get(move.unit)
    if unit is None:
        return f"There is no unit called “{move.unit}”."
    if not unit.is_fleet and move.coast:
        return "Only a fleet is built on a coast."
    if unit.is_fleet and muster_place(state, move) not in rules.berths[move.power]:
        return f"A fleet must be built on one of the coasts of {name(move.power)}."
    if units.spare_units(state, move.power, unit.id) <= 0:
        return f"{name(move.power)} has no counter of strength {unit.strength} left."
    return events.spending_refusal(state, move.power, unit.cost, unit)


def purchase_tension(state: State, power: str, unit_type: str) -> str:
    """The row of tension_changes that buying this unit adds, if any."""
    rules = state.rules
    unit = rules.unit_types[unit_type]
    if not (unit.is_fleet and rules.powers[power].fleets_raise_tension):
        return ""
    return "large-fleet" if unit.strength >= rules.constants.large_fleet_strength else "small-fleet"


def buy(state: State, move: Buy, context: Context) -> None:
    unit, place = state.rules.unit_types[move.unit], muster_place(state, move)
    _spend(state, move.power, unit.cost)
    events.count_purchase(state, move.power, unit)
    state.add_unit(place, Unit(move.power, unit.id))
    context.tell(notes.Bought(move.power, unit.id, place, unit.cost))
    if cause := purchase_tension(state, move.power, unit.id):
        add_tension(state, cause, move.power, context)


def marker_refusal(state: State, power: str, kind: str, area: str) -> str | None:
    """Everything about a placement but its army."""
    if kind not in state.rules.marker_types:
        return f"There is no marker called “{kind}”."
    if area not in state.rules.areas:
        return f"There is no area called “{area}”."
    return (
        markers.placement_refusal(state, power, kind, area)
        or _no_link(state, power, area)
        or events.spending_refusal(state, power, markers.price(state, power, kind, area))
    )


def needs_army(state: State, power: str, kind: str, area: str) -> bool:
    return kind in state.rules.control and not state.units_at(area, power)


def place_refusal(state: State, move: Place) -> str | None:
    if reason := marker_refusal(state, move.power, move.marker, move.area):
        return reason
    if not (move.army or move.origin):
        lacks_army = needs_army(state, move.power, move.marker, move.area)
        return f"A new {move.marker} must be placed together with an army." if lacks_army else None
    if move.marker not in state.rules.control:
        return "Only a control marker is placed with an army."
    if move.army not in state.rules.army_types:
        return "Only an army can go with a marker."
    return journey_refusal(state, MoveUnits(move.power, (move.army,), move.origin, move.area))


def place(state: State, move: Place, context: Context) -> None:
    cost = markers.price(state, move.power, move.marker, move.area)
    _spend(state, move.power, cost)
    markers.place_pending(state, move.power, move.marker, move.area, cost, context)
    if move.army:
        move_units(state, MoveUnits(move.power, (move.army,), move.origin, move.area), context)
    broken = treaties.broken_by_placing(state, move.power, move.marker, move.area)
    treaties.breach(state, broken, state.party(move.power), context)


def departure_refusal(state: State, move: MoveUnits) -> str | None:
    if move.origin == move.destination:
        return "The units are already there."
    return units.unmoved_refusal(state, move.power, move.units, move.origin)


def journey_refusal(state: State, move: MoveUnits) -> str | None:
    """P7.3, but for whether the units may stop there."""
    rules, name = state.rules, state.rules.name
    if reason := departure_refusal(state, move):
        return reason
    if move.origin not in rules.areas:
        if move.destination in links.fleet_range(state, move.origin):
            return None
        return f"A fleet cannot sail from {name(move.origin)} to {name(move.destination)}."
    if move.destination not in rules.areas:
        return "An army must end its move on land."
    if move.destination not in links.army_range(state, move.power, move.origin):
        return f"{name(move.power)} has no open route from {name(move.origin)} to {name(move.destination)}."
    return garrison_refusal(state, move.power, move.units, move.origin, move.destination)


def move_refusal(state: State, move: MoveUnits) -> str | None:
    if reason := journey_refusal(state, move):
        return reason
    if links.may_stop(state, move.power, move.destination):
        return None
    if move.origin not in state.rules.areas:
        return "A fleet stops at home, under its own established control or in an ocean zone."
    if state.rising:
        return "An army stops at home, under its own control or in an uncontrolled area of the empire."
    return "An army stops at home, under its own control marker, or with its influence in an area in unrest."


def move_units(state: State, move: MoveUnits, context: Context) -> None:
    for kind in move.units:
        units.shift(state, Unit(move.power, kind), move.origin, move.destination, moved=True)
    context.tell(notes.Moved(move.power, move.units, move.origin, move.destination))


def merchant_refusal(state: State, move: MoveMerchant) -> str | None:
    name = state.rules.name
    fleets = state.merchants.get(move.power, ())
    if Merchant(move.origin) not in fleets:
        if Merchant(move.origin, True) in fleets:
            return "That merchant fleet has already moved this turn."
        return (
            f"{name(move.power)} has no merchant fleet "
            f"{f'in {name(move.origin)}' if move.origin else 'waiting'}."
        )
    if move.zone not in state.rules.oceans:
        return "A merchant fleet must go to an ocean zone."
    if move.zone in links.merchant_zones(state, move.power):
        return f"{name(move.power)} already has a merchant fleet in {name(move.zone)}."
    if move.zone not in links.search(state, move.power, links.open_spaces(state, move.power) - {move.origin}):
        return f"{name(move.zone)} would have no link to {name(move.power)}."
    return None


def move_merchant(state: State, move: MoveMerchant, context: Context) -> None:
    fleets = list(state.merchants[move.power])
    fleets.remove(Merchant(move.origin))
    state.set_merchants(move.power, [*fleets, Merchant(move.zone, True)])
    context.tell(notes.MerchantSailed(move.power, move.zone, move.origin))


def canal_refusal(state: State, move: BuildCanal) -> str | None:
    rules, name = state.rules, state.rules.name
    if move.area not in rules.canal_sites:
        return f"A canal cannot be dug in {name(move.area)}."
    if move.area in state.canals:
        return f"{name(move.area)} already has a canal."
    marker = state.marker(move.power, move.area)
    if marker is None or rules.rank[marker.established] < rules.rank[INFLUENCE]:
        return f"A canal needs established influence or control in {name(move.area)}."
    return _no_link(state, move.power, move.area) or events.spending_refusal(
        state, move.power, rules.constants.canal_cost
    )


def build_canal(state: State, move: BuildCanal, context: Context) -> None:
    is_first = not state.canals
    _spend(state, move.power, state.rules.constants.canal_cost)
    state.open_canal(move.area, move.power)
    context.tell(notes.CanalOpened(move.power, move.area, state.rules.constants.canal_cost))
    if is_first:
        score_deed(state, state.seat_of[move.power], "first-canal", context)
