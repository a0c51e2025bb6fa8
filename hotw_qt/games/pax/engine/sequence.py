"""P1: setting up, the twelve phases of a turn, and running the agenda on to the next decision."""

from collections.abc import Callable

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import (
    adjustment,
    administration,
    colonial_combat,
    congress,
    events,
    minors,
    movement,
    negotiation,
    notes,
    risings,
    victory,
    war,
)
from hotw_qt.games.pax.engine.records import Marker, Merchant, Step, Unit
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS, PROCEDURES, procedure
from hotw_qt.games.pax.engine.terms import Phase, berth

PHASES: dict[Phase, Callable[[State, Context], None]] = {
    Phase.EVENTS: events.begin,
    Phase.ADMINISTRATION: administration.begin,
    Phase.MINOR_POWERS: minors.begin,
    Phase.MOVEMENT: movement.begin,
    Phase.COLONIAL_COMBAT: colonial_combat.begin,
    Phase.ADJUSTMENT: adjustment.begin,
    Phase.NEGOTIATION: negotiation.begin,
    Phase.CONGRESS: congress.begin,
    Phase.RESENTMENT: risings.record_resentment,
    Phase.WAR: war.begin,
    Phase.VICTORY_POINTS: victory.record_points,
    Phase.FINAL_RECORD: victory.final_record,
}


def set_up(rules: Rules, players: tuple[str, ...], options: frozenset[str] = frozenset()) -> State:
    """P1.4: the position before the first turn."""
    state = State(rules, players, options, order=players, treasury=dict.fromkeys(players, 0))
    for row in rules.set_up["markers"]:
        state.set_marker(row["area_id"], Marker(row["power_id"], row["marker_type_id"]))
    for row in rules.set_up["units"]:
        is_fleet = rules.unit_types[row["unit_type_id"]].is_fleet
        place = berth(row["area_id"], row["coast"]) if is_fleet else row["area_id"]
        for _ in range(row["count"]):
            state.add_unit(place, Unit(row["power_id"], row["unit_type_id"]))
    for row in rules.set_up["merchant_fleets"]:
        power = row["power_id"]
        state.set_merchants(power, [*state.merchants.get(power, ()), Merchant(row["sea_zone_id"])])
    state.schedule(Step("turn", number=1))
    return state


@procedure("turn")
def _open_turn(state: State, step: Step, context: Context) -> None:
    state.turn = step.number
    state.order = tuple(context.chance.shuffled(state.players))
    state.events = state.refused = state.declared = state.duties = ()
    state.supporters, state.approaches, state.casus_belli_count = {}, {}, 0
    state.provoked, state.provoked_before = {}, state.provoked
    for power in sorted(state.merchants):
        state.set_merchants(power, (Merchant(fleet.zone) for fleet in state.merchants[power]))
    context.tell(notes.TurnOpened(state.turn, state.year, state.order))
    state.schedule(Step("phase", number=Phase.EVENTS.value))


@procedure("phase")
def _open_phase(state: State, step: Step, context: Context) -> None:
    state.phase = Phase(step.number)
    if state.phase < Phase.FINAL_RECORD:
        state.schedule(Step("phase", number=step.number + 1))
    PHASES[state.phase](state, context)


def run(state: State, context: Context) -> None:
    """Does everything that needs no choice."""
    while True:
        if state.great_war is not None and state.phase < Phase.VICTORY_POINTS:
            victory.erupt(state, context)
        step = state.decision
        if step is None:
            return
        choice = DECISIONS.get(step.kind)
        if choice and choice.is_a_choice(state, step):
            return
        state.agenda.pop()
        (choice.skip if choice else PROCEDURES[step.kind])(state, step, context)
