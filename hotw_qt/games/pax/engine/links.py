"""P3.1–P3.3 and P7.3: links home, and how far units can go in peace."""

from collections.abc import Container

from hotw_qt.games.pax.engine.markers import controlled, controllers
from hotw_qt.games.pax.engine.state import State, until_markers_change
from hotw_qt.games.pax.engine.terms import CANAL, INFLUENCE, space_of


def merchant_zones(state: State, power: str) -> list[str]:
    return [merchant.zone for merchant in state.merchants.get(power, ()) if merchant.zone]


@until_markers_change
def open_spaces(state: State, power: str) -> frozenset[str]:
    return controlled(state, power) | state.rules.capes | {power, *merchant_zones(state, power)}


def search(state: State, origin: str, passable: Container[str]) -> dict[str, str]:
    """Every space that a path through passable spaces reaches, nearest first, with the one before it."""
    neighbours, passages = state.rules.neighbours, state.rules.passages
    unbuilt = () if state.canals else [pair for pair, passage in passages.items() if passage == CANAL]
    came_from = {origin: ""}
    queue = [origin]
    for space in queue:
        for beside in neighbours[space]:
            if beside not in came_from and (space, beside) not in unbuilt:
                came_from[beside] = space
                if beside in passable:
                    queue.append(beside)
    return came_from


@until_markers_change
def linked(state: State, power: str) -> dict[str, str]:
    """Every space that has a link, with the next space on the way home."""
    return search(state, power, open_spaces(state, power))


def has_link(state: State, power: str, space: str) -> bool:
    """P6.2: minors ignore links."""
    return power not in state.seat_of or space in linked(state, power)


def link_home(state: State, power: str, space: str) -> list[str]:
    """A shortest link, from the space to the home country. Empty if there is none."""
    toward_home = linked(state, power)
    path = []
    while space in toward_home:
        path.append(space)
        space = toward_home[space]
    return path


@until_markers_change
def army_range(state: State, power: str, origin: str) -> dict[str, str]:
    passable = open_spaces(state, power)
    if origin in passable and origin in linked(state, power):
        return linked(state, power)
    return search(state, origin, passable)


def fleet_range(state: State, origin: str) -> list[str]:
    """Every zone and coast that a fleet can sail to, nearest first."""
    rules = state.rules
    zones = list(rules.zones_off.get(origin, (origin,)))
    for zone in zones:
        for beside in rules.seas_beside[zone]:
            if beside not in zones and (state.canals or rules.passages.get((zone, beside)) != CANAL):
                zones.append(beside)
    return [place for zone in zones for place in (zone, *rules.berths_on[zone])]


def may_stop(state: State, power: str, place: str) -> bool:
    """P7.3, and P12.3 during a rising."""
    rules = state.rules
    area = space_of(place)
    if area == power:
        return True
    if place in rules.zones:
        return place not in rules.capes
    marker = state.marker(power, area)
    if place != area:
        return marker is not None and marker.established in rules.control
    if marker and (marker.kind in rules.control or (marker.kind == INFLUENCE and area in state.unrest)):
        return True
    rising = state.rising
    return (
        rising is not None
        and power in rising.powers
        and rules.areas[area].type == rising.empire
        and not controllers(state, area)
    )
