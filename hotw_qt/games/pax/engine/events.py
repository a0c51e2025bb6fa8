"""P4: random events, and the demands that they make on the rest of the turn."""

from collections.abc import Callable

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.disputes import grant
from hotw_qt.games.pax.engine.indexes import add_resentment, raise_tension, score_deed
from hotw_qt.games.pax.engine.markers import controllers, kind_held
from hotw_qt.games.pax.engine.records import Ledger, Merchant, Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import procedure
from hotw_qt.games.pax.engine.terms import POSSESSION, Event, UnitType

UNREST, PRESSURE, OPEN_AREAS = "unrest", "pressure", "open-areas"
MIN_MILITARY, MIN_NAVAL, MAX_NEW_UNITS = "min-military", "min-naval", "max-new-units"


def roll(state: State, context: Context) -> int:
    return context.chance.roll(state.rules.constants.die_sides)


def begin(state: State, context: Context) -> None:
    for year, power in state.rules.arrivals:
        if year == state.year and power in state.seat_of:
            state.set_merchants(power, [*state.merchants.get(power, ()), Merchant("")])
            context.tell(notes.MerchantArrived(power))
    state.schedule(*[Step("event")] * roll(state, context))


def _can_happen(state: State, event: str) -> bool:
    if event in state.events and state.rules.events[event].effect != UNREST:
        return False
    return not any(other in state.events for other in state.rules.exclusive.get(event, ()))


@procedure("event")
def _roll_event(state: State, step: Step, context: Context) -> None:
    rules = state.rules
    if not any(_can_happen(state, event) for event in rules.event_rolls.values()):
        return
    while not _can_happen(state, rolled := rules.event_rolls[roll(state, context), roll(state, context)]):
        pass
    happen(state, rules.events[rolled], context)


def happen(state: State, event: Event, context: Context) -> None:
    """P4.2, P4.3"""
    state.events += (event.id,)
    applies = not event.power or event.power in state.seat_of
    context.tell(notes.EventHappened(event.id, event.power, applies))
    raise_tension(state, event.tension, event.id, "", context)
    add_resentment(state, event.resentment, event.id, context)
    if not applies:
        return
    if event.casus_belli_against:
        grant(state, event.power, event.casus_belli_against, "event", context)
    if event.effect:
        EFFECTS[event.effect](state, event, context)


def _stir_unrest(state: State, event: Event, context: Context) -> None:
    area = state.rules.unrest_rolls[event.unrest_table, roll(state, context), roll(state, context)]
    state.unrest = tuple(sorted({*state.unrest, area}))
    context.tell(notes.UnrestBrokeOut(area))


def _set_amount(state: State, event: Event, context: Context) -> None:
    state.effects[event.id] = event.amount


def _press(state: State, event: Event, context: Context) -> None:
    if (
        controllers(state, event.area) == [event.power]
        and kind_held(state, event.power, event.area) == POSSESSION
    ):
        state.effects[event.id] = 1


EFFECTS: dict[str, Callable[[State, Event, Context], None]] = {
    UNREST: _stir_unrest,
    PRESSURE: _press,
    OPEN_AREAS: _set_amount,
    MIN_MILITARY: _set_amount,
    MIN_NAVAL: _set_amount,
    MAX_NEW_UNITS: _set_amount,
}


def in_force(state: State, power: str, *effects: str) -> list[Event]:
    events = (state.rules.events[event] for event in state.events if event in state.effects)
    return [event for event in events if event.power == power and event.effect in effects]


def _count(state: State, events: list[Event], pounds: int) -> None:
    for event in events:
        state.effects[event.id] = max(0, state.effects[event.id] - pounds)


def count_upkeep(state: State, power: str, ledger: Ledger) -> None:
    exempt = sum(garrison.exempt_pounds for garrison in state.rules.garrisons if garrison.power == power)
    _count(
        state, in_force(state, power, MIN_MILITARY), max(0, ledger.army_upkeep + ledger.fleet_upkeep - exempt)
    )
    _count(state, in_force(state, power, MIN_NAVAL), ledger.fleet_upkeep)


def count_purchase(state: State, power: str, unit: UnitType) -> None:
    naval = [MIN_NAVAL] if unit.is_fleet else []
    _count(state, in_force(state, power, MIN_MILITARY, MAX_NEW_UNITS, *naval), unit.cost)


def shortfall(state: State, player: str) -> int:
    """What the player must still spend on units."""
    if not state.effects:
        return 0
    return sum(
        max((state.effects[event.id] for event in in_force(state, power, MIN_MILITARY, MIN_NAVAL)), default=0)
        for power in state.powers_of(player)
    )


def spending_refusal(state: State, power: str, pounds: int, unit: UnitType | None = None) -> str | None:
    player = state.seat_of[power]
    treasury = state.treasury[player]
    if pounds > treasury:
        return f"That costs £{pounds}, and the treasury holds £{treasury}."
    owed = owed_after = shortfall(state, player)
    if unit:
        for event in in_force(state, power, MAX_NEW_UNITS):
            if pounds > state.effects[event.id]:
                return (
                    f"{state.rules.name(event.id)}: only £{state.effects[event.id]} more may go on new units."
                )
        if owed:
            trial = state.copy()
            count_purchase(trial, power, unit)
            owed_after = shortfall(trial, player)
    if treasury - pounds < owed_after and owed - owed_after < pounds:
        return f"This turn's events require £{owed} to be kept for units."
    return None


@procedure("enforce-events")
def _enforce(state: State, step: Step, context: Context) -> None:
    """After phase 4."""
    for player in state.order:
        if forfeit := min(shortfall(state, player), state.treasury[player]):
            state.treasury[player] -= forfeit
            context.tell(notes.Forfeited(player, forfeit))
        for power in state.powers_of(player):
            for event in in_force(state, power, PRESSURE):
                if kind_held(state, power, event.area) not in state.rules.self_governing:
                    score_deed(state, player, "ignored-pressure", context)
    state.effects = {}
