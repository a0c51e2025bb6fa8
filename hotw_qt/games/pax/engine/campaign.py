"""P13.5–P13.8: initiative, then each alliance's manoeuvre, attack and supply. A step's number is its side."""

from collections.abc import Iterable, Iterator

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import actions, notes
from hotw_qt.games.pax.engine.combat import Battle, fight, loss_steps
from hotw_qt.games.pax.engine.disputes import grant
from hotw_qt.games.pax.engine.events import roll
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.movement import ready_units
from hotw_qt.games.pax.engine.moves import DONE, Done, Move, MoveUnits
from hotw_qt.games.pax.engine.obstacles import why_no_way
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, Question, decision, each_player, procedure
from hotw_qt.games.pax.engine.terms import listing, space_of
from hotw_qt.games.pax.engine.units import contingents, ready_all, shift, strength_at

_SAMPLED_MANOEUVRES = 3


def side_powers(state: State, side: int) -> list[str]:
    return [power for party in state.wars[0].sides[side] for power in state.powers_of(party)]


def commanded(state: State, step: Step) -> list[str]:
    return [power for power in side_powers(state, step.number) if state.commander(power) == step.player]


@procedure("initiative")
def _initiative(state: State, step: Step, context: Context) -> None:
    dice = [0, 0]
    while dice[0] == dice[1]:
        dice = [roll(state, context), roll(state, context)]
    first = dice.index(max(dice))
    context.tell(notes.InitiativeWon(state.wars[0].sides[first], max(dice), min(dice)))
    for side in (1 - first, first):
        state.schedule(
            *each_player(state, "manoeuvre", side), Step("attacks", number=side), Step("supply", number=side)
        )


def _manoeuvres(state: State, ready: list[tuple[str, str, str]], side: int) -> Iterator[list[MoveUnits]]:
    front = Front(state, side)
    for power, kind, origin in ready:
        if moves := [MoveUnits(power, (kind,), origin, place) for place in front.reach(origin)]:
            yield moves


def _ready(state: State, step: Step) -> list[tuple[str, str, str]]:
    return [(power, *unit) for power in commanded(state, step) for unit in ready_units(state, power)]


@decision("manoeuvre")
class Manoeuvring(Decision):
    def prompt(self, state: State, step: Step) -> str:
        war = state.wars[0]
        enemies = listing(map(state.rules.name, war.sides[1 - step.number]))
        return (
            f"War with {enemies}, round {war.round} of {state.rules.constants.war_rounds}. "
            "Move each army and fleet once, then end your go."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        ready = _ready(state, step)
        return bool(ready) and any(_manoeuvres(state, ready, step.number))

    def skip(self, state: State, step: Step, context: Context) -> None:
        for power in commanded(state, step):
            ready_all(state, power)

    def check(self, state: State, step: Step, move: Move) -> str | None:
        name = state.rules.name
        if not isinstance(move, MoveUnits):
            return None if isinstance(move, Done) else self.out_of_place(state, step)
        if move.power not in commanded(state, step):
            return f"You do not command {name(move.power)} in this war."
        if reason := actions.departure_refusal(state, move):
            return reason
        if move.destination not in Front(state, step.number).reach(move.origin):
            why = why_no_way(state, step.number, move.origin, move.destination)
            return f"There is no way from {name(move.origin)} to {name(move.destination)}: {why}."
        return None

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        ready = _ready(state, step)
        chosen = [dice.draw(ready) for _ in range(_SAMPLED_MANOEUVRES)]
        return [DONE, *map(dice.draw, _manoeuvres(state, chosen, step.number))]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if not isinstance(move, MoveUnits):
            self.skip(state, step, context)
            return
        actions.move_units(state, move, context)
        partners = controllers(state, space_of(move.destination))
        if any(partner in side_powers(state, 1 - step.number) for partner in partners):
            for partner in partners:
                if state.party(partner) not in state.wars[0].parties:
                    grant(state, partner, move.power, "invasion", context)
        state.schedule(step)


def _attackers(state: State, place: str, side: int) -> list[str]:
    """P6.4: an unsupported minor only defends."""
    return contingents(state, place, list(filter(state.commander, side_powers(state, side))))


def war_battle(state: State, place: str, side: int) -> Battle:
    attack = strength_at(state, place, _attackers(state, place, side))
    return Battle(state.rules, attack, strength_at(state, place, side_powers(state, 1 - side)))


@procedure("attacks")
def _offer_battles(state: State, step: Step, context: Context) -> None:
    front = Front(state, step.number)
    places = sorted(front.allied_places & front.enemy_places)
    leaders = [(place, power) for place in places for power in _attackers(state, place, step.number)[:1]]
    state.schedule(
        *(Step("attack", state.commander(power), power, place, step.number) for place, power in leaders)
    )


@decision("attack")
class Attacking(Question):
    labels = ("Attack", "Hold")

    def prompt(self, state: State, step: Step) -> str:
        battle = war_battle(state, step.place, step.number)
        where = "on" if step.place in state.rules.zones_off else "in"
        return (
            f"Attack {where} {state.rules.name(step.place)}, {battle.attack} against {battle.defence}? "
            f"{float(battle.chance_to_win()):.0%} to win the battle."
        )

    def answer(self, state: State, step: Step, yes: bool, context: Context) -> None:
        if not yes:
            return
        place, side = step.place, step.number
        attackers = _attackers(state, place, side)
        defenders = contingents(state, place, side_powers(state, 1 - side))
        battle = war_battle(state, place, side)
        outcome = fight(state, battle, place, attackers, defenders, context)
        retreating, their_side = {"ar": (attackers, side), "dr": (defenders, 1 - side)}.get(
            outcome.result, ([], 0)
        )
        for power in retreating:
            _retreat(state, power, place, their_side, context)
        state.schedule(
            *loss_steps(state, place, attackers, outcome.attacker_loss),
            *loss_steps(state, place, defenders, outcome.defender_loss),
        )


def _retreat(state: State, power: str, place: str, side: int, context: Context) -> None:
    refuge = Front(state, side).refuge(place)
    if not refuge:
        _destroy(state, power, place, notes.Trapped, context)
        return
    units = state.units_at(place, power)
    for unit in units:
        shift(state, unit, place, refuge)
    context.tell(notes.Retreated(power, tuple(unit.type for unit in units), place, refuge))


def _destroy(state: State, power: str, place: str, fate: type[notes.Casualties], context: Context) -> None:
    context.tell(fate(power, place, strength_at(state, place, (power,))))
    for unit in state.units_at(place, power):
        state.remove_unit(place, unit)


@procedure("supply")
def _supply(state: State, step: Step, context: Context) -> None:
    front = Front(state, step.number)
    for area in front.unsupplied():
        for power in contingents(state, area, front.allies):
            _destroy(state, power, area, notes.Surrendered, context)
