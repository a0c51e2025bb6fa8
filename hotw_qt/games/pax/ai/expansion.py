"""Which markers to place: the best return on money and counters, less the trouble that they make."""

from collections.abc import Iterator
from itertools import islice

from hotw_qt.games.pax.ai.ambitions import control_swing, deed_points
from hotw_qt.games.pax.ai.armies import Muster, Reserves
from hotw_qt.games.pax.ai.bargaining.trust import dishonour
from hotw_qt.games.pax.ai.forecast import expected_income, unrest_chances, upkeep
from hotw_qt.games.pax.ai.foresight import sequel
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.pretexts import war_chest
from hotw_qt.games.pax.ai.strategy import peril
from hotw_qt.games.pax.ai.ventures import SMALL_CHANGE, Market, Venture
from hotw_qt.games.pax.engine import events, markers
from hotw_qt.games.pax.engine.moves import Buy, Move, Place
from hotw_qt.games.pax.engine.terms import INTEREST, POSSESSION, PROTECTORATE
from hotw_qt.games.pax.engine.treaties import broken_by_placing
from hotw_qt.games.pax.engine.wording import names

_IDEAS_WANTED = 4
_WORTH_A_BATTLE = 1.4  # times its cost: a colony that barely pays is not worth the quarrels that it invites
_AFFRONT = 0.5  # points, for giving anybody a casus belli
_MENACE = 0.25  # the chance that a stronger navy uses one to drive the player out
_MENACE_TO_A_WINNER = 1.0  # and more, by the player's chance to win
_MOST_MENACE = 0.85
_MONEY_TO_SPARE = 1  # the price of so many protectorates
_RESTLESS = 0.03  # a chance of unrest in a turn that is worth a warning


def _chance_of_giving_way(outlook: Outlook, angered: list[str]) -> float:
    """That a stronger navy among these would threaten war, so that a new colony had to be given up."""
    rivals = (party for party in angered if party in outlook.state.players)
    at_sea = max((peril(outlook, [rival]) for rival in rivals), default=0.0)
    menace = _MENACE + _MENACE_TO_A_WINNER * outlook.chance_to_win
    return min(_MOST_MENACE, at_sea * menace / outlook.boldness)


def _first_step(power: str, venture: Venture, muster: Muster | None) -> Move:
    if muster is None:
        return Place(power, venture.kind, venture.area)
    return (
        Buy(power, muster.to_buy[0])
        if muster.to_buy
        else Place(power, venture.kind, venture.area, *muster.ready[0])
    )


def _reason(outlook: Outlook, power: str, venture: Venture) -> str:
    state, rules = outlook.state, outlook.rules
    kind, area = venture.kind, venture.area
    held = markers.kind_held(state, power, area)
    net, had = (expected_income(state, power, each, area) - upkeep(rules, each) for each in (kind, held))
    net -= had
    reason = f"{kind} in {rules.name(area)} costs £{venture.cost} and "
    reason += f"nets £{net} a turn" if net >= 0 else f"loses £{-net} a turn"
    if held:
        reason += f", compared with your {held}{',' if kind in rules.control else ''}"
    if kind in rules.control:
        reason += " with its garrison paid"
    if outlook.turns < 1:
        reason += "; its income counts in the final score"
    if venture.denied > 0:
        reason += "; takes income from a leading rival, or picks a quarrel that pays"
    if venture.award > 0:
        reason += "; bears on an award" if kind in rules.control else "; lets you dig the first canal"
    if outlook.turns and (unrest := unrest_chances(rules)[area]) >= _RESTLESS:
        reason += f"; {unrest:.0%} risk of unrest each turn"
    return reason


def _weigh(outlook: Outlook, reserves: Reserves, venture: Venture, budget: int) -> Idea | None:
    state, rules, power = outlook.state, outlook.rules, reserves.power
    kind, area, cost, pounds = venture[:4]
    muster, battle, chance = None, "", 1.0
    if kind in rules.control and markers.kind_held(state, power, area) not in rules.control:
        swing = control_swing(outlook, power, kind, area) * outlook.divisor
        if swing < 0 or swing > venture.award:
            pounds, venture = pounds - venture.award + swing, venture._replace(award=swing)
        if not (best := reserves.best(area, pounds, budget - cost)):
            return None
        pounds, chance, muster = best
        battle = f"; {chance:.0%} to beat the natives with strength {muster.strength}"
    if pounds <= cost * (_WORTH_A_BATTLE if muster else 1):
        return None
    tension, claims = sequel(state, power, kind, area)
    angered = sorted(holder for holder, target in claims if target == outlook.player)
    tension = max(0, tension)
    trouble = outlook.tension_cost(tension) + _AFFRONT * len(angered) / outlook.boldness
    if muster and (menace := _chance_of_giving_way(outlook, angered)):
        withdrawal = rules.tension["downgrade"] * (rules.rank[kind] - rules.rank[INTEREST])
        trouble += menace * (pounds / outlook.divisor + outlook.tension_cost(withdrawal))
    points = (pounds - cost) / outlook.divisor - trouble * chance
    if broken_by_placing(state, power, kind, area):
        points -= dishonour(outlook.turns)
    if points <= 0:
        return None
    reason = f"{_reason(outlook, power, venture)}{battle}{outlook.tension_warning(tension)}"
    if angered:
        reason += f"; angers {names(rules, angered)}"
    outlay = cost + (muster.outlay if muster else 0) + SMALL_CHANGE
    urgency = venture.regret(points * outlook.divisor) / outlay
    return Idea(_first_step(power, venture, muster), points, reason, area, urgency)


def _budget(outlook: Outlook) -> int:
    state = outlook.state
    return state.treasury[outlook.player] - events.shortfall(state, outlook.player) - war_chest(outlook)


def placements(outlook: Outlook, reserves: Reserves) -> Iterator[Idea]:
    budget = _budget(outlook)
    if budget < outlook.rules.marker_types[INTEREST].cost:
        return iter(())
    ventures = Market(outlook, reserves.power).ventures(budget)
    return islice(filter(None, (_weigh(outlook, reserves, each, budget) for each in ventures)), _IDEAS_WANTED)


def without_detour(outlook: Outlook, idea: Idea) -> Idea:
    """With money to spare, a higher marker that gains more is bought outright, not by way of a lesser one."""
    move, rules = idea.move, outlook.rules
    if not isinstance(move, Place) or move.marker in rules.control:
        return idea
    budget = _budget(outlook) - _MONEY_TO_SPARE * rules.marker_types[PROTECTORATE].cost
    reserves = Reserves(outlook, move.power)
    higher = (
        _weigh(outlook, reserves, venture, budget)
        for venture in Market(outlook, move.power).ventures_in(move.area, budget)
        if rules.rank[venture.kind] > rules.rank[move.marker]
    )
    return max((idea, *filter(None, higher)), key=lambda each: each.points)._replace(urgency=idea.rank)


def self_government(outlook: Outlook, power: str) -> Iterator[Idea]:
    """Yields to pressure for a state or a dominion, when that is cheaper than the penalty."""
    state, rules = outlook.state, outlook.rules
    for event in events.in_force(state, power, events.PRESSURE):
        area, penalty = event.area, -deed_points(outlook, "ignored-pressure")
        for kind in sorted(rules.self_governing):
            pounds = outlook.marker_pounds(kind, area) - outlook.marker_pounds(POSSESSION, area)
            cost = markers.price(state, power, kind, area)
            if (points := penalty + (pounds - cost) / outlook.divisor) > 0:
                reason = f"costs £{cost}, and avoids a penalty of {penalty} points"
                yield Idea(
                    Place(power, kind, area), points, reason, area, points * outlook.divisor / (cost + 1)
                )
