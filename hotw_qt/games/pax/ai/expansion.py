"""Which markers to place: the best return on money and counters, less the trouble that they make."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.armies import Muster, Reserves
from hotw_qt.games.pax.ai.outlook import Idea, Outlook, dominance
from hotw_qt.games.pax.engine import events, markers
from hotw_qt.games.pax.engine.adjustment import stirs_the_ottomans
from hotw_qt.games.pax.engine.administration import marker_income, marker_maintenance
from hotw_qt.games.pax.engine.aftermath import aftermath
from hotw_qt.games.pax.engine.awards import awards_met
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.moves import Buy, Move, Place
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.terms import (
    CHINESE_EMPIRE,
    INFLUENCE,
    INTEREST,
    OPEN_TO_CONTROL,
    POSSESSION,
    PROTECTORATE,
)
from hotw_qt.games.pax.engine.wording import names

_IDEAS_WANTED = 4
_SMALL_CHANGE = 10  # added to every outlay, so that a trifle does not outrank a colony
_COUNTER_RENT = 6.0  # pounds a turn for the last counter of its kind
_OTTOMAN_SURVIVAL = 0.3  # of new control that brings the host down on it
_REBELLION_LOSS = 0.5  # of a marker in China, as resentment nears its limit
_REBELLION_SURVIVAL = 0.2  # of one placed when the rebellion is already due
_AFFRONT = 1.0  # points, for giving anybody a casus belli
_CHANCE_OF_WAR = 0.04  # that a stronger navy with a casus belli takes one's colonies


class Venture(NamedTuple):
    kind: str
    area: str
    cost: int
    pounds: float  # by the end of the game, before its cost

    @property
    def yield_rate(self) -> float:
        return (self.pounds - self.cost) / (self.cost + _SMALL_CHANGE)


def _ventures(outlook: Outlook, power: str, budget: int) -> list[Venture]:
    """Affordable markers that would pay, by a first rough measure, best first."""
    state, rules = outlook.state, outlook.rules
    held = markers.holdings(state, power)
    rents = {
        kind: _counter_rent(outlook, power, kind) for kind in (INTEREST, INFLUENCE, PROTECTORATE, POSSESSION)
    }
    exhausted = [kind for kind in rents if markers.spare_markers(state, power, kind) <= 0]
    found = []
    for area in linked(state, power):
        if area not in rules.areas or not rules.areas[area].value:
            continue
        own = held[area].kind if area in held else ""
        has_now = outlook.marker_pounds(own, area) if own and area not in state.unrest else 0.0
        for kind in _kinds_to_weigh(outlook, power, area, own):
            cost = rules.marker_types[kind].cost - (rules.marker_types[own].cost if own else 0)
            pounds = _after_risings(outlook, power, kind, area, outlook.marker_pounds(kind, area) - has_now)
            if not own or rules.marker_types[own].counter != rules.marker_types[kind].counter:
                if kind in exhausted:
                    continue
                pounds += rents.get(own, 0.0) - rents[kind]
            if kind == INFLUENCE and area in rules.canal_sites:
                pounds += _canal_prospect(outlook)
            if kind in rules.control:
                pounds += _rivals_displaced(outlook, kind, area)
            if cost <= budget and pounds > cost:
                found.append(Venture(kind, area, cost, pounds))
    found.sort(key=lambda venture: (-venture.yield_rate, venture))
    raised = _interests_soon_raised(found, budget)
    return [venture for venture in found if not (venture.kind == INTEREST and venture.area in raised)]


def _interests_soon_raised(ventures: list[Venture], budget: int) -> set[str]:
    """The areas where the money will stretch to influence, so that an interest would be a wasted move."""
    first: dict[str, Venture] = {}
    steps = []
    for venture in ventures:
        base = first.setdefault(venture.area, venture)
        if base is venture:
            steps.append(venture)
        elif (base.kind, venture.kind) == (
            INTEREST,
            INFLUENCE,
        ) and venture.pounds - base.pounds > venture.cost - base.cost:
            steps.append(venture._replace(cost=venture.cost - base.cost, pounds=venture.pounds - base.pounds))
    raised = set()
    for step in sorted(steps, key=lambda step: -step.yield_rate):
        if step.cost <= budget:
            budget -= step.cost
            if step.kind == INFLUENCE:
                raised.add(step.area)
    return raised


def _kinds_to_weigh(outlook: Outlook, power: str, area: str, own: str) -> list[str]:
    state, rules = outlook.state, outlook.rules
    if own in rules.control:
        return [POSSESSION] if own == PROTECTORATE and area not in state.unrest else []
    # Control that is only pending will force a lesser marker down all the same.
    claimed = {each.kind for each in state.markers.get(area, ()) if each.kind in rules.control}
    lesser = (INTEREST, INFLUENCE) if not claimed else (INTEREST,) if claimed == {PROTECTORATE} else ()
    kinds = [kind for kind in lesser if rules.rank[kind] > rules.rank[own]]
    if markers.controllers(state, area):
        return kinds
    if area in state.unrest:  # anything less is swept away unless somebody else pacifies it
        return [PROTECTORATE]
    is_open = rules.areas[area].type in OPEN_TO_CONTROL or (
        state.effects and markers.opening_event(state, power, area)
    )
    return [*kinds, PROTECTORATE] if is_open else kinds


def _rivals_displaced(outlook: Outlook, kind: str, area: str) -> float:
    """What it is worth, in pounds, to push the lesser markers of envied rivals down or out."""
    state, rules = outlook.state, outlook.rules
    points = 0.0
    for other in state.markers.get(area, ()):
        party = state.party(other.power)
        if other.kind not in rules.control and (envy := outlook.envy(party)):
            left = INTEREST if kind == PROTECTORATE else ""
            lost = outlook.marker_pounds(other.kind, area) - outlook.marker_pounds(left, area)
            points += envy * outlook.points(party, lost)
    return points * outlook.divisor


def _counter_rent(outlook: Outlook, power: str, kind: str) -> float:
    if kind in outlook.rules.control:
        return 0.0  # areas to control run out before these counters do
    limit = outlook.rules.limits[power][outlook.rules.marker_types[kind].counter]
    share_used: float = 1 - markers.spare_markers(outlook.state, power, kind) / max(1, limit)
    return _COUNTER_RENT * share_used * outlook.turns


def deed_points(outlook: Outlook, test: str) -> int:
    awards = outlook.rules.awards.values()
    return sum(award.vp for award in awards if award.test == test and award.power in ("", outlook.player))


def _canal_prospect(outlook: Outlook) -> float:
    state, rules = outlook.state, outlook.rules
    staked = (marker.kind for site in rules.canal_sites for marker in state.markers.get(site, ()))
    if state.canals or not outlook.turns or any(kind != INTEREST for kind in staked):
        return 0.0
    return max(0.0, deed_points(outlook, "first-canal") * outlook.divisor - rules.constants.canal_cost)


def _after_risings(outlook: Outlook, power: str, kind: str, area: str, pounds: float) -> float:
    """What is expected to be left of a new marker's worth, allowing for the rising that it may bring on."""
    state, rules = outlook.state, outlook.rules
    area_type = rules.areas[area].type
    if stirs_the_ottomans(state, power, kind, area):
        return pounds * _OTTOMAN_SURVIVAL
    if area_type != CHINESE_EMPIRE:
        return pounds
    limit = rules.constants.rebellion_resentment
    resentment = outlook.resentment_due + markers.placement_resentment(state, power, kind, area)
    if resentment < limit:
        return pounds * (1 - _REBELLION_LOSS * resentment / limit)
    is_last_straw = outlook.resentment_due < limit
    endangered = max(0.0, outlook.stake_in(rules.areas_of_type[CHINESE_EMPIRE])) if is_last_straw else 0.0
    return pounds * _REBELLION_SURVIVAL - endangered * _REBELLION_LOSS


def _provocation(outlook: Outlook, party: str) -> float:
    if party not in outlook.state.players:
        return _AFFRONT / outlook.boldness
    ours = outlook.strength([outlook.player], fleets=True)
    danger = dominance(outlook.strength([party], fleets=True), ours)
    exposed = max(0.0, outlook.empire_points(outlook.player))
    return (
        (_AFFRONT + _CHANCE_OF_WAR * danger * exposed)
        * (1 - min(1.0, outlook.envy(party)))
        / outlook.boldness
    )


def _awards_gained(outlook: Outlook, power: str, kind: str, area: str) -> int:
    state = outlook.state
    if kind not in outlook.rules.control:
        return 0
    trial = state.copy()
    trial.set_marker(area, Marker(power, kind))
    after, before = (
        sum(award.vp for award in awards_met(each, outlook.player, "end")) for each in (trial, state)
    )
    return after - before


def _first_step(power: str, venture: Venture, muster: Muster | None) -> Move:
    if muster is None:
        return Place(power, venture.kind, venture.area)
    return (
        Buy(power, muster.to_buy[0])
        if muster.to_buy
        else Place(power, venture.kind, venture.area, *muster.ready[0])
    )


def _weigh(outlook: Outlook, reserves: Reserves, venture: Venture, budget: int) -> Idea | None:
    state, rules, power = outlook.state, outlook.rules, reserves.power
    kind, area, cost, pounds = venture
    if markers.placement_refusal(state, power, kind, area):
        return None
    if outlook.turns < 2:
        pounds += _awards_gained(outlook, power, kind, area) * outlook.divisor
    muster, battle = None, ""
    if kind == PROTECTORATE:
        pounds -= rules.unit_types[rules.army_types[-1]].maintenance * outlook.turns
        if not (best := reserves.best(area, pounds, budget - cost)):
            return None
        pounds, chance, muster = best
        battle = f"; {chance:.0%} to beat the natives with strength {muster.strength}"
    sequel = aftermath(state, power, kind, area)
    angered, tension = sequel.angers, sequel.tension
    trouble = outlook.tension_cost(tension) + add_up(_provocation(outlook, party) for party in angered)
    points = (pounds - cost) / outlook.divisor - trouble
    if points <= 0:
        return None
    net = marker_income(state, power, kind, area) - marker_maintenance(rules, kind)
    reason = (
        f"{kind} in {rules.name(area)} costs £{cost} and nets £{net} a "
        f"turn{battle}{outlook.tension_warning(tension)}"
    )
    if kind in rules.control and _rivals_displaced(outlook, kind, area) > 0:
        reason += "; displaces a leading rival"
    if angered:
        reason += f"; angers {names(rules, angered)}"
    outlay = cost + (muster.outlay if muster else 0) + _SMALL_CHANGE
    return Idea(_first_step(power, venture, muster), points, reason, area, points * outlook.divisor / outlay)


def placements(outlook: Outlook, reserves: Reserves) -> Iterator[Idea]:
    state = outlook.state
    budget = state.treasury[outlook.player] - events.shortfall(state, outlook.player)
    if budget < outlook.rules.marker_types[INTEREST].cost:
        return iter(())
    ideas = (
        _weigh(outlook, reserves, venture, budget) for venture in _ventures(outlook, reserves.power, budget)
    )
    return islice(filter(None, ideas), _IDEAS_WANTED)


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
