"""P2: status markers, their counters and prices, and where they may go."""

from collections import Counter

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.indexes import add_resentment
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State, until_markers_change
from hotw_qt.games.pax.engine.terms import (
    ALLOWED,
    FORBIDDEN,
    HOME,
    INTEREST,
    LESSER_REMOVED,
    OPEN_TO_CONTROL,
    POSSESSION,
    PROTECTORATE,
)


@until_markers_change
def holdings(state: State, power: str) -> dict[str, Marker]:
    """The power's markers, by area in order."""
    found = {area: marker for area, here in state.markers.items() for marker in here if marker.power == power}
    return dict(sorted(found.items()))


@until_markers_change
def controlled(state: State, power: str) -> frozenset[str]:
    """The areas under the power's established control."""
    control = state.rules.control
    return frozenset(area for area, marker in holdings(state, power).items() if marker.established in control)


def controllers(state: State, area: str) -> list[str]:
    return [
        marker.power for marker in state.markers.get(area, ()) if marker.established in state.rules.control
    ]


def kind_held(state: State, power: str, area: str) -> str:
    marker = state.marker(power, area)
    return marker.kind if marker else ""


@until_markers_change
def _counters_in_use(state: State, power: str) -> Counter[str]:
    types = state.rules.marker_types
    used: Counter[str] = Counter()
    for marker in holdings(state, power).values():
        used.update({types[kind].counter for kind in (marker.established, marker.pending) if kind})
    return used


def spare_markers(state: State, power: str, kind: str) -> int:
    counter = state.rules.marker_types[kind].counter
    limit: int = state.rules.limits[power][counter]
    return limit - _counters_in_use(state, power)[counter]


def counter_refusal(state: State, power: str, kind: str, area: str) -> str | None:
    """P2.1, P2.2: within one column of counter_limits, a change needs no second counter."""
    types = state.rules.marker_types
    held = kind_held(state, power, area)
    if (held and types[held].counter == types[kind].counter) or spare_markers(state, power, kind) > 0:
        return None
    return f"{state.rules.name(power)} has no {kind} counter left."


def price(state: State, power: str, kind: str, area: str) -> int:
    """P2.2: an upgrade costs the difference."""
    types = state.rules.marker_types
    held = kind_held(state, power, area)
    return max(0, types[kind].cost - (types[held].cost if held else 0))


def as_listed(rules: Rules, kind: str) -> str:
    """P2.3: a state or a dominion counts as a possession."""
    return POSSESSION if kind in rules.self_governing else kind


def conflict(rules: Rules, placed: str, foreign: str, *, established: bool) -> str:
    return rules.conflicts[as_listed(rules, placed), as_listed(rules, foreign)][0 if established else 1]


def meeting(rules: Rules, placed: str, foreign: Marker) -> str:
    """P9.2: what comes of establishing a marker beside a rival's."""
    outcome = conflict(rules, placed, foreign.kind, established=not foreign.pending)
    # One's own protectorate may always be upgraded, so even a forbidden pair can meet.
    return conflict(rules, placed, foreign.kind, established=False) if outcome == FORBIDDEN else outcome


def left_beside(rules: Rules, lesser: str, control: str) -> str:
    """P2.6, P9.4: what is left of an interest or influence beside a rival's undisputed control."""
    outcome = meeting(rules, control, Marker("", lesser))
    if outcome == ALLOWED:
        return lesser
    return "" if lesser == INTEREST or outcome == LESSER_REMOVED else left_beside(rules, INTEREST, control)


def partner_refusal(state: State, power: str, area: str) -> str | None:
    """P1.3: two powers of one player may not both control an area."""
    for other in state.markers.get(area, ()):
        is_partner = other.power != power and state.party(other.power) == state.party(power)
        if is_partner and other.kind in state.rules.control:
            name = state.rules.name
            return f"{name(power)} and {name(other.power)} may not both control {name(area)}."
    return None


def opening_event(state: State, power: str, area: str) -> str:
    """P4.3: the event, if any, that still lets the power place control here."""
    rules = state.rules
    for event in map(rules.events.__getitem__, state.events):
        opens = event.effect == "open-areas" and event.power == power and state.effects.get(event.id)
        if opens and area in rules.groups.get(event.group, ()):
            return event.id
    return ""


def is_open_to_control(state: State, power: str, area: str) -> bool:
    """P2.3, without the help of an event."""
    rules = state.rules
    return (
        rules.areas[area].type in OPEN_TO_CONTROL
        or area in state.unrest
        or kind_held(state, power, area) in rules.control
    )


def placement_refusal(state: State, power: str, kind: str, area: str) -> str | None:
    """All of P2. Money, links and armies are for the caller."""
    rules, name = state.rules, state.rules.name
    if rules.areas[area].type == HOME:
        return "Home countries take no markers."
    own = state.marker(power, area) or Marker(power)
    if rules.rank[kind] <= rules.rank[own.kind]:
        return f"The {own.kind} of {name(power)} in {name(area)} already ranks at least as high."
    if kind in rules.self_governing:
        reason = _self_government_refusal(state, own, kind, area)
    elif own.established == PROTECTORATE:
        reason = None
    else:
        reason = _rivalry_refusal(state, power, kind, area)
    return reason or counter_refusal(state, power, kind, area)


def _self_government_refusal(state: State, own: Marker, kind: str, area: str) -> str | None:
    """P2.4"""
    name = state.rules.name
    if (kind, own.power, area) not in state.rules.grants:
        return f"{name(own.power)} cannot make {name(area)} a {kind}."
    if own.established != POSSESSION:
        return f"A {kind} replaces only an established possession."
    if len(controllers(state, area)) > 1:
        return f"A {kind} cannot be part of a codominion."
    return None


def _rivalry_refusal(state: State, power: str, kind: str, area: str) -> str | None:
    """P2.3"""
    rules, name = state.rules, state.rules.name
    for other in state.markers.get(area, ()):
        if state.party(other.power) == state.party(power):
            continue
        for foreign, established in ((other.established, True), (other.pending, False)):
            if foreign and conflict(rules, kind, foreign, established=established) == FORBIDDEN:
                return f"The {foreign} of {name(other.power)} in {name(area)} bars any foreign {kind}."
    if kind not in rules.control:
        return None
    if not (is_open_to_control(state, power, area) or opening_event(state, power, area)):
        return f"{name(area)} can be controlled only when it is in unrest, or an event allows it."
    return partner_refusal(state, power, area)


def resentment_of(rules: Rules, kind: str, area: str) -> tuple[int, int]:
    """On placement, and each turn."""
    area_type = rules.areas[area].type
    return rules.resentment.get((area_type, kind)) or rules.resentment.get(
        (area_type, as_listed(rules, kind)), (0, 0)
    )


def placement_resentment(state: State, power: str, kind: str, area: str) -> int:
    """P12.1: an upgrade adds the difference."""
    before = resentment_of(state.rules, kind_held(state, power, area), area)[0]
    return max(0, resentment_of(state.rules, kind, area)[0] - before)


def place_pending(state: State, power: str, kind: str, area: str, cost: int, context: Context) -> None:
    if kind in state.rules.control and not is_open_to_control(state, power, area):
        state.effects[opening_event(state, power, area)] -= 1
    resentment = placement_resentment(state, power, kind, area)
    own = state.marker(power, area) or Marker(power)
    state.set_marker(area, own._replace(pending=kind))
    context.tell(notes.MarkerPlaced(power, kind, area, cost))
    add_resentment(state, resentment, power, context, area)


def fail_pending(state: State, power: str, area: str, context: Context) -> None:
    """P2.2: the old marker stays."""
    marker = state.marker(power, area)
    if marker and marker.pending:
        state.set_marker(area, marker._replace(pending=""))
        context.tell(notes.MarkerFailed(power, marker.pending, area))
