"""Which earlier position is on the map, and playing on from it move by move."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import DamagedJournalError, reading_journal, seen_by, view_at
from hotw_qt.ui.charts.declaration import Mark
from hotw_qt.ui.features.log.dock import hidden_kinds
from hotw_qt.ui.features.log.narration import narrate
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE, SPEED

Stride = Literal["step", "turn", "period", "game"]

REPLAY_SPEED = Setting("replay.speed", 4, "Speed of replays", choices=SPEED.choices)
REPLAY_MESSAGES = Setting("replay.messages", True, "Describe each move in the news line")


_SHORTEST_WAIT = 30  # milliseconds, so that even the fastest replay is seen


def end_of_last_turn(view: AnyView, marks: Sequence[Mark], seat: int) -> int:
    """The entry that ended the seat's last turn, or the first entry if it has not had one."""
    if any(mark.seat is not None for mark in marks):
        return max((mark.entry for mark in marks if mark.seat == seat), default=0)
    # The game has no turns of one player's own, so take the end of their last run of moves.
    movers = [(index, entry.seat) for index, entry in enumerate(view.journal) if entry.move is not None]
    while movers and movers[-1][1] == seat == view.to_act:
        movers.pop()
    return max((index for index, mover in movers if mover == seat), default=0)


class Replay(QObject):
    """The journal's last entry is the present: arriving there gives play back."""

    moved = Signal()  # or began or stopped playing, or the journal has changed
    caught_up = Signal()  # it has played all the way to the present

    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self.screen, self.session, self.charts = game.screen, game.session, game.screen.charts()
        self.marks: list[Mark] = []
        self.eyes: int | None = None  # in a finished game, the one player whose secrets alone are shown
        self._present = self._source = self.session.present
        self._goal = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self._read_marks()
        self.session.status_changed.connect(self._follow_session)
        self.session.closed.connect(self._timer.stop)
        REPLAY_SPEED.watch(self, self._speed_changed)

    @property
    def entry(self) -> int:
        """The last of the journal's entries to have happened on the map."""
        return len(self.session.view.journal) - 1

    @property
    def last(self) -> int:
        return len(self._present.journal) - 1

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def is_of_finished_game(self) -> bool:
        return self._present.to_act is None

    def before(self, stride: Stride) -> int:
        return max((stop for stop in self._stops(stride) if stop < self.entry), default=0)

    def after(self, stride: Stride) -> int:
        return min((stop for stop in self._stops(stride) if stop > self.entry), default=self.last)

    def seek(self, entry: int) -> None:
        self._timer.stop()
        self.screen.stage.clear_toasts()
        self._show(entry)
        self.moved.emit()

    def step(self) -> None:
        """One move forward, announced as it was in play."""
        self._timer.stop()
        self._advance()
        self.moved.emit()

    def play(self, until: int) -> None:
        self._goal = min(until, self.last)
        if self.entry < self._goal:
            self._wait()
        self.moved.emit()

    def pause(self) -> None:
        self._timer.stop()
        self.moved.emit()

    def look_through(self, seat: int | None) -> None:
        if self.is_of_finished_game and seat != self.eyes:
            self.eyes = seat
            self._source = self._present if seat is None else seen_by(self._present, seat)
            self.screen.stage.clear_toasts()
            self._show(self.entry)
            self.moved.emit()

    def messages(self) -> list[str]:
        """The latest entry on the map, in words."""
        view, hidden = self.session.view, hidden_kinds(self.session.definition.id).value
        return [each.text for each in self.screen.messages(view.journal[-1], view) if each.kind not in hidden]

    def _stops(self, stride: Stride) -> Iterable[int]:
        if stride == "step":
            return (index for index, entry in enumerate(self._present.journal) if entry.move is not None)
        if stride == "game":
            return ()
        return (mark.entry for mark in self.marks if stride == "turn" or mark.ends_period)

    def _show(self, entry: int) -> None:
        if entry >= self.last:
            self.session.show_present()
            return
        try:
            view = self._view_at(max(entry, 0))
        except DamagedJournalError as error:
            self._goal = 0
            self.screen.stage.toast(str(error), "error")
            return
        self.session.pacing.stop_skipping()
        self.session.show_past(view)

    def _view_at(self, entry: int) -> AnyView:
        view = view_at(self._source, entry)
        if not self.is_of_finished_game:
            return view
        # With every secret open, the hand to show is that of whoever is to move.
        seat = view.to_act if self.eyes is None else self.eyes
        return replace(view, seat=seat, is_borrowed=[seat] != self.session.people_here)

    def _advance(self) -> None:
        start = self.entry
        self._show(self.after("step"))
        if self.entry > start:
            self.screen.show_entries(self.session.view.journal[start + 1 :])
            view = self.session.view
            narrate(self.screen, view.journal[-1], view, only_if_illustrated=not REPLAY_MESSAGES.value)

    def _play_on(self) -> None:
        self._advance()
        if self.entry < self._goal:
            self._wait()
        self.moved.emit()
        if not self.session.in_past:
            self.caught_up.emit()

    def _wait(self) -> None:
        view = self.session.view
        seconds = SECONDS_PER_MOVE[REPLAY_SPEED.value] * self.screen.dwell_on(view.journal[-1], view)
        self._timer.start(max(round(1000 * seconds), _SHORTEST_WAIT))

    def _speed_changed(self) -> None:
        if self.is_playing:
            self._wait()

    def _read_marks(self) -> None:
        try:
            with reading_journal():
                self.marks = self.charts.marks(self._present)
        except DamagedJournalError:
            self.marks = []

    def _follow_session(self) -> None:
        if (present := self.session.present) is self._present:
            return
        self._present = present
        self._source = present if self.eyes is None else seen_by(present, self.eyes)
        self._read_marks()

        if not self.session.in_past:
            self._timer.stop()
        self.moved.emit()
