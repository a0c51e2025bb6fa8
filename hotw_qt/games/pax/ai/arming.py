"""Getting ready for war: pretexts, fleets and armies, and the units that events oblige a power to buy."""

from collections.abc import Iterator

from hotw_qt.games.pax.ai.ambitions import award_swing
from hotw_qt.games.pax.ai.outlook import Idea, Outlook, Temperament
from hotw_qt.games.pax.ai.strategy import war_plan
from hotw_qt.games.pax.ai.tension import once_established
from hotw_qt.games.pax.engine import actions, events, markers
from hotw_qt.games.pax.engine.adjustment import is_new_control
from hotw_qt.games.pax.engine.moves import Buy, Place
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import INFLUENCE

_SPEND_FIRST = 5_000.0  # an urgency: it frees the rest of the treasury
_WAR_COMES = 0.6  # the chance that a casus belli outlasts the bargaining and the Congress
_MOST_FOES = 2
_MOST_FLEETS = 3
_LANDING_PARTY = 3  # armies


def _order(outlook: Outlook, power: str, unit: str) -> Buy:
    ports = outlook.rules.berths[power]
    is_fleet = outlook.rules.unit_types[unit].is_fleet
    return Buy(power, unit, ports[0].partition("/")[2] if is_fleet and ports else "")


def _tension(outlook: Outlook, power: str, unit: str) -> int:
    return outlook.rules.tension.get(actions.purchase_tension(outlook.state, power, unit), 0)


def required_units(outlook: Outlook, power: str) -> Iterator[Idea]:
    """Money that an event would otherwise forfeit."""
    state, rules = outlook.state, outlook.rules
    for effect, kinds in ((events.MIN_NAVAL, rules.fleet_types), (events.MIN_MILITARY, rules.army_types)):
        owed = max((state.effects[event.id] for event in events.in_force(state, power, effect)), default=0)
        at_home = [unit.type for unit in state.units_at(power, power)]
        for unit in map(rules.unit_types.__getitem__, kinds if owed else ()):
            tension = _tension(outlook, power, unit.id)
            if 0 < unit.cost <= owed + 1 and not outlook.would_erupt(tension):
                reason = (
                    f"£{owed} must go on units this turn, or be forfeited{outlook.tension_warning(tension)}"
                )
                urgency = _SPEND_FIRST + min(unit.cost, owed / 3) / (1 + at_home.count(unit.id))
                yield Idea(_order(outlook, power, unit.id), 0.0, reason, power, urgency)


def _armed(state: State, orders: list[Buy]) -> State | None:
    """The position after these purchases, if they are all legal."""
    trial = state.copy()
    for order in orders:
        if actions.buy_refusal(trial, order):
            return None
        actions.buy(trial, order, UNRECORDED)
    trial.tension, trial.provoked, trial.great_war = state.tension, state.provoked, None
    return trial


def _programmes(outlook: Outlook) -> Iterator[list[Buy]]:
    """Fleets to win the sea, small armies to occupy or replace garrisons, and both together."""
    rules, power = outlook.rules, outlook.player
    landing = [_order(outlook, power, army) for army in rules.army_types[-2:][:1]] * _LANDING_PARTY
    yield landing[:1]
    yield landing
    for fleet in rules.fleet_types[:1]:
        for count in range(1, _MOST_FLEETS + 1):
            yield [_order(outlook, power, fleet)] * count
        yield [_order(outlook, power, fleet), *landing]


def _quarrel_points(outlook: Outlook, state: State, holder: str, target: str) -> float:
    """What a casus belli is worth to the player, who holds or faces it."""
    view = Outlook(state, holder, outlook.temperament if holder == outlook.player else Temperament())
    view.prospects = outlook.prospects
    plan = war_plan(view, target)
    if plan.points <= 0:
        return 0.0
    return _WAR_COMES * (plan.points if holder == outlook.player else -plan.estimate.their_losses)


def _quarrels(outlook: Outlook, state: State) -> list[tuple[str, str]]:
    """The holders and targets that matter most: the strongest navies, and the most envied rivals."""
    player = outlook.player
    claims = sorted({(claim.holder, claim.against) for claim in state.casus_belli})
    held = sorted((each for each in claims if each[0] == player), key=lambda each: -outlook.envy(each[1]))
    faced = [each for each in claims if each[1] == player and each[0] in state.players]
    faced.sort(key=lambda each: -outlook.strength([each[0]], fleets=True))
    return held[:_MOST_FOES] + faced[:1]


def preparations(outlook: Outlook) -> Iterator[Idea]:
    """Arms for this turn's quarrels, once the first round of goes has shown what they will be."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    is_early = state.agenda[-1].number < min(2, rules.constants.movement_rounds) and not state.casus_belli
    if is_early or not _armed(state, next(_programmes(outlook))):
        return
    coming = once_established(state)
    coming.tension = state.tension
    for holder, target in _quarrels(outlook, coming):
        now = _quarrel_points(outlook, coming, holder, target)
        for orders in _programmes(outlook) if now or holder == player else ():
            if not (armed := _armed(coming, orders)):
                continue
            cost = state.treasury[player] - armed.treasury[player]
            tension = sum(_tension(outlook, player, order.unit) for order in orders)
            points = _quarrel_points(outlook, armed, holder, target) - now
            if (points := points - cost / outlook.divisor - outlook.tension_cost(tension)) > 0:
                aim = (
                    f"a war on {rules.name(target)}" if holder == player else f"war from {rules.name(holder)}"
                )
                reason = f"part of £{cost} in arms, ready for {aim}{outlook.tension_warning(tension)}"
                yield Idea(orders[0], points, reason, player, points * outlook.divisor / (cost + 1))


def pretexts(outlook: Outlook) -> Iterator[Idea]:
    """Influence against a rival's new control, placed for the casus belli that it gives."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    tried = set()
    for area in sorted(state.markers):
        for rival in (state.party(each.power) for each in state.markers[area] if is_new_control(state, each)):
            if rival in (player, *tried) or actions.marker_refusal(state, player, INFLUENCE, area):
                continue
            tried.add(rival)
            trial = state.copy()
            actions.place(trial, Place(player, INFLUENCE, area), UNRECORDED)
            points = _quarrel_points(outlook, state, player, rival)
            cost = markers.price(state, player, INFLUENCE, area)
            points -= cost / outlook.divisor + outlook.tension_cost(trial.tension - state.tension + 1)
            if points > 0 and _has_claim(trial, player, rival) and not _has_claim(state, player, rival):
                reason = f"costs £{cost}, and gives you a casus belli for a war on {rules.name(rival)}"
                urgency = points * outlook.divisor / (cost + 1)
                yield Idea(Place(player, INFLUENCE, area), points, reason, area, urgency)


def _has_claim(state: State, holder: str, target: str) -> bool:
    claims = once_established(state).casus_belli
    return any((claim.holder, claim.against) == (holder, target) for claim in claims)


def prestige(outlook: Outlook) -> Iterator[Idea]:
    """A fleet that wins an award, or denies a rival's, as the game ends."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    for fleet in rules.fleet_types[:1] if outlook.chance_of_ending else ():
        order, tension = _order(outlook, player, fleet), _tension(outlook, player, fleet)
        if armed := _armed(state, [order]):
            cost = rules.unit_types[fleet].cost
            points = award_swing(outlook, armed) - cost / outlook.divisor - outlook.tension_cost(tension)
            if points > 0:
                reason = f"costs £{cost}, and decides an award{outlook.tension_warning(tension)}"
                yield Idea(order, points, reason, player, points * outlook.divisor / (cost + 1))
