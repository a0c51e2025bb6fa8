"""The two kinds of step on the agenda: those that run by themselves, and those that wait for a move.

Saves hold the names of steps, so a name is never changed.
"""

from collections.abc import Callable, Iterable

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine.moves import NO, YES, Answer, Move
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State

Procedure = Callable[[State, Step, Context], None]

# For trying out, on a copy, changes that roll no dice.
UNRECORDED = Context(SeededChance(0))


class Decision:
    """One kind of choice. Its step is off the agenda by the time of `apply` or `skip`."""

    def prompt(self, state: State, step: Step) -> str:
        """What is wanted from the player."""
        raise NotImplementedError

    def is_a_choice(self, state: State, step: Step) -> bool:
        return True

    def skip(self, state: State, step: Step, context: Context) -> None:
        """What happens when there is no choice."""

    def check(self, state: State, step: Step, move: Move) -> str | None:
        raise NotImplementedError

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        """A few moves worth checking, of which at least one is legal."""
        raise NotImplementedError

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        raise NotImplementedError

    def out_of_place(self, state: State, step: Step) -> str:
        return f"That cannot be done now. {self.prompt(state, step)}"


class Question(Decision):
    labels = ("Yes", "No")

    def check(self, state: State, step: Step, move: Move) -> str | None:
        return None if isinstance(move, Answer) else self.out_of_place(state, step)

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        return (YES, NO)

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        self.answer(state, step, move == YES, context)

    def answer(self, state: State, step: Step, yes: bool, context: Context) -> None:
        raise NotImplementedError


PROCEDURES: dict[str, Procedure] = {}
DECISIONS: dict[str, Decision] = {}


def procedure(kind: str) -> Callable[[Procedure], Procedure]:
    def register(function: Procedure) -> Procedure:
        PROCEDURES[kind] = function
        return function

    return register


def decision(kind: str) -> Callable[[type[Decision]], type[Decision]]:
    def register(choice: type[Decision]) -> type[Decision]:
        DECISIONS[kind] = choice()
        return choice

    return register


def each_player(state: State, kind: str, number: int = 0) -> list[Step]:
    return [Step(kind, player, number=number) for player in state.order]
