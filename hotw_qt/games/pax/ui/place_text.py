"""What the hover card, the status bar and a place's panel say about a place."""

from hotw_qt.core.wording import percent
from hotw_qt.games.pax.engine import links
from hotw_qt.games.pax.engine.administration import economic_value, marker_income
from hotw_qt.games.pax.engine.bookkeeping import battle_at, shared_value
from hotw_qt.games.pax.engine.costs import Cost, Costs
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import HOME, space_of
from hotw_qt.games.pax.engine.units import strength_at
from hotw_qt.games.pax.engine.wording import names, sentence_case
from hotw_qt.games.pax.ui.cost_text import alarm, cause_lines, cost_line, troubles
from hotw_qt.games.pax.ui.orders.colonies import ColonialOffice
from hotw_qt.games.pax.ui.orders.marches import faces_the_host, on_arrival
from hotw_qt.games.pax.ui.orders.order import Order
from hotw_qt.games.pax.ui.pages.affairs import worded_claims
from hotw_qt.games.pax.ui.phrases import dotted, odds_in_words, pounds
from hotw_qt.games.pax.ui.war.march import March
from hotw_qt.games.pax.ui.war.stakes import place_lines

_MOST_CLAIMS = 2
AREA_TYPES = {
    "unorganized": "Unorganised",
    "independent": "Independent",
    "chinese-empire": "Chinese Empire",
    "chinese-vassal": "Chinese vassal",
    "ottoman": "Ottoman",
    HOME: "Home country",
}


def nature(state: State, space: str) -> str:
    rules = state.rules
    if space in rules.zones:
        return "Cape: open to all, but nothing stops here" if space in rules.capes else "Ocean zone"
    if (area := rules.areas.get(space)) is None:
        return ""
    kind = AREA_TYPES.get(area.type, area.type.capitalize())
    if area.type == HOME:
        return kind if space in state.seat_of else f"{kind} of a minor power"
    return dotted((kind, f"value £{economic_value(state, space)}", f"strength {area.strength}"))


def link_in_words(state: State, power: str, space: str) -> str:
    if space not in state.rules.neighbours or space in state.rules.powers:
        return ""
    name = state.rules.name(power)
    return f"linked to {name}" if links.has_link(state, power, space) else f"no link to {name}"


def contents_lines(state: State, place: str, power: str) -> list[str]:
    """`power` is the one whose battle is worth a line."""
    rules, space = state.rules, space_of(place)
    lines = [
        dotted((nature(state, space), link_in_words(state, power, space))),
        *presence_lines(state, place),
        _sharing(state, space),
    ]
    if traders := [each for each in rules.powers if space in links.merchant_zones(state, each)]:
        lines.append(f"Merchant fleets: {names(rules, traders)}")
    if space in rules.spheres:
        lines.append(f"In the sphere of {names(rules, rules.spheres[space])}")
    if space in rules.canal_sites:
        lines.append("A canal runs here" if space in state.canals else "A canal could be dug here")
    if space in state.unrest:
        lines.append("In unrest: every marker goes unless an army wins here")
    lines += _quarrel(state, space)
    for spot in (space, *rules.berths.get(space, ())):
        lines.append(battle_line(state, power, spot))
    return list(filter(None, lines))


def presence_lines(state: State, place: str) -> list[str]:
    space = space_of(place)
    powers = (_presence(state, each, space) for each in state.rules.powers)
    return [*filter(None, powers), *place_lines(state, space)]


def battle_line(state: State, power: str, place: str) -> str:
    battle = battle_at(state, power, place)
    if battle and faces_the_host(state, place):
        wins = percent(battle.chance_to_win())
        return f"If the host attacks: {battle.attack} against {battle.defence}, {wins} that the host wins"
    return sentence_case(odds_in_words(battle)) if battle else ""


def _quarrel(state: State, space: str) -> list[str]:
    claims = [claim for claim in state.casus_belli if claim.area == space]
    if len(worded := worded_claims(state, claims)) <= _MOST_CLAIMS:
        return [f"Casus belli: {text}" for _, text in worded]
    parties = sorted({party for claim in claims for party in (claim.holder, claim.against)})
    return [f"Disputed by {names(state.rules, parties)}: see Affairs"]


def _sharing(state: State, space: str) -> str:
    if space not in state.rules.colonies or shared_value(state, space) == economic_value(state, space):
        return ""
    return f"Shared: each control marker earns on a value of {pounds(shared_value(state, space))}"


def _presence(state: State, power: str, space: str) -> str:
    rules, parts = state.rules, []
    if marker := state.marker(power, space):
        pending = f"{marker.pending} pending" if marker.pending else ""
        income = marker_income(state, power, marker.established, space)
        earning = f" earning {pounds(income)}" if links.has_link(state, power, space) else ""
        held = marker.established and marker.established + earning
        parts += [held, pending, "" if earning else "no link"]
    is_sea = space in rules.zones
    if not is_sea and (armies := strength_at(state, space, (power,))):
        parts.append(f"armies {armies}")
    waters = (space,) if is_sea else rules.berths.get(space, ())
    if fleets := sum(strength_at(state, water, (power,)) for water in waters):
        parts.append(f"fleets {fleets}")
    return f"{rules.name(power)}: {', '.join(filter(None, parts))}" if parts else ""


def march_lines(costs: Costs, move: MoveUnits) -> list[str]:
    state, cost = costs.state, costs.of(move)
    battle, march = battle_line(on_arrival(state, move), move.power, move.destination), March(state, move)
    toll = (cost_line(cost), *cause_lines(state, cost), troubles(state, cost), alarm(state, cost))
    return list(filter(None, (battle, *march.lines(), march.upkeep, *(toll if cost != Cost() else ()))))


def upgrade_lines(office: ColonialOffice, area: str) -> list[str]:
    """What each marker would bring, or why none can be placed."""
    ways = [next(office.placements(kind, area)) for kind in office.upgrades(area)]
    lines = [f"{order_heading(order)}: {order.terms[0]}" for order in ways if not order.refusal]
    return lines or [order.refusal for order in ways[:1] if order.refusal]


def order_heading(order: Order) -> str:
    return f"{order.title}, {pounds(order.cost)}" if order.cost else order.title


def order_lines(costs: Costs, order: Order) -> list[str]:
    if order.refusal:
        return [order.refusal]
    state, cost = costs.state, costs.of(*order.moves)
    lines = (
        *order.terms,
        cost_line(cost, with_pounds=False),
        *cause_lines(state, cost),
        order.warning,
        troubles(state, cost),
        alarm(state, cost),
    )
    return list(filter(None, lines))
