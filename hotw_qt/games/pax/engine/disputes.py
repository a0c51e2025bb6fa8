"""P9.2–P9.4 and P2.6: how a casus belli arises and ends, and how an area is settled by default."""

from collections.abc import Callable, Sequence

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.indexes import add_tension
from hotw_qt.games.pax.engine.markers import controllers, kind_held, left_beside
from hotw_qt.games.pax.engine.records import CasusBelli, Marker
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE, INTEREST, Phase
from hotw_qt.games.pax.engine.vocabulary import LossReason


def disputed_areas(state: State) -> list[str]:
    return sorted({claim.area for claim in state.casus_belli if claim.area})


def is_disputed(state: State, area: str) -> bool:
    return any(claim.area == area for claim in state.casus_belli)


def claims_held(state: State, player: str) -> list[CasusBelli]:
    """P6.4: the player's own, and those of the minors that it supports."""
    return [claim for claim in state.casus_belli if state.commander(claim.holder) == player]


def grant(
    state: State,
    holder: str,
    against: str,
    cause: str,
    context: Context,
    area: str = "",
    markers: tuple[str, ...] = (),
) -> None:
    holder, against = state.party(holder), state.party(against)
    commander = state.commander(holder)
    if holder == against or (commander and commander == state.commander(against)):
        return
    if not commander and state.phase > Phase.NEGOTIATION:  # P6.4: it would be dropped at once
        return
    claim = CasusBelli(state.casus_belli_count + 1, holder, against, cause, area, tuple(sorted(markers)))
    if all(other[1:] != claim[1:] for other in state.casus_belli):
        state.casus_belli += (claim,)
        state.casus_belli_count += 1
        context.tell(notes.CasusBelliGained(holder, against, cause, area))


def end_claims(state: State, ends: Callable[[CasusBelli], bool], context: Context) -> list[str]:
    """Returns the areas concerned, for the caller to settle."""
    ended = [claim for claim in state.casus_belli if ends(claim)]
    state.casus_belli = tuple(claim for claim in state.casus_belli if claim not in ended)
    for claim in ended:
        context.tell(notes.CasusBelliEnded(claim.holder, claim.against, claim.area))
    return sorted({claim.area for claim in ended if claim.area})


def end_and_settle(state: State, ends: Callable[[CasusBelli], bool], context: Context) -> None:
    for area in end_claims(state, ends, context):
        settle(state, area, context)


def lower_marker(
    state: State, power: str, area: str, kind: str, reason: LossReason, context: Context
) -> None:
    """Lowers a marker, or removes it if `kind` is empty, and ends every casus belli that it caused."""
    was = kind_held(state, power, area)
    state.set_marker(area, Marker(power, kind))
    context.tell(notes.MarkerLost(power, area, was, kind, reason))
    end_claims(state, lambda claim: claim.area == area and power in claim.markers, context)


def clear_area(state: State, area: str, reason: LossReason, context: Context) -> None:
    for marker in state.markers.get(area, ()):
        lower_marker(state, marker.power, area, "", reason, context)


def downgrade(
    state: State,
    power: str,
    area: str,
    kind: str,
    reason: LossReason,
    context: Context,
    by: Sequence[str] = (),
) -> None:
    """Lowers a marker through a conflict. That is blamed on those who forced it: by default, its rulers."""
    rank = state.rules.rank
    ranks_lost = rank[kind_held(state, power, area)] - rank[kind]
    blamed = max(by or rival_controllers(state, power, area) or [power], key=state.powers_in_order().index)
    lower_marker(state, power, area, kind, reason, context)
    add_tension(state, "downgrade", blamed, context, ranks_lost, area)


def rival_controllers(state: State, power: str, area: str) -> list[str]:
    return [other for other in controllers(state, area) if state.party(other) != state.party(power)]


def settle(state: State, area: str, context: Context) -> None:
    """Once an area is undisputed, rival control stays as a codominion and lesser markers give way."""
    rules, here = state.rules, state.markers.get(area, ())
    if len(here) < 2 or is_disputed(state, area):
        return
    for kind in (INFLUENCE, INTEREST):
        for marker in here:
            if marker.established != kind or state.great_war is not None:
                continue
            left_by = {
                rival: left_beside(rules, kind, kind_held(state, rival, area))
                for rival in rival_controllers(state, marker.power, area)
            }
            if (left := min(left_by.values(), key=rules.rank.__getitem__, default=kind)) != kind:
                forcers = [rival for rival in left_by if left_by[rival] == left]
                downgrade(state, marker.power, area, left, "displaced", context, forcers)
