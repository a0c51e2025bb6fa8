"""Armies and fleets: counting them, moving them and breaking them into smaller counters."""

from collections import Counter
from collections.abc import Container, Iterable

from hotw_qt.games.pax.engine.records import Unit
from hotw_qt.games.pax.engine.state import State, until_units_change


@until_units_change
def forces(state: State, power: str) -> dict[str, list[Unit]]:
    """The power's units, by place in order."""
    found: dict[str, list[Unit]] = {}
    for place, here in state.units.items():
        for unit in here:
            if unit.power == power:
                found.setdefault(place, []).append(unit)
    return dict(sorted(found.items()))


@until_units_change
def unit_counts(state: State, power: str) -> Counter[str]:
    return Counter(unit.type for here in forces(state, power).values() for unit in here)


@until_units_change
def total_strength(state: State, power: str, *, fleets: bool) -> int:
    rules, counts = state.rules, unit_counts(state, power)
    return sum(
        counts[kind] * rules.strength[kind] for kind in (rules.fleet_types if fleets else rules.army_types)
    )


def spare_units(state: State, power: str, unit_type: str) -> int:
    """P2.1: armies and fleets of one strength share their counters."""
    types = state.rules.unit_types
    counter = types[unit_type].counter
    limit: int = state.rules.limits[power][counter]
    return limit - sum(
        count for kind, count in unit_counts(state, power).items() if types[kind].counter == counter
    )


def strength_at(state: State, place: str, powers: Container[str]) -> int:
    strength = state.rules.strength
    return sum(strength[unit.type] for unit in state.units.get(place, ()) if unit.power in powers)


def contingents(state: State, place: str, powers: Container[str]) -> list[str]:
    """Those of the powers that have units here, strongest first."""
    present = {unit.power for unit in state.units.get(place, ()) if unit.power in powers}
    return sorted(present, key=lambda power: (-strength_at(state, place, (power,)), power))


def smallest_first(state: State, units: Iterable[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: (state.rules.strength[unit.type], unit))


def shift(state: State, unit: Unit, origin: str, destination: str, *, moved: bool = False) -> None:
    state.remove_unit(origin, unit)
    state.add_unit(destination, unit._replace(moved=moved))


def ready_all(state: State, power: str) -> None:
    for place, here in forces(state, power).items():
        for unit in here:
            if unit.moved:
                shift(state, unit, place, place)


def unmoved_refusal(state: State, power: str, types: tuple[str, ...], place: str) -> str | None:
    """Whether the power has all these units here, still free to move."""
    name = state.rules.name
    if not types:
        return "Choose at least one unit."
    here = state.units.get(place, ())
    for kind in dict.fromkeys(types):
        wanted, ready = types.count(kind), here.count(Unit(power, kind))
        if ready + here.count(Unit(power, kind, True)) < wanted:
            return f"{name(power)} has too few units of type {name(kind)} in {name(place)}."
        if ready < wanted:
            return f"That {name(kind)} has already moved in this go."
    return None


def take_loss(state: State, power: str, place: str, types: tuple[str, ...], loss: int) -> None:
    """P8.3: removes the units, and gives back what is over in smaller spare counters, largest first."""
    rules = state.rules
    for kind in types:
        lost = next(unit for unit in state.units_at(place, power) if unit.type == kind)
        state.remove_unit(place, lost)
    change = sum(rules.strength[kind] for kind in types) - loss
    for kind in rules.fleet_types if rules.unit_types[types[0]].is_fleet else rules.army_types:
        while change >= rules.strength[kind] and spare_units(state, power, kind) > 0:
            state.add_unit(place, lost._replace(type=kind))
            change -= rules.strength[kind]
