"""A journal cut into turns, with the position around each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from hotw_qt.core.game import View
from hotw_qt.core.journal import Entry, Note, Position, apply_changes
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.state import State

N = TypeVar("N", bound=Note)


@dataclass(frozen=True)
class PlayedTurn:
    number: int
    before: int  # journal entries
    after: int
    start: State
    end: State  # the engine has run on by then, through the next turn's events and income
    notes: tuple[Note, ...]

    @property
    def year(self) -> int:
        return self.start.rules.turns[self.number - 1].year

    def told(self, kind: type[N]) -> list[N]:
        return [note for note in self.notes if isinstance(note, kind)]


class Timeline:
    def __init__(self, view: View[State, Move]) -> None:
        spans = list(_spans(view.journal, view.state.turn))
        wanted = {0, *(index for _, before, after, _ in spans for index in (before, after))}
        states: dict[int, State] = {}
        position: Position = {}
        for index, entry in enumerate(view.journal):
            apply_changes(position, entry.changes)
            if index in wanted:
                stop_if_cancelled()
                states[index] = view.game.restore(position, view.setup)
        self.opening = states[0]
        self.turns = tuple(
            PlayedTurn(number, before, after, states[before], states[after], told)
            for number, before, after, told in spans
        )


def _spans(journal: Sequence[Entry], last: int) -> Iterator[tuple[int, int, int, tuple[Note, ...]]]:
    """Each turn that has ended: its number, its first and last entries, and its notes."""
    before = 0
    told: list[Note] = []
    for index, entry in enumerate(journal):
        for note in entry.notes:
            told.append(note)
            if isinstance(note, notes.GameEnded):
                yield last, before, index, tuple(told)
            elif isinstance(note, notes.TurnOpened):
                if index:  # an event may end the game at once, and that is no doing of the turn before
                    after = max(before, index - bool(entry.last(notes.GameEnded)))
                    yield note.turn - 1, before, after, tuple(told)
                    before = after
                told = []
