"""Moving and fighting in a war between powers."""

from collections.abc import Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.armies import at_risk, odds, pounds_per_strength, surplus
from hotw_qt.games.pax.ai.diplomacy import either
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.strategy import control_pounds
from hotw_qt.games.pax.engine import campaign, markers
from hotw_qt.games.pax.engine.combat import ways_to_lose
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.units import forces, strength_at

_FLEETS_FIRST = 10_000.0  # an urgency: they open the armies' routes
_MOST_STACKS = 4
WORTH_MOVING = 2.0  # pounds
_SEA_LANE = 30.0  # pounds, for clearing any water of the enemy


def _prize(outlook: Outlook, front: Front, area: str) -> float:
    """The pounds that hang on holding an area alone when the war ends."""
    return control_pounds(outlook, area, [*front.allies, *front.enemies])


def battle_pounds(outlook: Outlook, stake: float, attack: int, defence: int) -> float:
    chance = odds(outlook.rules, attack, defence)
    return at_risk(outlook, stake, chance.win) - chance.loss * pounds_per_strength(outlook.rules)


def _army_moves(outlook: Outlook, front: Front, power: str) -> Iterator[Idea]:
    state, rules = outlook.state, outlook.rules
    # Codominions with neutrals are left alone: entering one gives them a casus belli.
    targets = {
        area
        for area in (front.enemy_land - front.allied_places) | front.enemy_places
        if area in front.friendly_land or set(markers.controllers(state, area)) <= set(front.enemies)
    }
    stacks = [
        (area, spare)
        for area, here in forces(state, power).items()
        if area in rules.areas and area not in front.enemy_places and (area == power or len(here) > 1)
        if (spare := [unit.type for unit in surplus(state, power, area)])
    ]
    stacks.sort(key=lambda stack: -sum(map(rules.strength.__getitem__, stack[1])))
    for origin, spare in stacks[:_MOST_STACKS]:
        for area in sorted(targets.intersection(front.reach(origin))):
            stake, defence = _prize(outlook, front, area), strength_at(state, area, front.enemies)
            present = strength_at(state, area, front.allies)
            now = max(0.0, battle_pounds(outlook, stake, present, defence))
            for types in dict.fromkeys([*((kind,) for kind in spare), tuple(spare[-2:])]):
                sent = sum(rules.strength[kind] for kind in types)
                pounds = battle_pounds(outlook, stake, present + sent, defence) - now - sent
                if pounds > WORTH_MOVING:
                    chance = odds(rules, present + sent, defence).win
                    reason = (
                        f"{chance:.0%} to win {rules.name(area)}, {present + sent} against {defence}, "
                        f"with £{stake:.0f} at stake"
                    )
                    yield Idea(MoveUnits(power, types, origin, area), pounds / outlook.divisor, reason, area)


class SeaStakes:
    """What holding a zone is worth, by the enemy armies that it cuts off and the allies that it supplies."""

    def __init__(self, outlook: Outlook, side: int) -> None:
        self._outlook = outlook
        self._ours, self._theirs = Front(outlook.state, side), Front(outlook.state, 1 - side)

    def pounds(self, zone: str) -> float:
        return self.blockading(zone) + self.relieving(zone)

    def blockading(self, zone: str) -> float:
        return self._swing(self._theirs, zone) if zone in self._outlook.rules.zones else 0.0

    def relieving(self, zone: str) -> float:
        is_blockaded = zone in self._outlook.rules.zones and zone in self._ours.enemy_places
        return self._swing(self._ours, zone) if is_blockaded else 0.0

    def _swing(self, front: Front, zone: str) -> float:
        supplied, blockaded = (
            front.with_zone(zone, is_open=is_open).unsupplied() for is_open in (True, False)
        )
        return add_up(_prize(self._outlook, front, area) for area in blockaded if area not in supplied)


def _fleet_moves(outlook: Outlook, front: Front, powers: list[str]) -> Iterator[Idea]:
    """Gathers every fleet in the one zone that matters most, if they can hold it together."""
    state, rules = outlook.state, outlook.rules
    squadrons = [
        (power, place, types, front.reach(place))
        for power in powers
        for place, here in forces(state, power).items()
        if place not in rules.areas and (types := tuple(unit.type for unit in here if not unit.moved))
    ]
    if not squadrons:
        return
    hostile = [power for power in front.enemies if state.commander(power)]
    afloat = sum(
        strength_at(state, place, hostile) for place in front.enemy_places if place not in rules.areas
    )
    plans = []
    stakes = SeaStakes(outlook, state.agenda[-1].number)
    for zone in rules.oceans:
        coming = [each for each in squadrons if zone in each[3]]
        ours = strength_at(state, zone, front.allies) + sum(
            rules.strength[kind] for each in coming for kind in each[2]
        )
        there = strength_at(state, zone, front.enemies)
        theirs = there or afloat
        if not ours or not (there or ours * outlook.boldness >= theirs):
            continue
        pounds = battle_pounds(outlook, stakes.pounds(zone) + (_SEA_LANE if there else 0.0), ours, theirs)
        if pounds > 0:
            plans.append((pounds, zone, ours, theirs))
    if plans:
        pounds, zone, ours, theirs = max(plans)
        reason = (
            f"gathers a fleet of {ours} against {theirs}, to command the routes through {rules.name(zone)}"
        )
        for power, place, types, reach in squadrons:
            if zone in reach:
                yield Idea(
                    MoveUnits(power, types, place, zone),
                    pounds / outlook.divisor,
                    reason,
                    zone,
                    _FLEETS_FIRST,
                )


def manoeuvres(outlook: Outlook) -> Iterator[Idea]:
    step = outlook.state.agenda[-1]
    front, powers = Front(outlook.state, step.number), campaign.commanded(outlook.state, step)
    yield from _fleet_moves(outlook, front, powers)
    for power in powers:
        yield from _army_moves(outlook, front, power)


def attack(outlook: Outlook) -> list[Idea]:
    state, rules = outlook.state, outlook.rules
    step = state.agenda[-1]
    front, battle = Front(state, step.number), campaign.war_battle(state, step.place, step.number)
    if step.place in rules.areas:
        stake = risked = _prize(outlook, front, step.place) / 2  # a stand-off leaves the markers as they are
    else:  # a stand-off blockades both sides, and the attacker's armies are the next to need supply
        stakes = SeaStakes(outlook, step.number)
        stake, risked = stakes.relieving(step.place) + _SEA_LANE, stakes.blockading(step.place) + _SEA_LANE
    chance = odds(rules, battle.attack, battle.defence)
    disaster = risked * sum(
        outcome.attacker_loss == battle.attack or outcome.result == "ar" for outcome in battle.outcomes()
    )
    pounds = at_risk(outlook, stake, chance.win) * outlook.boldness - disaster / len(rules.faces) / 2
    pounds += (chance.kill - chance.loss) * pounds_per_strength(rules)
    reason = (
        f"{chance.win:.0%} to win; you expect to lose strength {chance.loss:.1f}, "
        f"and the enemy {chance.kill:.1f}"
    )
    return either(pounds / outlook.divisor, reason, space_of(step.place))


def losses(outlook: Outlook) -> Iterator[Idea]:
    """Keeps the most strength, and then the most counters, which make the cheapest garrisons."""
    step, rules = outlook.state.agenda[-1], outlook.rules
    for move, left in ways_to_lose(outlook.state, step).items():
        strength = sum(rules.strength[kind] for kind in left)
        reason = f"leaves strength {strength} in {len(left)} counter{'' if len(left) == 1 else 's'}"
        yield Idea(move, 0.0, reason, space_of(step.place), strength + len(left) / (strength + 1))
