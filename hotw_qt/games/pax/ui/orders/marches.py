"""Units that the person has picked up, and where they can go."""

from typing import NamedTuple

from hotw_qt.games.pax.engine import bookkeeping, campaign
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.game import refusal
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.units import forces

MAP_STEPS = ("go", "manoeuvre", "expedition")


class Column(NamedTuple):
    power: str
    origin: str
    units: tuple[str, ...]

    def move_to(self, destination: str) -> MoveUnits:
        return MoveUnits(self.power, self.units, self.origin, destination)


def commanded_powers(state: State) -> list[str]:
    """Those whose units the player to act may move now."""
    step = state.decision
    if step is None or step.kind not in MAP_STEPS:
        return []
    return campaign.commanded(state, step) if step.kind == "manoeuvre" else state.powers_of(step.player)


def ready_columns(state: State) -> list[Column]:
    """All the units that are still free to move, the largest first, by power and place."""
    rules, armies_only = state.rules, state.decision is not None and state.decision.kind == "expedition"
    found = []
    for power in commanded_powers(state):
        for place, units in forces(state, power).items():
            ready = sorted(
                (unit.type for unit in units if not unit.moved), key=lambda kind: -rules.strength[kind]
            )
            if ready and (place in rules.areas or not armies_only):
                found.append(Column(power, place, tuple(ready)))
    return found


def columns_at(state: State, place: str) -> list[Column]:
    """In an area and on its coasts, with any in the very place first."""
    here = [column for column in ready_columns(state) if space_of(column.origin) == space_of(place)]
    return sorted(here, key=lambda column: column.origin != place)


def destinations(state: State, column: Column) -> list[str]:
    return bookkeeping.destinations(state, column.power, column.units, column.origin)


def free_to_leave(state: State, column: Column) -> Column | None:
    """The whole column, or all but the smallest unit if that must stay as garrison."""
    choices = (column, column._replace(units=column.units[:-1]))
    return next((each for each in choices if each.units and destinations(state, each)), None)


def destination_meant(state: State, column: Column, clicked: str) -> str:
    """Armies stand in an area and fleets on its coast, whichever of the two was clicked."""
    if column.origin in state.rules.areas:
        return space_of(clicked)
    coasts = state.rules.berths.get(clicked, ())
    legal = destinations(state, column) if len(coasts) > 1 else []
    return next((coast for coast in coasts if coast in legal), coasts[0] if coasts else clicked)


def on_arrival(state: State, move: MoveUnits) -> State:
    trial = state.copy()
    for kind in move.units:
        unit = next(unit for unit in trial.units_at(move.origin, move.power) if unit.type == kind)
        trial.remove_unit(move.origin, unit)
        trial.add_unit(move.destination, unit)
    return trial


def battles_on_arrival(state: State, column: Column) -> dict[str, Battle | None]:
    """Each destination, and the battle that the column could then begin there."""
    return {
        place: None
        if faces_the_host(state, place)
        else bookkeeping.battle_at(on_arrival(state, column.move_to(place)), column.power, place)
        for place in destinations(state, column)
    }


def faces_the_host(state: State, place: str) -> bool:
    """In a rising, the armies in a controlled area defend and do not attack."""
    return state.rising is not None and bool(controllers(state, place))


def why_stuck(state: State, column: Column) -> str:
    """For a column that has no destination."""
    rules, is_at_war = state.rules, bool(state.wars)
    if column.origin in rules.areas and column.origin != column.power and not is_at_war:
        return refusal(state, column.move_to(column.power)) or ""
    if is_at_war or column.origin not in rules.areas:
        return "Every route from here is blocked."
    return "They have nowhere to go: an army stops only under your control, or with your influence in unrest."
