"""Picking quarrels: for a war on a minor, or to make a leading rival give way before a stronger navy."""

from collections.abc import Iterator
from functools import lru_cache

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.arming import are_quarrels_known, claims_in_sight, war_points_once_armed
from hotw_qt.games.pax.ai.foresight import pending_in, sequel
from hotw_qt.games.pax.ai.navies import command
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.spoils import control_pounds
from hotw_qt.games.pax.engine import actions, markers
from hotw_qt.games.pax.engine.adjustment import is_new_control
from hotw_qt.games.pax.engine.moves import Place
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE, INTEREST

_OVERAWING = 0.3  # a chance of commanding the sea
_GIVES_WAY = 0.8  # the chance that a threatened rival withdraws
_RESILIENCE = 65.0  # points that a leader may make up, so that it is pressed beyond its lead
_WORTH_PRESSING, _WORTH_WATCHING = 0.25, 0.5  # the envy of a rival
_PRETEXTS_SAVED_FOR = 2


def _takers(state: State, area: str) -> list[str]:
    """The powers with new control pending there."""
    return [marker.power for marker in state.markers.get(area, ()) if is_new_control(state, marker)]


def _being_taken(state: State) -> list[str]:
    return sorted(area for area, here in state.markers.items() if any(marker.pending for marker in here))


def minors_ventures(state: State) -> list[str]:
    """The areas where a minor is taking control."""
    return [
        area
        for area in _being_taken(state)
        if any(state.party(power) not in state.players for power in _takers(state, area))
    ]


def _overawes(outlook: Outlook, holder: str, target: str) -> bool:
    navies = (outlook.strength([party], fleets=True) for party in (holder, target))
    return holder in outlook.state.players and command(outlook.rules, *navies) > _OVERAWING


def _stake(outlook: Outlook, power: str, area: str) -> float:
    """The points that the power would lose by withdrawing to an interest."""
    pounds = control_pounds(outlook, area, [power]) - outlook.marker_pounds(INTEREST, area, power)
    return outlook.points(outlook.state.party(power), max(0.0, pounds))


@lru_cache(maxsize=8)
def _lead_to_take(outlook: Outlook, rival: str) -> float:
    """What is left of its lead, if it gives way wherever a stronger navy already has a quarrel with it."""
    state = outlook.state
    threatened = add_up(
        _stake(outlook, power, area)
        for area in _being_taken(state)
        for power in _takers(state, area)
        if state.party(power) == rival
        and any(
            target == rival and _overawes(outlook, holder, rival)
            for holder, target in pending_in(state, area).claims
        )
    )
    next_best = max(points for other, points in outlook.prospects.items() if other != rival)
    return max(0.0, outlook.prospects[rival] - threatened - next_best + _RESILIENCE)


def _quarrel_points(outlook: Outlook, power: str, area: str) -> float:
    """What it is worth to gain a casus belli over the power's new control of the area."""
    state, player, rival = outlook.state, outlook.player, outlook.state.party(power)
    if rival not in state.players:  # a minor cannot give way, and one casus belli is enough
        is_new = (player, rival) not in claims_in_sight(outlook)
        return max(0.0, war_points_once_armed(outlook, rival)) if is_new else 0.0
    if outlook.envy(rival) < _WORTH_PRESSING or (player, rival) in pending_in(state, area).claims:
        return 0.0
    harm = min(_stake(outlook, power, area), _lead_to_take(outlook, rival))
    is_credible = harm > 0 and war_points_once_armed(outlook, rival) > 0
    return _GIVES_WAY * outlook.envy(rival) * harm if is_credible else 0.0


def points_for_contesting(outlook: Outlook, area: str) -> float:
    """What the quarrels would be worth, if the player claimed an area that others are taking."""
    return add_up(_quarrel_points(outlook, power, area) for power in _takers(outlook.state, area))


def pretexts(outlook: Outlook) -> Iterator[Idea]:
    """Influence against a rival's new control, placed for the casus belli that it gives."""
    state, name, player = outlook.state, outlook.rules.name, outlook.player
    for area in _being_taken(state):
        takers = [power for power in _takers(state, area) if state.party(power) != player]
        if not takers or actions.marker_refusal(state, player, INFLUENCE, area):
            continue
        cost = markers.price(state, player, INFLUENCE, area)
        tension, claims = sequel(state, player, INFLUENCE, area)
        for power in takers if cost <= state.treasury[player] else ():
            rival = state.party(power)
            gain = _quarrel_points(outlook, power, area) if (player, rival) in claims else 0.0
            if gain and (points := gain - cost / outlook.divisor - outlook.tension_cost(max(0, tension))) > 0:
                reason = f"costs £{cost}, and gives you a casus belli against {name(rival)}, "
                reason += "which must then withdraw or risk a war" if rival in state.players else "for a war"
                urgency = points * outlook.divisor / (cost + 1)
                yield Idea(Place(player, INFLUENCE, area), points, reason, area, urgency)


def war_chest(outlook: Outlook) -> int:
    """The pounds to keep for pretexts, until a leading rival with a weaker navy has had its first go."""
    state, player = outlook.state, outlook.player
    if are_quarrels_known(state) or markers.spare_markers(state, player, INFLUENCE) <= 0:
        return 0
    to_come = state.order[state.order.index(player) + 1 :]
    if any(_overawes(outlook, player, rival) and outlook.envy(rival) > _WORTH_WATCHING for rival in to_come):
        return _PRETEXTS_SAVED_FOR * outlook.rules.marker_types[INFLUENCE].cost
    return 0
