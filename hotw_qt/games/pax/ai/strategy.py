"""What a war is likely to win and lose, before it is declared and while it lasts."""

from collections.abc import Iterable
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.armies import odds, surplus
from hotw_qt.games.pax.ai.outlook import Outlook, dominance
from hotw_qt.games.pax.engine import markers, treaties
from hotw_qt.games.pax.engine.declarations import european_powers, sides_after
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.records import War
from hotw_qt.games.pax.engine.terms import PROTECTORATE
from hotw_qt.games.pax.engine.units import forces, strength_at

_RELUCTANCE = 6.0  # points that a war must promise
_LIKELY_ROUNDS = 3
_LOST_TO_BLOCKADE = 0.4  # of the colonies whose garrisons a stronger navy could cut off
_NEGLIGIBLE = 0.25  # a chance of commanding the sea
_SURE_ENOUGH = 0.8
_FRICTION = 0.7  # of the conquests that look possible


class Estimate(NamedTuple):
    """In points, for one player."""

    spoils: float
    losses: float
    harm_done: float  # to the enemies whom it envies
    their_losses: float
    our_navy: int
    their_navy: int

    def worth(self, outlook: Outlook) -> float:
        return self.spoils * outlook.boldness + self.harm_done - self.losses * outlook.caution


def control_pounds(outlook: Outlook, area: str, powers: list[str]) -> float:
    """What these powers' control of an area is worth."""
    rules = outlook.rules
    return add_up(
        max(0.0, outlook.marker_pounds(markers.as_listed(rules, marker.kind), area))
        for marker in outlook.state.markers.get(area, ())
        if marker.kind in rules.control and marker.power in powers
    )


def _conquests(outlook: Outlook, front: Front) -> dict[str, str]:
    """The enemy areas that an alliance has the armies to take, each with the power that would."""
    state, rules = outlook.state, outlook.rules
    taken: dict[str, str] = {}
    for power in filter(state.commander, front.allies):
        stacks = [area for area, here in forces(state, power).items() if area == power or len(here) > 1]
        spare = (unit for area in stacks if area in rules.areas for unit in surplus(state, power, area))
        armies = sorted(rules.strength[unit.type] for unit in spare)
        within_reach = front.enemy_land.intersection(front.reach(power)) if armies else set()
        contested = front.enemy_land & front.enemy_places & forces(state, power).keys()
        prizes = sorted(
            (-control_pounds(outlook, area, front.enemies), area) for area in within_reach | contested
        )
        for _, area in prizes:
            present, defence = strength_at(state, area, front.allies), strength_at(state, area, front.enemies)
            is_shared = not present and not set(markers.controllers(state, area)) <= set(front.enemies)
            if area in taken or is_shared or (present and not defence):
                continue
            for army in (0, *armies):
                if odds(rules, present + army, defence).win >= _SURE_ENOUGH:
                    taken[area] = power
                    armies = (
                        armies[: armies.index(army)] + armies[armies.index(army) + 1 :] if army else armies
                    )
                    break
    return taken


def _blockade(outlook: Outlook, victims: Front) -> tuple[list[str], float]:
    """The most areas that closing one of their home waters cuts off, and their share of all abroad."""
    rules = outlook.rules
    waters = sorted(
        {zone for home in victims.allies for zone in rules.neighbours[home] if zone in rules.oceans}
    )
    cut_off = max(
        (victims.with_zone(zone, is_open=False).unsupplied() for zone in waters), key=len, default=[]
    )
    abroad = len(victims.allied_places.intersection(rules.colonies))
    return cut_off, (len(cut_off) + 1) / (abroad + 1)  # counting the landing to come as one more


def estimate(outlook: Outlook, war: War, side: int) -> Estimate:
    state, player = outlook.state, outlook.player
    mine, enemies = state.powers_of(player), list(war.sides[1 - side])
    ours, theirs = Front(state, side, war), Front(state, 1 - side, war)
    our_navy, their_navy = (
        outlook.strength(list(war.sides[side]), fleets=True),
        outlook.strength(enemies, fleets=True),
    )
    # Nobody commands an unsupported minor, so it never strikes back.
    peril = dominance(outlook.strength(list(filter(state.commander, enemies)), fleets=True), our_navy)
    command = dominance(our_navy, their_navy)
    ours_cut, our_share = _blockade(outlook, ours) if peril > _NEGLIGIBLE else ([], 0.0)
    theirs_cut, their_share = _blockade(outlook, theirs) if command > _NEGLIGIBLE else ([], 0.0)
    # A landing holds only if its armies stay supplied.
    we_hold, they_hold = _FRICTION * (1 - peril * our_share), _FRICTION * (1 - command * their_share)
    won, lost = _conquests(outlook, ours), _conquests(outlook, theirs)

    def pounds(areas: Iterable[str], owners: list[str]) -> float:
        return add_up(control_pounds(outlook, area, owners) for area in areas)

    gains = [
        area
        for area, power in won.items()
        if power in mine and not set(mine) & set(markers.controllers(state, area))
    ]
    counters = sum(markers.spare_markers(state, power, PROTECTORATE) for power in mine)
    relieved = [area for area in theirs_cut if area not in ours.allied_places]
    spoils = we_hold * pounds(gains[:counters], theirs.allies) + command * pounds(relieved, mine)
    # A colony whose garrison dies is lost even if the invader is then cut off, unless home can replace it.
    replacements = sum(len(state.units_at(power, power)) for power in mine) - len(gains)
    if sum(bool(control_pounds(outlook, area, mine)) for area in lost) > replacements:
        they_hold = _FRICTION
    losses = they_hold * pounds(lost, mine) + peril * _LOST_TO_BLOCKADE * pounds(ours_cut, mine)
    suffered = {
        enemy: outlook.points(
            enemy, we_hold * pounds(won, powers) + command * _LOST_TO_BLOCKADE * pounds(theirs_cut, powers)
        )
        for enemy in enemies
        for powers in [state.powers_of(enemy)]
    }
    harm_done = add_up(outlook.envy(enemy) * points for enemy, points in suffered.items())
    return Estimate(
        spoils / outlook.divisor,
        losses / outlook.divisor,
        harm_done,
        add_up(suffered.values()),
        our_navy,
        their_navy,
    )


class WarPlan(NamedTuple):
    points: float  # the war is worth declaring if these are above nothing
    estimate: Estimate
    tension: int
    is_great_war: bool


def war_plan(outlook: Outlook, target: str) -> WarPlan:
    """Declaring on the target, supposing that its partners and its supporter keep their word if they dare."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    ours, theirs = sides_after(state, player, target)
    limit = rules.constants.great_war_powers
    is_great_war = european_powers(state, ours | theirs) >= limit
    friends = {*treaties.defensive_partners(state, target), state.commander(target)} - {"", *ours, *theirs}
    # A friend who would start the Great War by joining in is more likely to break its word.
    deterred = {friend for friend in friends if european_powers(state, {friend, *ours, *theirs}) >= limit}
    theirs = (theirs | (friends - deterred)) - ours
    tension = (
        rules.tension["declaration"] * (1 + len(friends))
        + rules.tension["breach"] * len(treaties.between(state, player, target))
        + rules.tension["war-round"] * min(_LIKELY_ROUNDS, rules.constants.war_rounds)
    )
    guess = estimate(outlook, War(player, (tuple(sorted(ours)), tuple(sorted(theirs)))), 0)
    points = -outlook.blame if is_great_war else guess.worth(outlook) - outlook.tension_cost(tension)
    return WarPlan(points - _RELUCTANCE / outlook.boldness, guess, tension, is_great_war)


def fighting_on(outlook: Outlook) -> float:
    """What another round of the present war is worth, compared with ending it as things stand."""
    state, rules = outlook.state, outlook.rules
    war = state.wars[0]
    side = war.side_of(outlook.player)
    rounds_left = rules.constants.war_rounds - war.round
    if side is None or rounds_left <= 0:
        return 0.0
    tension = rules.tension["war-round"]
    # This round's tension is added whatever happens; the next one's falls on the first declarer.
    cost = (
        outlook.tension_cost(2 * tension)
        if war.declarer == outlook.player
        else tension * outlook.tension_price
    )
    guess = estimate(outlook, war, side)
    return guess.worth(outlook) - cost
