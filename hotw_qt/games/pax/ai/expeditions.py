"""Fighting a rising: invading its empire, meeting its host, and keeping the foothold that saves markers."""

import math
from collections.abc import Iterator
from itertools import combinations

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.armies import Reserves, odds, pounds_per_strength, surplus
from hotw_qt.games.pax.ai.diplomacy import either
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.tactics import WORTH_MOVING, battle_pounds
from hotw_qt.games.pax.engine import markers, risings
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.terms import PROTECTORATE
from hotw_qt.games.pax.engine.units import strength_at

# Of the danger from the host, with a weaker garrison for it to attack in every round to come, or in some.
_SHELTERED, _PARTLY_SHELTERED = 0.1, 0.7
_MOST_LANDINGS = 3  # areas weighed as footholds


def _host_wins(outlook: Outlook, area: str, garrison: int) -> float:
    rising = outlook.state.rising
    assert rising
    return (
        odds(outlook.rules, rising.host + outlook.rules.areas[area].strength, garrison).win
        if rising.host
        else 0.0
    )


def _danger(outlook: Outlook, area: str, garrison: int) -> float:
    """The chance of losing a new conquest to the host, which attacks the weakest garrison first."""
    state = outlook.state
    others = (
        strength_at(state, each, outlook.rules.powers) for each in risings.empire_areas(state) if each != area
    )
    weaker = sum(0 < other < garrison for other in others)
    attacks = outlook.rules.constants.rising_rounds - risings.round_in_hand(state) + 1
    exposure = _SHELTERED if weaker >= attacks else _PARTLY_SHELTERED if weaker else 1.0
    return exposure * _host_wins(outlook, area, garrison)


def expeditions(outlook: Outlook) -> Iterator[Idea]:
    yield from _campaigns(outlook)
    if outlook.state.agenda[-1].number == outlook.rules.constants.rising_rounds:
        for power in outlook.state.powers_of(outlook.player):
            yield from _footholds(outlook, power)


def _foothold_chance(outlook: Outlook, armies: dict[str, int]) -> float:
    """That some army outlasts the last round, in which the host attacks only one area."""
    state, rules = outlook.state, outlook.rules
    beaten = {
        area: 0.0
        if markers.controllers(state, area)
        else 1 - odds(rules, force, rules.areas[area].strength).win
        for area, force in armies.items()
    }
    last_stand_fails = add_up(
        (1 - beaten[area])
        * math.prod(beaten[other] for other in armies if other != area)
        * _host_wins(outlook, area, force)
        for area, force in armies.items()
    )
    return 1 - math.prod(beaten.values()) - last_stand_fails


def _footholds(outlook: Outlook, power: str) -> Iterator[Idea]:
    """P12.3: every marker in the empire is lost unless an army remains. Two small ones often do."""
    state, rules, empire = outlook.state, outlook.rules, risings.empire_areas(outlook.state)
    armies = {area: strength_at(state, area, rules.powers) for area in empire if area in state.units}
    stake = outlook.stake_in(empire)
    if stake <= 0:
        return
    vacant = [
        area
        for area in empire
        if area in linked(state, power) and area not in armies and not markers.controllers(state, area)
    ]
    areas = sorted(vacant, key=lambda area: (rules.areas[area].strength, area))[:_MOST_LANDINGS]
    ready = [(army, origin) for army, origin in Reserves(outlook, power).ready if origin not in empire]
    sources = [source for army in rules.army_types for source in [e for e in ready if e[0] == army][:2]]
    landings = [(index, area) for index in range(len(sources)) for area in areas]
    pairs = [(one, two) for one, two in combinations(landings, 2) if one[0] != two[0] and one[1] != two[1]]
    now = _foothold_chance(outlook, armies)
    for plan in [*((landing,) for landing in landings), *pairs]:
        sent = {area: rules.strength[sources[index][0]] for index, area in plan}
        chance = _foothold_chance(outlook, armies | sent)
        lost = min(sent.values()) + add_up(
            odds(rules, force, rules.areas[area].strength).loss for area, force in sent.items()
        )
        if (pounds := (chance - now) * stake - lost * pounds_per_strength(rules)) > WORTH_MOVING:
            (army, origin), area = sources[plan[0][0]], plan[0][1]
            reason = (
                f"your markers in the empire are lost unless an army remains there; "
                f"{'this landing raises' if len(plan) == 1 else 'two landings raise'} "
                f"the chance from {now:.0%} to {chance:.0%}"
            )
            yield Idea(MoveUnits(power, (army,), origin, area), pounds / outlook.divisor, reason, area)


def _campaigns(outlook: Outlook) -> Iterator[Idea]:
    """Invades what the treasury can pay to protect, and reinforces what the host will attack next."""
    state, rules, rising = outlook.state, outlook.rules, outlook.state.rising
    assert rising
    empire = risings.empire_areas(state)
    for power in state.powers_of(outlook.player):
        spare = [unit.type for unit in surplus(state, power, power)]
        invading = [
            area for area in empire if state.units_at(area, power) and not markers.controllers(state, area)
        ]
        funds = state.treasury[outlook.player] - sum(
            markers.price(state, power, PROTECTORATE, area) for area in invading
        )
        has_counter = markers.spare_markers(state, power, PROTECTORATE) > len(invading)
        for area in filter(linked(state, power).__contains__, empire if spare else ()):
            held, cost = (
                markers.kind_held(state, power, area),
                markers.price(state, power, PROTECTORATE, area),
            )
            present = strength_at(state, area, rules.powers)
            largest = (tuple(spare[-count:]) for count in range(2, len(spare) + 1))
            for types in dict.fromkeys([*((kind,) for kind in spare), *largest]):
                sent = sum(rules.strength[kind] for kind in types)
                if held in rules.control and area == risings.host_target(state):
                    safer = _host_wins(outlook, area, present) - _host_wins(outlook, area, present + sent)
                    pounds = safer * outlook.marker_pounds(held, area) - sent * pounds_per_strength(rules)
                    reason = f"cuts the host's chance of taking {rules.name(area)} by {safer:.0%}"
                elif not present and not markers.controllers(state, area) and cost <= funds and has_counter:
                    stake = outlook.marker_pounds(PROTECTORATE, area) * (1 - _danger(outlook, area, sent))
                    stake -= outlook.marker_pounds(held, area) + cost
                    pounds = battle_pounds(outlook, stake, sent, rules.areas[area].strength) - sent
                    chance = odds(rules, sent, rules.areas[area].strength).win
                    reason = (
                        f"{chance:.0%} to win {rules.name(area)}, where a protectorate would cost £{cost}"
                    )
                else:
                    continue
                if pounds > WORTH_MOVING:
                    yield Idea(MoveUnits(power, types, power, area), pounds / outlook.divisor, reason, area)


def protect(outlook: Outlook) -> list[Idea]:
    state = outlook.state
    step = state.agenda[-1]
    area, cost = step.place, markers.price(state, step.power, PROTECTORATE, step.place)
    danger = _danger(outlook, area, strength_at(state, area, outlook.rules.powers))
    held = markers.kind_held(state, step.power, area)
    pounds = (outlook.marker_pounds(PROTECTORATE, area) - outlook.marker_pounds(held, area)) * (1 - danger)
    reason = (
        f"costs £{cost} and should return £{pounds:.0f}, "
        f"allowing for a {danger:.0%} chance that the host takes it"
    )
    return either((pounds - cost) / outlook.divisor, reason, area)
