"""A journal cut into turns, with the position around each as an onlooker saw it."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from hotw_qt.core.journal import EVERYONE, Entry, Note, Position, apply_changes
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai.forecasting.forecaster import Outcome, outcome_of
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import HIDDEN, NONE
from hotw_qt.games.history.engine.state import DRAFT, OVER, State, Turn


@dataclass(frozen=True)
class PlayedTurn:
    scored: notes.Scored
    before: int  # the entry in which it began, or the journal's first
    after: int
    start: State
    end: State  # the engine has run on by then: into the next turn, the next draft or the game's end
    notes: tuple[Note, ...]

    @property
    def seat(self) -> int:
        return self.scored.player

    @property
    def epoch(self) -> int:
        return self.scored.epoch

    @property
    def empire(self) -> int:
        return self.start.rules.empire_names.index[self.scored.empire]

    @cached_property
    def outcome(self) -> Outcome:
        """The forecast at its end."""
        return outcome_of(self.end)

    @cached_property
    def board(self) -> State:
        """The pieces at its end, to be valued as in its own epoch."""
        if self.end.epoch == self.epoch:
            return self.end
        state = self.end.copy()
        state.epoch, state.lasting = self.epoch, self.start.lasting
        return state

    @cached_property
    def closed(self) -> State:
        """Its end, without the news of whose empire comes next."""
        end = self.end
        if end.phase in (DRAFT, OVER) or (end.rules.settings.is_face_up and end.epoch == self.epoch):
            return end
        state, player, empire = end.copy(), end.turn.player, end.turn.major
        state.owner[empire], state.empires[player] = NONE, HIDDEN
        state.accumulated[player] -= state.rules.empires[empire].strength
        if end.epoch == self.epoch:
            state.turn = Turn(self.seat, self.empire, self.empire, 0)
        else:  # the next epoch's empires were dealt with no draft
            state.turn, state.empires = Turn(NONE, NONE, NONE, 0), [HIDDEN] * len(state.players)
        return state


class Timeline:
    """It holds no secret, even of a finished game, until the last position."""

    def __init__(self, view: HistoryView) -> None:
        self._view = view
        self.journal = view.journal
        spans = list(_spans(view.journal))
        wanted = {0, *(index for before, after, _, _ in spans for index in (before, after))}
        states = dict(self.states_after(wanted))
        self.opening = states[0]
        self.turns = tuple(
            PlayedTurn(scored, before, after, states[before], states[after], told)
            for before, after, scored, told in spans
        )

    def states_after(self, wanted: Container[int], seat: int | None = None) -> Iterator[tuple[int, State]]:
        """The position after each of those entries, as that seat or an onlooker saw it."""
        view, known = self._view, (EVERYONE, seat)
        position: Position = {}
        for index, entry in enumerate(self.journal):
            apply_changes(position, (change for change in entry.changes if change.slot.audience in known))
            if index in wanted:
                stop_if_cancelled()
                yield index, view.game.restore(position, view.setup)


def _spans(journal: Sequence[Entry]) -> Iterator[tuple[int, int, notes.Scored, tuple[Note, ...]]]:
    """Each turn that has ended: its first and last entries, its scoring, and its public notes."""
    before = 0
    told: list[Note] = []
    for index, entry in enumerate(journal):
        for note in entry.notes:
            if isinstance(note, notes.TurnBegan):
                before, told = index, []
            elif isinstance(note, notes.Scored):
                yield before, index, note, tuple(told)
            elif note.audience == EVERYONE:
                told.append(note)
