"""Orders for the home country and the oceans: new units, and merchant fleets."""

from hotw_qt.games.pax.engine import actions
from hotw_qt.games.pax.engine.bookkeeping import forecast
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.moves import Buy, MoveMerchant
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import spare_units
from hotw_qt.games.pax.ui.orders.order import MERCHANT, Order, after
from hotw_qt.games.pax.ui.phrases import counted, dotted, pounds


def purchases(state: State, power: str, port: str = "") -> list[list[Order]]:
    """Each type of unit. A fleet has a way for each coast, with `port` first."""
    rules = state.rules
    ports = sorted(rules.berths[power], key=lambda each: each != port)
    armies = [[_purchase(state, power, army, "")] for army in reversed(rules.army_types)]
    fleets = [
        [_purchase(state, power, fleet, each) for each in ports] for fleet in reversed(rules.fleet_types)
    ]
    return armies + list(filter(None, fleets))


def _purchase(state: State, power: str, kind: str, port: str) -> Order:
    rules, unit = state.rules, state.rules.unit_types[kind]
    move = Buy(power, kind, port.partition("/")[2])
    coast = f"On {rules.name(port)}" if port and len(rules.berths[power]) > 1 else ""
    terms = dotted((f"Strength {unit.strength}", f"{spare_units(state, power, kind)} left"))
    return Order(
        kind,
        power,
        f"Buy {rules.name(kind)}",
        (move,),
        unit.cost,
        (terms, coast) if coast else (terms,),
        "",
        actions.buy_refusal(state, move),
        variation=coast,
    )


def voyages(state: State, power: str, zone: str) -> list[Order]:
    """Each merchant fleet that could be sent, the least missed first; or the reason why none can."""
    origins = dict.fromkeys(fleet.zone for fleet in state.merchants.get(power, ()) if not fleet.moved)
    moves = [MoveMerchant(power, zone, origin) for origin in origins] or [MoveMerchant(power, zone)]
    legal = [move for move in moves if not actions.merchant_refusal(state, move)]
    if not legal:
        reason = (
            actions.merchant_refusal(state, moves[0]) if origins else "No merchant fleet is free to move."
        )
        return [Order(MERCHANT, power, "Send a merchant fleet", refusal=reason)]
    income = forecast(state, power).ledger.gross
    ranked = sorted((_voyage(state, move, income) for move in legal), key=lambda pair: pair[0], reverse=True)
    return [order for _, order in ranked]


def _voyage(state: State, move: MoveMerchant, income: int) -> tuple[tuple[int, int], Order]:
    rules, trial = state.rules, after(state, (move,))
    before, then = (set(linked(each, move.power)).intersection(rules.colonies) for each in (state, trial))
    gain = forecast(trial, move.power).ledger.gross - income
    source = f"From {rules.name(move.origin)}" if move.origin else "The one that is waiting"
    effects = dotted(
        (
            f"Links {counted(len(then - before), 'more area')}",
            f"cuts off {len(before - then)}" if before - then else "",
            f"{pounds(gain, signed=True)} a turn" if gain else "",
        )
    )
    warning = "Some of your markers would lose their link" if gain < 0 else ""
    terms = (source, effects)
    order = Order(
        MERCHANT, move.power, "Send a merchant fleet", (move,), 0, terms, warning, variation=dotted(terms)
    )
    return (gain, len(then)), order
