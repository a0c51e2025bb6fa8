"""P9.1–P9.3: phase 6, in which pending markers are established and quarrels come to light."""

from itertools import permutations

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.disputes import clear_area, downgrade, grant, settle
from hotw_qt.games.pax.engine.garrisons import tidy_up
from hotw_qt.games.pax.engine.markers import controllers, left_beside, meeting
from hotw_qt.games.pax.engine.records import OVER_INFLUENCE, RIVAL_CONTROL, SPHERE, Marker
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import LESSER_REMOVED, MUTUAL_QUARREL, ONE_SIDED_QUARREL, OTTOMAN


def begin(state: State, context: Context) -> None:
    affronts = [
        area
        for area, here in state.markers.items()
        if any(stirs_the_ottomans(state, marker.power, marker.pending, area) for marker in here)
    ]  # before unrest can free the heartland
    for area in state.unrest:
        if area not in state.pacified:
            clear_area(state, area, "unrest", context)
    state.unrest = state.pacified = ()
    changed = sorted(area for area, here in state.markers.items() if any(marker.pending for marker in here))
    for area in changed:
        if area in affronts:
            state.risings_due = (OTTOMAN,)
        establish(state, area, context)
    for area in changed:
        settle(state, area, context)
    if state.great_war is None:
        tidy_up(state, context)


def is_new_control(state: State, marker: Marker) -> bool:
    return marker.pending in state.rules.control and marker.established not in state.rules.control


def stirs_the_ottomans(state: State, power: str, kind: str, area: str) -> bool:
    """P12.2: whether establishing this marker would. The heartland counts as it stands before phase 6."""
    rules = state.rules
    if kind not in rules.control or rules.areas[area].type != OTTOMAN or power in controllers(state, area):
        return False
    return not controllers(state, rules.ottoman_heartland)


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
        if marker.pending in rules.control and state.marker(marker.power, area):
            for holder in rules.spheres.get(area, ()):
                grant(state, holder, marker.power, SPHERE, context, area, (marker.power,))


def _quarrel(state: State, area: str, placed: Marker, foreign: Marker, context: Context) -> None:
    rules = state.rules
    lower, higher = sorted((placed, foreign), key=lambda marker: rules.rank[marker.kind])
    both = (lower.power, higher.power)
    if state.party(placed.power) == state.party(foreign.power) or not all(
        state.marker(p, area) for p in both
    ):
        return
    outcome = meeting(rules, placed.kind, foreign)
    if outcome == ONE_SIDED_QUARREL:
        grant(state, lower.power, higher.power, OVER_INFLUENCE, context, area, both)
    elif outcome == MUTUAL_QUARREL:
        grant(state, lower.power, higher.power, RIVAL_CONTROL, context, area, both)
        grant(state, higher.power, lower.power, RIVAL_CONTROL, context, area, both)
    elif outcome == LESSER_REMOVED and not _goes_when_settled(state, lower.kind, higher.kind):
        loser, winner = (foreign, placed) if lower.kind == higher.kind else (lower, higher)
        downgrade(state, loser.power, area, "", "displaced", context, [winner.power])


def _goes_when_settled(state: State, lower: str, higher: str) -> bool:
    """P2.6: then it waits for any dispute to end."""
    control = state.rules.control
    return higher in control and lower not in control and not left_beside(state.rules, lower, higher)
