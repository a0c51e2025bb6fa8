"""P9.1–P9.3: phase 6, in which pending markers are established and quarrels come to light."""

from itertools import permutations

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.disputes import clear_area, grant, settle
from hotw_qt.games.pax.engine.garrisons import tidy_up
from hotw_qt.games.pax.engine.markers import conflict, controllers
from hotw_qt.games.pax.engine.records import OVER_INFLUENCE, RIVAL_CONTROL, SPHERE, Marker
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import OTTOMAN


def begin(state: State, context: Context) -> None:
    rules = state.rules
    # Established control cannot change before this phase, so this is how the turn began.
    ottomans_are_free = not controllers(state, rules.ottoman_heartland)
    for area in state.unrest:
        if area not in state.pacified:
            clear_area(state, area, "unrest", context)
    state.unrest = state.pacified = ()
    changed = sorted(area for area, here in state.markers.items() if any(marker.pending for marker in here))
    for area in changed:
        is_seized = any(is_new_control(state, marker) for marker in state.markers[area])
        if is_seized and ottomans_are_free and rules.areas[area].type == OTTOMAN:
            state.risings_due = (OTTOMAN,)
        establish(state, area, context)
    for area in changed:
        settle(state, area, context)
    if state.great_war is None:
        tidy_up(state, context)


def is_new_control(state: State, marker: Marker) -> bool:
    return marker.pending in state.rules.control and marker.established not in state.rules.control


def establish(state: State, area: str, context: Context) -> None:
    rules, here = state.rules, state.markers[area]
    for marker in here:
        if marker.pending:
            state.set_marker(area, Marker(marker.power, marker.pending))
            context.tell(notes.MarkerEstablished(marker.power, marker.pending, area))
    for placed, foreign in permutations(here, 2):
        are_partners = placed.established in rules.control and foreign.established in rules.control
        if placed.pending and not are_partners:
            _quarrel(state, area, placed, foreign, context)
    for marker in here:
        if marker.pending in rules.control:
            for holder in rules.spheres.get(area, ()):
                grant(state, holder, marker.power, SPHERE, context, area, (marker.power,))


def _quarrel(state: State, area: str, placed: Marker, foreign: Marker, context: Context) -> None:
    lower, higher = sorted((placed, foreign), key=lambda marker: state.rules.rank[marker.kind])
    both = (lower.power, higher.power)
    match conflict(state.rules, placed.kind, foreign.kind, established=False):
        case "casus-belli":
            grant(state, lower.power, higher.power, OVER_INFLUENCE, context, area, both)
        case "mutual-casus-belli":
            grant(state, lower.power, higher.power, RIVAL_CONTROL, context, area, both)
            grant(state, higher.power, lower.power, RIVAL_CONTROL, context, area, both)
