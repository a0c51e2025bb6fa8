"""P3.4 and P3.5: garrisons, and tidying up."""

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.disputes import lower_marker, settle
from hotw_qt.games.pax.engine.links import fleet_range, has_link, may_stop
from hotw_qt.games.pax.engine.markers import controlled, kind_held
from hotw_qt.games.pax.engine.records import Step, Unit
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import procedure
from hotw_qt.games.pax.engine.units import forces, shift, smallest_first, strength_at


def garrison_refusal(
    state: State, power: str, types: tuple[str, ...], origin: str, destination: str
) -> str | None:
    rules, name = state.rules, state.rules.name
    if kind_held(state, power, origin) in rules.control and len(state.units_at(origin, power)) <= len(types):
        return f"One army must stay to garrison {name(origin)}."
    for garrison in rules.garrisons:
        if garrison.power == power and origin in garrison.areas and destination not in garrison.areas:
            present = sum(strength_at(state, area, (power,)) for area in garrison.areas)
            if present - sum(rules.strength[kind] for kind in types) < garrison.strength:
                return (
                    f"{name(power)} must keep armies of strength {garrison.strength} "
                    f"in and around {name(garrison.centre)}."
                )
    return None


def send_home(state: State, power: str, place: str, units: list[Unit], context: Context) -> None:
    """Fleets make for the nearest home coast, and are lost if there is none."""
    rules = state.rules
    home = power
    if place not in rules.areas:
        home = next(
            (
                port
                for port in (*fleet_range(state, place), *rules.berths[power])
                if port in rules.berths[power]
            ),
            "",
        )
    for unit in units:
        if home:
            shift(state, unit, place, home)
        else:
            state.remove_unit(place, unit)
    if units:
        context.tell(notes.SentHome(power, place, tuple(unit.type for unit in units)))


@procedure("tidy-up")
def _tidy_step(state: State, step: Step, context: Context) -> None:
    tidy_up(state, context)


def tidy_up(state: State, context: Context) -> None:
    """Powers that are still fighting are left until their own war ends."""
    fighting = {party for war in state.wars for party in war.parties}
    powers = [power for power in state.powers_in_order() if state.party(power) not in fighting]
    for power in powers:
        _recall_expeditions(state, power, context)
        _evict(state, power, context)
    for power in powers:
        bare = sorted(controlled(state, power) - forces(state, power).keys())
        for area in bare:
            _garrison(state, power, area, context)
        if bare:
            _evict(state, power, context)  # fleets, from the coasts of whatever was given up


def _evict(state: State, power: str, context: Context) -> None:
    for place, units in forces(state, power).items():
        if not may_stop(state, power, place):
            send_home(state, power, place, units, context)


def _recall_expeditions(state: State, power: str, context: Context) -> None:
    """P6.3: the armies that a minor sent out return, leaving the smallest if it is needed."""
    for place, units in forces(state, power).items():
        if sent := [unit for unit in units if unit.moved]:
            sent = smallest_first(state, sent)
            if len(sent) == len(units) and place in controlled(state, power):
                shift(state, sent.pop(0), place, place)
            send_home(state, power, place, sent, context)


def _garrison(state: State, power: str, area: str, context: Context) -> None:
    at_home = smallest_first(state, state.units_at(power, power))
    if at_home and has_link(state, power, area):
        shift(state, at_home[0], power, area)
        context.tell(notes.Garrisoned(power, area, at_home[0].type))
    else:
        lower_marker(state, power, area, "", "no-garrison", context)
        settle(state, area, context)
