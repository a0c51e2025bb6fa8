"""The awards: what a change does to everybody's, and which areas lead towards the player's own."""

import math
from collections import deque
from collections.abc import Collection
from functools import lru_cache

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.forecast import staying_power
from hotw_qt.games.pax.ai.foresight import Control, board_of, control_on
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.engine import markers
from hotw_qt.games.pax.engine.awards import TESTS
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE, OPEN_TO_CONTROL, POSSESSION, Award

_MOST_STEPS = 4
_STEP_SUCCEEDS = 0.8  # the chance of each further area that an award needs
_DANGEROUS = 0.25  # the envy of a rival whose awards are worth blocking in advance


def deed_points(outlook: Outlook, test: str) -> int:
    awards = outlook.rules.awards.values()
    return sum(award.vp for award in awards if award.test == test and award.power in ("", outlook.player))


def _open_to(state: State, player: str) -> list[Award]:
    return [
        award
        for award in state.rules.awards.values()
        if award.timing == "end" and (not award.power or state.party(award.power) == player)
    ]


def _swing(outlook: Outlook, after: State, awards: list[Award]) -> float:
    state, points = outlook.state, 0.0
    for award in awards:
        for player in state.players if award.timing == "end" else ():
            weight = 1.0 if player == outlook.player else -outlook.envy(player)
            if weight and state.party(award.power) in ("", player):
                test = TESTS[award.test]
                points += weight * award.vp * (test(after, player, award) - test(state, player, award))
    return points * staying_power(outlook.turns)


def award_swing(outlook: Outlook, after: State, areas: Collection[str] = ()) -> float:
    """The points that a change in these areas, or in units and treaties, gains in awards and denies."""
    awards = outlook.rules.awards.values()
    return _swing(
        outlook, after, [each for each in awards if not each.areas or not set(areas).isdisjoint(each.areas)]
    )


def control_swing(outlook: Outlook, power: str, kind: str, area: str) -> float:
    """The same for one new marker. Chains are left to `coveted`, since a marker breaks nobody's."""
    awards = [each for each in outlook.rules.awards.values() if not each.starts and area in each.areas]
    if not awards:
        return 0.0
    after = outlook.state.copy()
    after.set_marker(area, Marker(power, kind))
    return _swing(outlook, after, awards)


def _shortest_chain(state: State, award: Award, held: set[str], vacant: set[str]) -> list[str]:
    """The fewest vacant areas that would join the award's two ends."""
    queue = deque((area, [area] if area in vacant else []) for area in sorted(award.starts & (held | vacant)))
    queue, seen = deque(sorted(queue, key=lambda path: len(path[1]))), set()
    while queue:
        area, lacking = queue.popleft()
        if area in award.finishes or len(lacking) > _MOST_STEPS:
            return lacking
        if area not in seen:
            seen.add(area)
            for beside in state.rules.borders[area]:
                if beside in held:
                    queue.appendleft((beside, lacking))
                elif beside in vacant:
                    queue.append((beside, [*lacking, beside]))
    return []


def _steps(state: State, player: str, award: Award) -> tuple[list[str], int]:
    """The areas that might lead to an award, and how many of them it needs."""
    rules = state.rules
    rulers = {
        area: {state.party(each.power) for each in state.markers.get(area, ()) if each.kind in rules.control}
        for area in award.areas
    }
    held = {area for area in rulers if player in rulers[area]}
    vacant = [area for area in rulers if not rulers[area]]
    if award.starts:
        is_open = {
            area for area in vacant if rules.areas[area].type in OPEN_TO_CONTROL or area in state.unrest
        }
        chain = _shortest_chain(state, award, held, is_open)
        return chain, len(chain)
    foreign = [area for area in rulers if rulers[area] - {player}]
    return (foreign, len(foreign)) if foreign else (vacant, award.amount - len(held))


def _would_win(state: State, player: str, award: Award, areas: list[str]) -> bool:
    trial = state.copy()
    for area in areas:
        for power in markers.controllers(state, area):
            trial.set_marker(area, Marker(power))
        trial.set_marker(area, Marker(player, POSSESSION))
    return TESTS[award.test](trial, player, award)


@lru_cache(maxsize=512)
def _wanted(
    rules: Rules, players: tuple[str, ...], control: Control, unrest: tuple[str, ...], player: str
) -> dict[str, float]:
    board, points = board_of(rules, players, control), dict[str, float]()
    board.unrest = unrest
    for award in _open_to(board, player):
        areas, needed = _steps(board, player, award)
        if award.vp > 0 and 0 < needed <= _MOST_STEPS and _would_win(board, player, award, areas[:needed]):
            worth = award.vp / needed * math.prod([_STEP_SUCCEEDS] * (needed - 1))
            for area in areas:
                points[area] = points.get(area, 0.0) + worth
    return points


def coveted(outlook: Outlook) -> dict[str, float]:
    """By area: the points that control of it is worth as a step to an award, or in barring a rival's."""
    state, points, control = outlook.state, dict[str, float](), control_on(outlook.state)
    for player in state.players:
        weight = 1.0 if player == outlook.player else outlook.envy(player)
        if weight >= _DANGEROUS:
            for area, worth in _wanted(state.rules, state.players, control, state.unrest, player).items():
                points[area] = points.get(area, 0.0) + weight * worth * staying_power(outlook.turns)
    return points


def canal_prize(outlook: Outlook) -> float:
    """The pounds to be had by staking a claim to the first canal. A rival's new claim makes it a race."""
    state, rules = outlook.state, outlook.rules
    staked = [
        marker
        for site in rules.canal_sites
        for marker in state.markers.get(site, ())
        if marker.power in state.seat_of and rules.rank[marker.kind] >= rules.rank[INFLUENCE]
    ]
    is_too_late = any(rules.rank[marker.established] >= rules.rank[INFLUENCE] for marker in staked)
    if state.canals or not outlook.turns or is_too_late:
        return 0.0
    if any(state.party(marker.power) == outlook.player for marker in staked):
        return 0.0
    return max(0.0, canal_points(outlook) * outlook.divisor) / (1 + len(staked))


def canal_points(outlook: Outlook) -> float:
    """For building the first canal, which also denies it to everybody else."""
    award, players = deed_points(outlook, "first-canal"), outlook.state.players
    denied = add_up(map(outlook.envy, players)) * award / len(players)
    return award + denied - outlook.rules.constants.canal_cost / outlook.divisor
