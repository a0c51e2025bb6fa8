"""What colonies are worth in a war, and which of them an alliance could take or starve."""

from collections.abc import Container, Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.ambitions import award_swing
from hotw_qt.games.pax.ai.armies import odds, pounds_per_strength, surplus
from hotw_qt.games.pax.ai.foresight import soon_linked
from hotw_qt.games.pax.ai.navies import best_blockade, shut
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.engine import markers
from hotw_qt.games.pax.engine.administration import marker_income
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.terms import PROTECTORATE
from hotw_qt.games.pax.engine.units import forces, strength_at

_SURE_ENOUGH = 0.8


def control_pounds(outlook: Outlook, area: str, powers: list[str]) -> float:
    """What these powers' control of an area is worth."""
    rules = outlook.rules
    return add_up(
        max(0.0, outlook.marker_pounds(markers.as_listed(rules, marker.kind), area, marker.power))
        for marker in outlook.state.markers.get(area, ())
        if marker.kind in rules.control and marker.power in powers
    )


def conquest_pounds(outlook: Outlook, power: str, area: str, enemies: list[str]) -> float:
    """What the power gains by taking over the enemy's control of an area."""
    state, rules = outlook.state, outlook.rules
    if markers.kind_held(state, power, area) in rules.control:
        return 0.0
    pounds = max((control_pounds(outlook, area, [enemy]) for enemy in enemies), default=0.0)
    if has_link(state, power, area):
        return pounds
    if area not in soon_linked(state, power):
        return 0.0
    return max(0.0, pounds - marker_income(state, power, PROTECTORATE, area))  # it lies idle for a turn


def colonial_points(outlook: Outlook) -> float:
    """What the player's control markers are worth."""
    state = outlook.state
    powers = state.powers_of(outlook.player)
    colonies = sorted(area for power in powers for area in markers.controlled(state, power))
    return add_up(control_pounds(outlook, area, powers) for area in colonies) / outlook.divisor


def _landings(
    outlook: Outlook, front: Front, power: str, cut_off: list[str], navy: int, taken: Container[str]
) -> Iterator[tuple[str, str]]:
    """The enemy areas that one power has the armies to take, best first, of those not yet taken."""
    state, rules = outlook.state, outlook.rules
    stacks = [area for area, here in forces(state, power).items() if area == power or len(here) > 1]
    spare = (unit for area in stacks if area in rules.areas for unit in surplus(state, power, area))
    armies = sorted(rules.strength[unit.type] for unit in spare)
    prizes = front.enemy_land & front.enemy_places & forces(state, power).keys() if navy else set()
    if armies:
        reach = soon_linked(state, power) if navy else shut(front, rules.oceans).reach(power)
        prizes |= front.enemy_land.intersection(reach)
    for worth, area in sorted((-control_pounds(outlook, area, front.enemies), area) for area in prizes):
        present, defence = strength_at(state, area, front.allies), strength_at(state, area, front.enemies)
        is_shared = not present and not set(markers.controllers(state, area)) <= set(front.enemies)
        guard = sum(strength_at(state, port, front.enemies) for port in rules.berths[area]) if navy else 0
        if area in taken or is_shared or (present and not defence) or not worth:
            continue
        if guard and odds(rules, navy, guard).win < _SURE_ENOUGH:
            continue
        for army in (0, *armies):
            if odds(rules, present + army, 0 if area in cut_off else defence).win >= _SURE_ENOUGH:
                if army:
                    armies.remove(army)
                yield area, power
                break


def _conquests(outlook: Outlook, front: Front, cut_off: list[str], navy: int) -> dict[str, str]:
    """The enemy areas that an alliance would take, each with the power that would. Allies choose in turn.

    With a navy it commands the sea; without one it can only march.
    """
    taken: dict[str, str] = {}
    powers = filter(outlook.state.commander, front.allies)
    choosers = [_landings(outlook, front, power, cut_off, navy, taken) for power in powers]
    while choosers:
        if landing := next(chooser := choosers.pop(0), None):
            taken[landing[0]] = landing[1]
            choosers.append(chooser)
    return taken


def raid_points(
    outlook: Outlook, raiders: Front, victims: Front, navies: tuple[int, int]
) -> dict[str, float]:
    """By party: the points won and lost if the raiders' navy, the first, has its way."""
    state, rules = outlook.state, outlook.rules
    cut_off = best_blockade(victims, *navies) if navies[0] else []
    taken = _conquests(outlook, raiders, cut_off, navies[0])
    pounds = dict.fromkeys((*raiders.allies, *victims.allies), 0.0)
    counters = {power: markers.spare_markers(state, power, PROTECTORATE) for power in raiders.allies}
    after = state.copy() if taken else state
    for area, power in taken.items():
        for victim in markers.controllers(state, area):
            if victim in victims.allies:
                pounds[victim] -= control_pounds(outlook, area, [victim])
                after.set_marker(area, Marker(victim))
        if counters[power] > 0:
            counters[power] -= 1
            pounds[power] += conquest_pounds(outlook, power, area, victims.allies)
            after.set_marker(area, Marker(power, PROTECTORATE))
    for victim in victims.allies:
        # A colony whose garrison surrenders is lost, unless an army at home can take its place.
        bare = [area for area in cut_off if area not in taken and state.units_at(area, victim)]
        lost = max(0, len(bare) - len(state.units_at(victim, victim))) / max(1, len(bare))
        for area in bare:
            pounds[victim] -= lost * control_pounds(outlook, area, [victim])
            pounds[victim] -= strength_at(state, area, (victim,)) * pounds_per_strength(rules)
    points = dict.fromkeys(map(state.party, pounds), 0.0)
    for power, amount in pounds.items():
        points[state.party(power)] += outlook.points(state.party(power), amount)
    if taken and outlook.player in points:
        points[outlook.player] += award_swing(outlook, after, taken)
    return points
