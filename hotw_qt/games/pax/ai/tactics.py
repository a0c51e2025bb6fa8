"""Moving and fighting in a war between powers."""

from collections.abc import Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.ambitions import coveted
from hotw_qt.games.pax.ai.armies import at_risk, odds, pounds_per_strength, surplus
from hotw_qt.games.pax.ai.diplomacy import either
from hotw_qt.games.pax.ai.navies import Admiral, command, shut
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.spoils import conquest_pounds, control_pounds
from hotw_qt.games.pax.engine import campaign, markers
from hotw_qt.games.pax.engine.combat import ways_to_lose
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.terms import PROTECTORATE, space_of
from hotw_qt.games.pax.engine.units import forces, strength_at, total_strength
from hotw_qt.games.pax.engine.war import is_last_round

_FLEETS_FIRST = 10_000.0  # an urgency: they open the armies' routes
_MOST_STACKS = 4
_LOYALTY = 0.3  # of an ally's colony, that counts as one's own
_STARVES = 0.7  # the chance that a blockade is made, and lasts until the army surrenders
WORTH_MOVING = 2.0  # pounds


def _prize(outlook: Outlook, front: Front, area: str, power: str = "") -> float:
    """The pounds that hang on a power, by default the player's own, holding an area when the war ends."""
    state, player, taker = outlook.state, outlook.player, power or outlook.player
    held = add_up(
        (abs(outlook.share(power)) if power in front.enemies else max(_LOYALTY, outlook.share(power)))
        * control_pounds(outlook, area, [power])
        for power in markers.controllers(state, area)
        if power in front.allies or power in front.enemies
    )
    can_keep = state.party(taker) == player and markers.spare_markers(state, taker, PROTECTORATE) > 0
    return held + (conquest_pounds(outlook, taker, area, front.enemies) if can_keep else 0.0)


def _chance_of_a_blockade(outlook: Outlook, front: Front) -> float:
    """That the enemy's navy cuts off an army sent overseas, and has the time to starve it."""
    state, rules = outlook.state, outlook.rules
    ours, theirs = (
        sum(total_strength(state, power, fleets=True) for power in filter(state.commander, side))
        for side in (front.allies, front.enemies)
    )
    return 0.0 if is_last_round(state, state.wars[0]) else command(rules, theirs, ours)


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
    targets.difference_update(_doomed(outlook, front))
    stacks = [
        (area, spare)
        for area, here in forces(state, power).items()
        if area in rules.areas and area not in front.enemy_places and (area == power or len(here) > 1)
        if (spare := [unit.type for unit in surplus(state, power, area)])
    ]
    stacks.sort(key=lambda stack: -sum(map(rules.strength.__getitem__, stack[1])))
    awards = coveted(outlook) if stacks else {}
    blockade = _chance_of_a_blockade(outlook, front)
    overland = shut(front, rules.oceans).reach(power) if blockade else {}
    for origin, spare in stacks[:_MOST_STACKS]:
        for area in sorted(targets.intersection(front.reach(origin))):
            stake = _prize(outlook, front, area, power) + awards.get(area, 0.0) * outlook.divisor
            peril = 0.0 if area in overland else blockade
            defence = strength_at(state, area, front.enemies)
            present = strength_at(state, area, front.allies)
            now = max(0.0, battle_pounds(outlook, stake, present, defence))
            for types in dict.fromkeys([*((kind,) for kind in spare), tuple(spare[-2:])]):
                sent = sum(rules.strength[kind] for kind in types)
                pounds = battle_pounds(outlook, stake, present + sent, defence) - now
                pounds -= sent + _STARVES * peril * (pounds + sent * pounds_per_strength(rules))
                if pounds > WORTH_MOVING:
                    chance = odds(rules, present + sent, defence).win
                    reason = (
                        f"{chance:.0%} to win {rules.name(area)}, {present + sent} against {defence}, "
                        f"with £{stake:.0f} at stake{'; a stronger navy may cut it off' if peril else ''}"
                    )
                    yield Idea(MoveUnits(power, types, origin, area), pounds / outlook.divisor, reason, area)


def _admiral(outlook: Outlook) -> Admiral:
    awards = coveted(outlook)
    return Admiral(
        outlook, lambda front, area: _prize(outlook, front, area) + awards.get(area, 0.0) * outlook.divisor
    )


def _doomed(outlook: Outlook, front: Front) -> list[str]:
    """The garrisons that will surrender in time, since nobody commands a fleet that could relieve them."""
    state = outlook.state
    if any(map(state.commander, front.enemies)) or is_last_round(state, state.wars[0]):
        return []
    return Front(state, 1 - state.agenda[-1].number).unsupplied()


def _fleet_moves(outlook: Outlook, powers: list[str]) -> Iterator[Idea]:
    for move, pounds, reason in _admiral(outlook).orders(powers):
        yield Idea(move, pounds / outlook.divisor, reason, space_of(move.destination), _FLEETS_FIRST)


def manoeuvres(outlook: Outlook) -> Iterator[Idea]:
    step = outlook.state.agenda[-1]
    front, powers = Front(outlook.state, step.number), campaign.commanded(outlook.state, step)
    yield from _fleet_moves(outlook, powers)
    for power in powers:
        yield from _army_moves(outlook, front, power)


def attack(outlook: Outlook) -> list[Idea]:
    state, rules = outlook.state, outlook.rules
    step = state.agenda[-1]
    front, battle = Front(state, step.number), campaign.war_battle(state, step.place, step.number)
    if step.place in rules.areas:
        stake = risked = _prize(outlook, front, step.place) / 2  # a stand-off leaves the markers as they are
    else:  # a stand-off blockades both sides, and the attacker's armies are the next to need supply
        admiral = _admiral(outlook)
        stake, risked = admiral.clearing(step.place), admiral.blockading(step.place)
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
