"""What a war is likely to win and lose, before it is declared and while it lasts."""

from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.ambitions import award_swing
from hotw_qt.games.pax.ai.armies import pounds_per_strength
from hotw_qt.games.pax.ai.bargaining.trust import dishonour
from hotw_qt.games.pax.ai.navies import command
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.ai.spoils import raid_points
from hotw_qt.games.pax.ai.tension import lead_if_blamed, scarcity
from hotw_qt.games.pax.engine import treaties
from hotw_qt.games.pax.engine.declarations import european_powers, sides_after
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.records import War
from hotw_qt.games.pax.engine.terms import DEFENSIVE, OFFENSIVE
from hotw_qt.games.pax.engine.victory import treaty_points

_RELUCTANCE = 1.0  # points that any war must promise
_FEUD = 80.0  # and more as the game opens, when its tension costs the most turns; not so against the leader
_WINDFALL = 0.3  # of that, when an event gives the casus belli on a minor: it cannot be saved for later
_LIKELY_ROUNDS = 2
_NEGLIGIBLE = 0.1  # a chance of commanding the sea
_STAND_OFF = 0.3  # of what command of the sea would win, that each side wins when neither has it
_FRICTION, _FRICTION_UNOPPOSED = 0.7, 0.9  # of the conquests that look possible
_FRESH_INK = 2.0  # times the dishonour, for a treaty signed this turn
_MIGHT_ERUPT = 0.6  # of a war's worth, when the target's partner could turn it into the Great War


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


def peril(outlook: Outlook, rivals: list[str], ours_more: int = 0, theirs_more: int = 0) -> float:
    """The chance that these rivals would command the sea against the player and its partners."""
    partners = treaties.defensive_partners(outlook.state, outlook.player)
    ours = outlook.strength([outlook.player, *(each for each in partners if each not in rivals)], fleets=True)
    return command(outlook.rules, outlook.strength(rivals, fleets=True) + theirs_more, ours + ours_more)


def estimate(outlook: Outlook, war: War, side: int) -> Estimate:
    state, rules, player = outlook.state, outlook.rules, outlook.player
    allies, enemies = list(war.sides[side]), list(war.sides[1 - side])
    ours, theirs = Front(state, side, war), Front(state, 1 - side, war)
    # Nobody commands an unsupported minor, so it never strikes back.
    our_navy, their_navy = (
        outlook.strength(list(filter(state.commander, parties)), fleets=True) for parties in (allies, enemies)
    )
    mastery, danger = command(rules, our_navy, their_navy), command(rules, their_navy, our_navy)
    stand_off = _STAND_OFF * (1 - mastery - danger)

    def expected(raiders: Front, victims: Front, chance: float, navy: int, rival: int) -> dict[str, float]:
        has_sea = chance > _NEGLIGIBLE and navy > 0
        points = raid_points(outlook, raiders, victims, (navy if has_sea else 0, rival))
        friction = _FRICTION if any(map(state.commander, victims.allies)) else _FRICTION_UNOPPOSED
        return {party: amount * friction * (chance if has_sea else 1.0) for party, amount in points.items()}

    won = expected(ours, theirs, mastery + stand_off, our_navy, their_navy)
    lost = expected(theirs, ours, danger + stand_off, their_navy, our_navy)
    sunk = (1 - mastery) * min(outlook.strength([player], fleets=True), their_navy) + mastery * their_navy / 2
    return Estimate(
        won.get(player, 0.0),
        _FRICTION * sunk * pounds_per_strength(rules) / outlook.divisor - lost.get(player, 0.0),
        -add_up(outlook.envy(party) * (won[party] + lost[party]) for party in won),
        -add_up(won[enemy] for enemy in enemies),
        our_navy,
        outlook.strength(enemies, fleets=True),
    )


class WarPlan(NamedTuple):
    points: float  # the war is worth declaring if these are above nothing
    estimate: Estimate
    tension: int
    is_great_war: bool


def _bad_faith(outlook: Outlook, target: str) -> float:
    """What is lost with the treaties that a declaration would break, and with one's good name."""
    state, player = outlook.state, outlook.player
    broken = treaties.between(state, player, target)
    if not broken:
        return 0.0
    points = dishonour(outlook.turns)
    if any(treaty.since == state.turn for treaty in broken):
        points *= _FRESH_INK
    if any(treaty.kind == DEFENSIVE for treaty in broken):
        points += treaty_points(state, player, target) * (1 + outlook.turns)
    after = state.copy()
    after.treaties = tuple(treaty for treaty in state.treaties if treaty not in broken)
    return points - award_swing(outlook, after)


def _reluctance(outlook: Outlook, target: str) -> float:
    state, youth = outlook.state, outlook.turns / len(outlook.rules.turns)
    short = scarcity(state, state.tension)
    feud = _FEUD * youth * youth * youth * short * short
    claims = ((each.holder, each.against, each.cause) for each in state.casus_belli)
    if target not in state.players and (outlook.player, target, "event") in claims:
        feud *= _WINDFALL
    return (_RELUCTANCE + feud * max(0.0, 1 - outlook.envy(target))) / outlook.boldness


def war_plan(outlook: Outlook, target: str) -> WarPlan:
    """Declaring on the target, supposing that its partners and its supporter keep their word if they dare."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    ours, theirs = sides_after(state, player, target)
    pacts = (each for each in state.treaties if (each.kind, each.subject) == (OFFENSIVE, target))
    accomplices = {pact.partner(player) for pact in pacts} - {"", *ours, *theirs}
    ours |= accomplices
    limit = rules.constants.great_war_powers
    is_great_war = european_powers(state, ours | theirs) >= limit
    friends = {*treaties.defensive_partners(state, target), state.commander(target)} - {"", *ours, *theirs}
    # A friend who would start the Great War by joining in is more likely to break its word.
    deterred = {friend for friend in friends if european_powers(state, {friend, *ours, *theirs}) >= limit}
    theirs = (theirs | (friends - deterred)) - ours
    tension = (
        rules.tension["declaration"] * (1 + len(friends) + len(accomplices))
        + rules.tension["breach"] * bool(treaties.between(state, player, target))
        + rules.tension["war-round"] * min(_LIKELY_ROUNDS, rules.constants.war_rounds)
    )
    guess = estimate(outlook, War(player, (tuple(sorted(ours)), tuple(sorted(theirs)))), 0)
    points = guess.worth(outlook)
    if outlook.would_erupt(tension):  # the Great War leaves every other war unsettled
        points = min(0.0, points)
    elif deterred and points > 0:
        points *= _MIGHT_ERUPT
    if outlook.wants_the_end and (is_great_war or outlook.would_erupt(rules.tension["declaration"])):
        return WarPlan(float(lead_if_blamed(state, player)), guess, tension, is_great_war)
    points = -outlook.blame if is_great_war else points - outlook.tension_cost(tension)
    points -= _bad_faith(outlook, target) + _reluctance(outlook, target)
    return WarPlan(points, guess, tension, is_great_war)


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
