"""P8.4 and P8.5: phase 5, in which armies fight the natives."""

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine.adjustment import is_new_control
from hotw_qt.games.pax.engine.combat import Battle, fight, loss_steps
from hotw_qt.games.pax.engine.garrisons import send_home
from hotw_qt.games.pax.engine.markers import fail_pending
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import procedure
from hotw_qt.games.pax.engine.units import strength_at


def begin(state: State, context: Context) -> None:
    claimed = [
        area for area, here in state.markers.items() if any(is_new_control(state, each) for each in here)
    ]
    state.schedule(*attack_steps(state, sorted({*claimed, *state.unrest})))


def attack_steps(state: State, areas: list[str]) -> list[Step]:
    powers = state.powers_in_order()
    return [
        Step("native-battle", power=power, place=area)
        for area in areas
        for power in powers
        if state.units_at(area, power)
    ]


def native_battle(state: State, power: str, area: str) -> Battle:
    return Battle(state.rules, strength_at(state, area, (power,)), state.rules.areas[area].strength)


def _must_attack(state: State, power: str, area: str) -> bool:
    marker = state.marker(power, area)
    if marker and is_new_control(state, marker):
        return True
    return (area in state.unrest or state.rising is not None) and area not in state.pacified


@procedure("native-battle")
def _attack_natives(state: State, step: Step, context: Context) -> None:
    power, area = step.power, step.place
    if _must_attack(state, power, area):
        outcome = fight(state, native_battle(state, power, area), area, [power], [], context)
        sequel = step._replace(kind="natives-beaten" if outcome.wins else "natives-hold")
        state.schedule(*loss_steps(state, area, (power,), outcome.attacker_loss), sequel)


@procedure("natives-beaten")
def _pacify(state: State, step: Step, context: Context) -> None:
    if not state.units_at(step.place, step.power):  # P8.3: no counter was left for the survivors
        _repulse(state, step, context)
        return
    state.pacified = tuple(sorted({*state.pacified, step.place}))
    if state.rising:
        state.schedule(step._replace(kind="protect", player=state.seat_of.get(step.power, "")))


@procedure("natives-hold")
def _repulse(state: State, step: Step, context: Context) -> None:
    fail_pending(state, step.power, step.place, context)
    send_home(state, step.power, step.place, state.units_at(step.place, step.power), context)
