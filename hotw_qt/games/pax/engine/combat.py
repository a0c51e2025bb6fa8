"""P8.1–P8.3: one battle, as both the dice and the odds shown to the player read it."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.events import roll
from hotw_qt.games.pax.engine.moves import Lose, Move
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, decision
from hotw_qt.games.pax.engine.terms import Column
from hotw_qt.games.pax.engine.units import contingents, smallest_first, strength_at, take_loss

SMALL_TABLE, LARGE_TABLE = 1, 2
RESULTS = ("ae", "ar", "ex", "hx", "dr", "de")
_MOST_WAYS_LISTED = 24


class Outcome(NamedTuple):
    result: str
    attacker_loss: int
    defender_loss: int
    wins: bool  # P8.5: the defender is gone, and some of the attacker is left


@dataclass(frozen=True)
class Battle:
    rules: Rules
    attack: int
    defence: int

    @property
    def table(self) -> int:
        is_small = min(self.attack, self.defence) < self.rules.constants.large_battle_strength
        return SMALL_TABLE if is_small else LARGE_TABLE

    @property
    def column(self) -> Column:
        columns = self.rules.combat[self.table]
        reached = (
            each for each in reversed(columns) if each.attack * self.defence <= self.attack * each.defence
        )
        return next(reached, columns[0])

    def outcomes(self) -> list[Outcome]:
        """One for each face of the die. P8.4: strength 0 loses without a roll."""
        results = self.column.results if self.defence else ("de",) * len(self.rules.faces)
        return [self._outcome(result) for result in results]

    def chance_to_win(self) -> Fraction:
        return Fraction(sum(outcome.wins for outcome in self.outcomes()), len(self.rules.faces))

    def _outcome(self, result: str) -> Outcome:
        attack, defence = self.attack, self.defence
        lost, killed = attack if result == "ae" else 0, defence if result == "de" else 0
        if result in ("ex", "hx"):
            smaller = min(attack, defence)
            larger_loses = smaller if result == "ex" else (smaller + 1) // 2
            lost, killed = (larger_loses, defence) if defence <= attack else (attack, larger_loses)
        return Outcome(result, lost, killed, (result == "dr" or killed == defence) and lost < attack)


def fight(
    state: State,
    battle: Battle,
    place: str,
    attackers: Iterable[str],
    defenders: Iterable[str],
    context: Context,
) -> Outcome:
    die = roll(state, context) if battle.defence else 0
    outcome = battle.outcomes()[die - 1]
    column = battle.column
    terms = battle.attack, battle.defence, battle.table, (column.attack, column.defence)
    context.tell(notes.Fought(*terms, die, *outcome, place, tuple(attackers), tuple(defenders)))
    return outcome


def loss_steps(state: State, place: str, powers: Container[str], loss: int) -> list[Step]:
    """Among allies, the strongest contingent pays first."""
    steps = []
    for power in contingents(state, place, powers):
        if share := min(loss, strength_at(state, place, (power,))):
            steps.append(Step("losses", state.seat_of.get(power, ""), power, place, share))
            loss -= share
    return steps


def _is_just_enough(rules: Rules, types: tuple[str, ...], loss: int) -> bool:
    """Only one unit can be partly lost."""
    strengths = [rules.strength[kind] for kind in types]
    return bool(types) and sum(strengths) - max(strengths) < loss <= sum(strengths)


def _selections(
    rules: Rules, stock: list[tuple[str, int]], least: int, most: int
) -> Iterator[tuple[str, ...]]:
    """Selections from a stock, largest type first, whose strength is within the bounds."""
    if not stock:
        if least <= 0:
            yield ()
        return
    (kind, count), rest = stock[0], stock[1:]
    strength = rules.strength[kind]
    in_rest = sum(rules.strength[other] * number for other, number in rest)
    for taken in range(min(count, most // strength) + 1):
        if taken * strength + in_rest >= least:
            for others in _selections(rules, rest, least - taken * strength, most - taken * strength):
                yield (kind,) * taken + others


def ways_to_lose(state: State, step: Step) -> dict[Lose, tuple[str, ...]]:
    """Ways to bear a loss that leave different units behind, each with what it leaves."""
    rules, loss = state.rules, step.number
    here = [unit.type for unit in state.units_at(step.place, step.power)]
    stock = [(kind, here.count(kind)) for kind in rules.unit_types if kind in here]
    selections = _selections(rules, stock, loss, loss + rules.strength[stock[0][0]] - 1)
    ways: dict[tuple[str, ...], Lose] = {}
    for types in islice(
        (each for each in selections if _is_just_enough(rules, each, loss)), _MOST_WAYS_LISTED
    ):
        trial = state.copy()
        take_loss(trial, step.power, step.place, types, loss)
        ways.setdefault(tuple(unit.type for unit in trial.units_at(step.place, step.power)), Lose(types))
    return {way: left for left, way in ways.items()}


@decision("losses")
class Losses(Decision):
    def prompt(self, state: State, step: Step) -> str:
        name = state.rules.name
        return (
            f"{name(step.power)} loses strength {step.number} in {name(step.place)}. "
            "Choose the units that bear it."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        return bool(step.player) and len(ways_to_lose(state, step)) > 1

    def skip(self, state: State, step: Step, context: Context) -> None:
        """Smallest unit first."""
        types: list[str] = []
        for unit in smallest_first(state, state.units_at(step.place, step.power)):
            if sum(state.rules.strength[kind] for kind in types) < step.number:
                types.append(unit.type)
        self.apply(state, step, Lose(tuple(types)), context)

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if not isinstance(move, Lose):
            return self.out_of_place(state, step)
        here = [unit.type for unit in state.units_at(step.place, step.power)]
        if any(move.units.count(kind) > here.count(kind) for kind in set(move.units)):
            return "Those units are not all in the battle."
        if not _is_just_enough(state.rules, move.units, step.number):
            return f"Choose just enough units to bear a loss of {step.number}."
        return None

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        return ways_to_lose(state, step)

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        assert isinstance(move, Lose)
        before = strength_at(state, step.place, (step.power,))
        take_loss(state, step.power, step.place, move.units, step.number)
        left = strength_at(state, step.place, (step.power,))
        context.tell(notes.LossesTaken(step.power, step.place, strength=before - left, left=left))
