"""Getting ready for war: fleets and armies, and the units that events oblige a power to buy."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from hotw_qt.games.pax.ai.foresight import once_established
from hotw_qt.games.pax.ai.navies import command
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.spoils import colonial_points
from hotw_qt.games.pax.ai.strategy import peril, war_plan
from hotw_qt.games.pax.engine import actions, events
from hotw_qt.games.pax.engine.moves import Buy
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.units import spare_units
from hotw_qt.games.pax.engine.wording import names

_SPEND_FIRST = 5_000.0  # an urgency: it frees the rest of the treasury
_WAR_COMES = 0.6  # the chance that a casus belli outlasts the bargaining and the Congress
_USE = 0.6  # of its price, that a unit is worth when no war is in sight
_TOPPING_UP = 0.3  # of its price, that is worth adding to money that would be forfeited
_WAR_COMES_TO_A_MINOR = 0.9
_INSURED = 0.12  # the share of its colonies that a stronger navy is expected to take
_INSURED_BY_A_WINNER = 0.3  # and more, by its chance to win
_MOST_FOES = 2
_MOST_FLEETS = 3
_LANDING_PARTY = 3  # armies


def unit_order(outlook: Outlook, power: str, unit: str) -> Buy:
    ports = outlook.rules.berths[power]
    is_fleet = outlook.rules.unit_types[unit].is_fleet
    return Buy(power, unit, ports[0].partition("/")[2] if is_fleet and ports else "")


def fleet_tension(outlook: Outlook, power: str, unit: str) -> int:
    return outlook.rules.tension.get(actions.purchase_tension(outlook.state, power, unit), 0)


def required_units(outlook: Outlook, power: str) -> Iterator[Idea]:
    """Money that an event would otherwise forfeit."""
    state, rules = outlook.state, outlook.rules
    for effect, kinds in ((events.MIN_NAVAL, rules.fleet_types), (events.MIN_MILITARY, rules.army_types)):
        owed = max((state.effects[event.id] for event in events.in_force(state, power, effect)), default=0)
        at_home = [unit.type for unit in state.units_at(power, power)]
        for unit in map(rules.unit_types.__getitem__, kinds if owed else ()):
            tension = fleet_tension(outlook, power, unit.id)
            extra = unit.cost - owed
            is_worth_it = outlook.tension_cost(tension) <= _USE * unit.cost / outlook.divisor
            if unit.cost > 0 and extra <= max(1, _TOPPING_UP * unit.cost) and is_worth_it:
                reason = (
                    f"£{owed} must go on units this turn, or be forfeited{outlook.tension_warning(tension)}"
                )
                fit = min(unit.cost, owed / 3) / (1 + at_home.count(unit.id)) if extra <= 1 else 0.0
                urgency = _SPEND_FIRST + fit
                yield Idea(unit_order(outlook, power, unit.id), 0.0, reason, power, urgency)


def after_buying(state: State, orders: list[Buy]) -> State | None:
    """The position after these purchases, if they are all legal."""
    trial = state.copy()
    for order in orders:
        if actions.buy_refusal(trial, order):
            return None
        actions.buy(trial, order, UNRECORDED)
    trial.tension, trial.provoked, trial.great_war = state.tension, state.provoked, None
    return trial


def _landing_party(outlook: Outlook) -> list[Buy]:
    state, rules, power = outlook.state, outlook.rules, outlook.player
    return [
        unit_order(outlook, power, army)
        for army in reversed(rules.army_types[-2:])
        for _ in range(min(_LANDING_PARTY, spare_units(state, power, army)))
    ][:_LANDING_PARTY]


def _programmes(outlook: Outlook) -> Iterator[list[Buy]]:
    """Small armies to occupy colonies or replace garrisons, fleets to win the sea, and both together."""
    rules, power, small = outlook.rules, outlook.player, _landing_party(outlook)
    yield from (small[:count] for count in sorted({1, len(small)}) if small)
    for fleet in rules.fleet_types[:1]:
        for count in range(1, _MOST_FLEETS + 1):
            yield [unit_order(outlook, power, fleet)] * count
        yield [unit_order(outlook, power, fleet), *small]


def _quarrel_points(outlook: Outlook, state: State, target: str) -> float:
    """What a casus belli against the target would be worth in that position."""
    view = Outlook(state, outlook.player, outlook.temperament)
    view.prospects = outlook.prospects
    chance = _WAR_COMES if target in state.players else _WAR_COMES_TO_A_MINOR
    return chance * max(0.0, war_plan(view, target).points)


def claims_in_sight(outlook: Outlook) -> list[tuple[str, str]]:
    """The holder and the target of each casus belli, now or once the pending markers are established."""
    return sorted(
        outlook.pending.claims.union((each.holder, each.against) for each in outlook.state.casus_belli)
    )


def _could_outsail(outlook: Outlook, target: str, more: int = 0) -> bool:
    theirs = outlook.strength([target], fleets=True) if target in outlook.state.players else 0
    return command(outlook.rules, outlook.strength([outlook.player], fleets=True) + more, theirs) > 0


def _affordable(state: State, player: str) -> int:
    """The strength of the fleets that a player might yet buy this turn."""
    fleets = (state.rules.unit_types[fleet] for fleet in state.rules.fleet_types[:1])
    is_last_round = state.agenda[-1].number >= state.rules.constants.movement_rounds
    if is_last_round and not any(step[:2] == ("go", player) for step in state.agenda):
        return 0
    return sum(
        each.strength * min(_MOST_FLEETS, state.treasury[player] // max(1, each.cost)) for each in fleets
    )


def are_quarrels_known(state: State) -> bool:
    """The first round of goes shows what most of them will be."""
    return state.agenda[-1].number >= min(2, state.rules.constants.movement_rounds)


def preparations(outlook: Outlook) -> Iterator[Idea]:
    """Arms for this turn's quarrels. Minors have moved already, so those with them are known at once."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    more = _affordable(state, player)
    foes = [
        foe
        for holder, foe in claims_in_sight(outlook)
        if holder == player
        and (are_quarrels_known(state) or foe not in state.players)
        and _could_outsail(outlook, foe, more)
    ]
    for target in sorted(foes, key=lambda foe: -outlook.envy(foe))[:_MOST_FOES]:
        coming = once_established(state)
        now = _quarrel_points(outlook, coming, target)
        for orders in _programmes(outlook):
            added = sum(rules.strength[order.unit] for order in orders if order.unit in rules.fleet_types)
            armed = after_buying(coming, orders) if _could_outsail(outlook, target, added) else None
            if armed and (gain := _quarrel_points(outlook, armed, target) - now) > 0:
                yield from purchase(outlook, orders, armed, gain, f"for a war on {rules.name(target)}")


def defences(outlook: Outlook) -> Iterator[Idea]:
    """Fleets against the two strongest holders of a casus belli, and what they could still buy."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    foes = [
        holder for holder, target in claims_in_sight(outlook) if target == player and holder in state.players
    ]
    foes = sorted(foes, key=lambda foe: -outlook.strength([foe], fleets=True))[:2]
    if not (foes and are_quarrels_known(state)) or outlook.would_erupt(rules.tension["declaration"]):
        return
    theirs = max(_affordable(state, foe) for foe in foes)

    def danger(more: int) -> float:
        return (peril(outlook, foes[:1], more) + peril(outlook, foes, more, theirs)) / 2

    for fleet in rules.fleet_types[:1] if danger(0) else ():
        stake = colonial_points(outlook) * (_INSURED + _INSURED_BY_A_WINNER * outlook.chance_to_win)
        for count in range(1, _MOST_FLEETS + 2):
            orders = [unit_order(outlook, player, fleet)] * count
            safer = danger(0) - danger(count * rules.strength[fleet])
            if safer > 0 and (armed := after_buying(state, orders)):
                purpose = f"to guard your colonies against {names(rules, foes)}"
                yield from purchase(outlook, orders, armed, safer * stake * outlook.caution, purpose)


def purchase(outlook: Outlook, orders: list[Buy], armed: State, gain: float, purpose: str) -> Iterator[Idea]:
    """The first of these orders, if together they pay. Money that an event would forfeit costs nothing."""
    state, player = outlook.state, outlook.player
    cost = state.treasury[player] - armed.treasury[player]
    owed = events.shortfall(state, player) - events.shortfall(armed, player)
    tension = sum(fleet_tension(outlook, player, order.unit) for order in orders)
    if (points := gain - (cost - owed) / outlook.divisor - outlook.tension_cost(tension)) > 0 and (
        gain > 0 or not owed
    ):
        share = (
            f"costs £{cost}" if len(orders) == 1 else f"the first of {len(orders)} units that cost £{cost}"
        )
        reason = f"{share}, {purpose}{outlook.tension_warning(tension)}"
        urgency = _SPEND_FIRST * 2 + points if owed else points * outlook.divisor / (cost + 1)
        yield Idea(orders[0], points, reason, player, urgency)


@lru_cache(maxsize=16)
def war_points_once_armed(outlook: Outlook, target: str) -> float:
    """What a casus belli would be worth, after buying the fewest fleets that could outsail the target.

    A war on a minor will really be fought, so it needs armies too. Against a player, the threat is enough.
    """
    state, rules, player = outlook.state, outlook.rules, outlook.player
    most = _affordable(state, player)
    for fleet, count in product(rules.fleet_types[:1], range(_MOST_FLEETS + 1)):
        if (more := count * rules.strength[fleet]) <= most and _could_outsail(outlook, target, more):
            fleets = [unit_order(outlook, player, fleet)] * count
            armies = [] if target in state.players else _landing_party(outlook)
            if not (armed := after_buying(state, fleets + armies) or after_buying(state, fleets)):
                break
            cost = (state.treasury[player] - armed.treasury[player]) / outlook.divisor
            tension = count * fleet_tension(outlook, player, fleet)
            return _quarrel_points(outlook, armed, target) - cost - outlook.tension_cost(tension)
    return 0.0
