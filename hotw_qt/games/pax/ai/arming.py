"""Getting ready for war: pretexts, fleets and armies, and the units that events oblige a power to buy."""

from collections.abc import Iterator

from hotw_qt.games.pax.ai.ambitions import award_swing
from hotw_qt.games.pax.ai.foresight import once_established, sequel
from hotw_qt.games.pax.ai.navies import command
from hotw_qt.games.pax.ai.outlook import Idea, Outlook, Temperament
from hotw_qt.games.pax.ai.strategy import war_plan
from hotw_qt.games.pax.ai.tension import is_near_the_limit, lead_if_blamed, turns_left
from hotw_qt.games.pax.engine import actions, events, markers
from hotw_qt.games.pax.engine.adjustment import is_new_control
from hotw_qt.games.pax.engine.moves import Buy, Place
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import INFLUENCE
from hotw_qt.games.pax.engine.units import spare_units

_SPEND_FIRST = 5_000.0  # an urgency: it frees the rest of the treasury
_END_FIRST = 20_000.0
_WAR_COMES = 0.6  # the chance that a casus belli outlasts the bargaining and the Congress
_USE = 0.6  # of its price, that a unit is worth when no war is in sight
_WAR_COMES_TO_A_MINOR = 0.9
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
            if (
                0 < unit.cost <= owed + 1
                and outlook.tension_cost(tension) <= _USE * unit.cost / outlook.divisor
            ):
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
    """Small armies to occupy colonies or replace garrisons, fleets to win the sea, and both together."""
    state, rules, power = outlook.state, outlook.rules, outlook.player
    small = [
        _order(outlook, power, army)
        for army in reversed(rules.army_types[-2:])
        for _ in range(min(_LANDING_PARTY, spare_units(state, power, army)))
    ][:_LANDING_PARTY]
    yield from (small[:count] for count in sorted({1, len(small)}) if small)
    for fleet in rules.fleet_types[:1]:
        for count in range(1, _MOST_FLEETS + 1):
            yield [_order(outlook, power, fleet)] * count
        yield [_order(outlook, power, fleet), *small]


def _quarrel_points(outlook: Outlook, state: State, holder: str, target: str) -> float:
    """What a casus belli is worth to the player, who holds or faces it."""
    view = Outlook(state, holder, outlook.temperament if holder == outlook.player else Temperament())
    view.prospects = outlook.prospects
    plan = war_plan(view, target)
    if plan.points <= 0:
        return 0.0
    chance = _WAR_COMES if target in state.players else _WAR_COMES_TO_A_MINOR
    return chance * (plan.points if holder == outlook.player else -plan.estimate.their_losses)


def _claims(outlook: Outlook) -> list[tuple[str, str]]:
    """The holder and the target of each casus belli, now or once the pending markers are established."""
    return sorted(
        outlook.pending.claims.union((each.holder, each.against) for each in outlook.state.casus_belli)
    )


def _could_outsail(outlook: Outlook, holder: str, target: str, more: int = 0) -> bool:
    theirs = outlook.strength([target], fleets=True) if target in outlook.state.players else 0
    return command(outlook.rules, outlook.strength([holder], fleets=True) + more, theirs) > 0


def _quarrels(outlook: Outlook) -> list[tuple[str, str]]:
    """Those that matter most: with the most envied rivals that it might beat, and the strongest navy."""
    state, player, claims = outlook.state, outlook.player, _claims(outlook)
    fleets = (outlook.rules.unit_types[fleet] for fleet in outlook.rules.fleet_types[:1])
    more = sum(
        each.strength * min(_MOST_FLEETS, state.treasury[player] // max(1, each.cost)) for each in fleets
    )
    held = [each for each in claims if each[0] == player and _could_outsail(outlook, *each, more)]
    faced = [
        each
        for each in claims
        if each[1] == player and each[0] in state.players and _could_outsail(outlook, *each)
    ]
    held.sort(key=lambda each: -outlook.envy(each[1]))
    faced.sort(key=lambda each: -outlook.strength([each[0]], fleets=True))
    return held[:_MOST_FOES] + faced[:1]


def _quarrels_are_known(state: State) -> bool:
    """The first round of goes shows what most of them will be."""
    return state.agenda[-1].number >= min(2, state.rules.constants.movement_rounds)


def preparations(outlook: Outlook) -> Iterator[Idea]:
    """Arms for this turn's quarrels."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    if not (_quarrels_are_known(state) or any(claim.holder == player for claim in state.casus_belli)):
        return
    if not (quarrels := _quarrels(outlook)):
        return
    coming = once_established(state)
    for holder, target in quarrels:
        now = _quarrel_points(outlook, coming, holder, target)
        for orders in _programmes(outlook) if now or holder == player else ():
            if not (armed := _armed(coming, orders)):
                continue
            if holder == player and not _could_outsail(
                Outlook(armed, player, outlook.temperament), holder, target
            ):
                continue
            cost = state.treasury[player] - armed.treasury[player]
            tension = sum(_tension(outlook, player, order.unit) for order in orders)
            points = _quarrel_points(outlook, armed, holder, target) - now
            owed = events.shortfall(state, player) - events.shortfall(armed, player)
            if (points := points - (cost - owed) / outlook.divisor - outlook.tension_cost(tension)) > 0:
                aim = (
                    f"a war on {rules.name(target)}" if holder == player else f"war from {rules.name(holder)}"
                )
                reason = f"part of £{cost} in arms, ready for {aim}{outlook.tension_warning(tension)}"
                urgency = _SPEND_FIRST * 2 + points if owed else points * outlook.divisor / (cost + 1)
                yield Idea(orders[0], points, reason, player, urgency)


def pretexts(outlook: Outlook) -> Iterator[Idea]:
    """Influence against a rival's new control, placed for the casus belli that it gives."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    if not _quarrels_are_known(state):
        return
    tried = {player, *(target for holder, target in _claims(outlook) if holder == player)}
    for area in sorted(area for area, here in state.markers.items() if any(each.pending for each in here)):
        for rival in (state.party(each.power) for each in state.markers[area] if is_new_control(state, each)):
            if rival in tried or not _could_outsail(outlook, player, rival):
                continue
            if actions.marker_refusal(state, player, INFLUENCE, area):
                continue
            tension, claims = sequel(state, player, INFLUENCE, area)
            if (player, rival) not in claims:
                continue
            tried.add(rival)
            cost = markers.price(state, player, INFLUENCE, area)
            points = _quarrel_points(outlook, state, player, rival) - cost / outlook.divisor
            if (points := points - outlook.tension_cost(max(0, tension))) > 0:
                reason = f"costs £{cost}, and gives you a casus belli for a war on {rules.name(rival)}"
                urgency = points * outlook.divisor / (cost + 1)
                yield Idea(Place(player, INFLUENCE, area), points, reason, area, urgency)


def final_stroke(outlook: Outlook) -> Iterator[Idea]:
    """Fleets that bring the Great War, when the player would win in spite of the blame."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    fleets = [
        _order(outlook, player, fleet) for fleet in rules.fleet_types if _tension(outlook, player, fleet)
    ]
    if not (fleets and is_near_the_limit(state) and turns_left(state)):
        return
    fleets.sort(key=lambda order: rules.unit_types[order.unit].cost / _tension(outlook, player, order.unit))
    trial, orders = state.copy(), []
    for order in fleets if lead_if_blamed(state, player) > 0 else ():
        while trial.great_war is None and not actions.buy_refusal(trial, order):
            actions.buy(trial, order, UNRECORDED)
            orders.append(order)
    if trial.great_war is not None and (lead := lead_if_blamed(trial, player)) > 0:
        reason = (
            f"{len(orders)} more would start the Great War, and you would win by {lead} despite the blame"
        )
        yield Idea(orders[0], lead, reason, player, _END_FIRST)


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
