"""P12: Chinese resentment, and the wars of the Chinese and Ottoman empires."""

from collections.abc import Iterable

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import actions, markers, notes
from hotw_qt.games.pax.engine.colonial_combat import attack_steps
from hotw_qt.games.pax.engine.combat import Battle, fight, loss_steps
from hotw_qt.games.pax.engine.disputes import clear_area, settle
from hotw_qt.games.pax.engine.garrisons import send_home, tidy_up
from hotw_qt.games.pax.engine.indexes import add_resentment
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.movement import journeys
from hotw_qt.games.pax.engine.moves import DONE, Done, Move, MoveUnits
from hotw_qt.games.pax.engine.records import Marker, Rising, Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, Question, decision, each_player, procedure
from hotw_qt.games.pax.engine.terms import CHINESE_EMPIRE, OTTOMAN, PROTECTORATE
from hotw_qt.games.pax.engine.units import contingents, ready_all, strength_at

EMPIRE_NAMES = {CHINESE_EMPIRE: "China", OTTOMAN: "the Ottoman Empire"}


def standing_resentment(state: State) -> list[tuple[str, str, int]]:
    """P12.1: each established marker that is resented every turn, as power, area and amount."""
    return [
        (marker.power, area, amount)
        for area in sorted(state.markers)
        for marker in state.markers[area]
        if (amount := markers.resentment_of(state.rules, marker.established, area)[1])
    ]


def record_resentment(state: State, context: Context) -> None:
    for power, area, amount in standing_resentment(state):
        add_resentment(state, amount, power, context, area)
    if state.resentment >= state.rules.constants.rebellion_resentment:
        context.tell(notes.ChinaRebelled(state.resentment))
        state.resentment, state.resentment_causes = 0, {}
        state.risings_due = (CHINESE_EMPIRE, *state.risings_due)


def _rising(state: State) -> Rising:
    assert state.rising
    return state.rising


def empire_areas(state: State) -> tuple[str, ...]:
    return state.rules.areas_of_type.get(_rising(state).empire, ())


@procedure("rising")
def _open(state: State, step: Step, context: Context) -> None:
    if not state.risings_due:
        return
    constants = state.rules.constants
    empire, state.risings_due = state.risings_due[0], state.risings_due[1:]
    areas = state.rules.areas_of_type.get(empire, ())
    powers = sorted({marker.power for area in areas for marker in state.markers.get(area, ())})
    host = constants.chinese_host if empire == CHINESE_EMPIRE else constants.ottoman_host
    state.rising = Rising(empire, host, tuple(powers))
    context.tell(notes.RisingBegan(empire, host, state.rising.powers))
    state.schedule(Step("rising-round", number=1), Step("end-rising"), step)


@procedure("rising-round")
def _round(state: State, step: Step, context: Context) -> None:
    if step.number <= state.rules.constants.rising_rounds:
        expeditions = each_player(state, "expedition", step.number)
        state.schedule(*expeditions, Step("storm"), Step("host"), step._replace(number=step.number + 1))


def round_in_hand(state: State) -> int:
    return next(step.number - 1 for step in state.agenda if step.kind == "rising-round")


def _taking_part(state: State, player: str) -> list[str]:
    return [power for power in state.powers_of(player) if state.rising and power in state.rising.powers]


@decision("expedition")
class Expedition(Decision):
    def prompt(self, state: State, step: Step) -> str:
        rising = _rising(state)
        return (
            f"War with {EMPIRE_NAMES[rising.empire]}, "
            f"round {step.number} of {state.rules.constants.rising_rounds}; "
            f"its host has strength {rising.host}. Move armies to hold your areas or to invade, "
            "then end your go."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        return any(
            any(journeys(state, power, armies_only=True)) for power in _taking_part(state, step.player)
        )

    def skip(self, state: State, step: Step, context: Context) -> None:
        for power in state.powers_of(step.player):
            ready_all(state, power)

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if not isinstance(move, MoveUnits):
            return None if isinstance(move, Done) else self.out_of_place(state, step)
        if move.power not in _taking_part(state, step.player):
            return f"{state.rules.name(move.power)} is not a power of yours in this war."
        return (
            actions.move_refusal(state, move)
            if move.origin in state.rules.areas
            else "Only armies move in this war."
        )

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        moves = [
            move
            for power in _taking_part(state, step.player)
            for move in journeys(state, power, armies_only=True)
        ]
        return [DONE, dice.draw(moves), dice.draw(moves)]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, MoveUnits):
            actions.move_units(state, move, context)
            state.schedule(step)
        else:
            self.skip(state, step, context)


@procedure("storm")
def _attack_natives(state: State, step: Step, context: Context) -> None:
    state.pacified = ()
    state.schedule(
        *attack_steps(state, [area for area in empire_areas(state) if not markers.controllers(state, area)])
    )


@decision("protect")
class Protecting(Question):
    labels = ("Buy the protectorate", "Leave it")

    def prompt(self, state: State, step: Step) -> str:
        cost = markers.price(state, step.power, PROTECTORATE, step.place)
        return f"You have won in {state.rules.name(step.place)}. Buy a protectorate there for £{cost}?"

    def is_a_choice(self, state: State, step: Step) -> bool:
        return (
            bool(step.player)
            and has_link(state, step.power, step.place)
            and not markers.counter_refusal(state, step.power, PROTECTORATE, step.place)
            and markers.price(state, step.power, PROTECTORATE, step.place) <= state.treasury[step.player]
        )

    def answer(self, state: State, step: Step, yes: bool, context: Context) -> None:
        if yes:
            state.treasury[step.player] -= markers.price(state, step.power, PROTECTORATE, step.place)
            state.set_marker(step.place, Marker(step.power, PROTECTORATE))
            context.tell(notes.MarkerEstablished(step.power, PROTECTORATE, step.place))
            settle(state, step.place, context)


def host_target(state: State) -> str:
    """The empire area with the smallest army total, if any holds an army."""
    held = [area for area in empire_areas(state) if area in state.units]
    return min(held, key=lambda area: strength_at(state, area, state.rules.powers), default="")


def host_battle(state: State, area: str) -> Battle:
    rules = state.rules
    return Battle(
        rules, _rising(state).host + rules.areas[area].strength, strength_at(state, area, rules.powers)
    )


@procedure("host")
def _host_attacks(state: State, step: Step, context: Context) -> None:
    rising, area = _rising(state), host_target(state)
    if rising.host and area:
        defenders = contingents(state, area, state.rules.powers)
        outcome = fight(state, host_battle(state, area), area, [], defenders, context)
        state.rising = rising._replace(host=max(0, rising.host - outcome.attacker_loss))
        sequel = Step("host-result", place=area, number=int(outcome.result == "dr"))
        state.schedule(*loss_steps(state, area, defenders, outcome.defender_loss), sequel)


@procedure("host-result")
def _after_host(state: State, step: Step, context: Context) -> None:
    defenders_retreat = bool(step.number)
    if defenders_retreat:
        for power in contingents(state, step.place, state.rules.powers):
            send_home(state, power, step.place, state.units_at(step.place, power), context)
    if step.place not in state.units:
        clear_area(state, step.place, "rising", context)


@procedure("end-rising")
def _end(state: State, step: Step, context: Context) -> None:
    if not host_target(state):
        for area in empire_areas(state):
            clear_area(state, area, "rising", context)
    rising = state.rising = _rising(state)._replace(
        powers=()
    )  # nobody may stay, but there is still no tension
    context.tell(notes.RisingEnded(rising.empire))
    tidy_up(state, context)
    state.rising, state.pacified = None, ()
