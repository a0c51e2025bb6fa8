"""Has the story of a session's game told in the worker, once for everything that shows it."""

import asyncio
import time

from PySide6.QtCore import QObject, QTimer, Signal

from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry
from hotw_qt.core.past import DamagedJournalError, reading_journal
from hotw_qt.core.processes.worker import WorkerError
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.window.context import GameContext

FAILURE = "The story of this game cannot be told: the record of its moves could not be followed."

_REST = 5  # times as long as the last telling took: the computer players need the worker too
_LOOK_AGAIN = 400  # milliseconds


class Storytelling(QObject):
    """It is told from the viewer's own view, so it holds no secret, and it goes with the session."""

    changed = Signal()  # there is a new story, or a failure
    progressed = Signal(float)  # from 0 to 1

    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self._session, self._charts = game.session, game.screen.charts()
        self._tell = game.storyteller and game.storyteller()
        self.story: AnyStory | None = None
        self.has_failed = False
        self._told: tuple[Entry, tuple[str, ...]] | None = None
        self._telling: asyncio.Future[None] | None = None
        self._is_wanted_again, self._rested_at = False, 0.0
        self._following = QTimer(self, singleShot=True, interval=_LOOK_AGAIN)
        self._following.timeout.connect(self.follow)
        self._session.closed.connect(self._stop)

    @property
    def is_busy(self) -> bool:
        return self._telling is not None

    def catch_up(self) -> None:
        """A story changes only as a turn ends, so in between this costs the worker nothing."""
        if self.is_busy:
            self._is_wanted_again = True
        elif not self._session.is_closed and (edition := self._edition()) != self._told:
            self._told, self.has_failed = edition, False
            self._telling = spawn(self._retell(self._session.present))

    def follow(self) -> None:
        """Catches up when the worker can be spared, for a chart that is kept in sight during play."""
        if self.is_busy or (self._session.computer_to_act and time.monotonic() < self._rested_at):
            self._following.start()
        else:
            self.catch_up()

    def _edition(self) -> tuple[Entry, tuple[str, ...]]:
        """What a story depends on: the entry that ended the last turn, and the players' names."""
        view = self._session.present
        try:
            with reading_journal():
                ends = [mark.entry for mark in self._charts.marks(view)]
        except DamagedJournalError:
            ends = []
        last = -1 if self._session.is_over else max(ends, default=0)
        return view.journal[last], tuple(seat.name for seat in view.setup.seats)

    async def _retell(self, view: AnyView) -> None:
        assert self._tell is not None
        began = time.monotonic()
        try:
            self.story = await self._session.thinker.run(
                self._tell,
                view,
                _reader(view, self._session.people_here),
                journal=True,
                on_progress=self.progressed.emit,
            )
        except WorkerError:  # an earlier position in a save may make no sense
            self.story, self.has_failed = None, True
        self._telling, self._rested_at = None, time.monotonic() + _REST * (time.monotonic() - began)
        if self._is_wanted_again:  # play may have gone on meanwhile
            self._is_wanted_again = False
            self.catch_up()
        self.changed.emit()

    def _stop(self) -> None:
        self._following.stop()
        if self._telling is not None:
            self._telling.cancel()


def _reader(view: AnyView, people: list[int]) -> int | None:
    """Whom to call "you": nobody, if several people may be reading."""
    if len(people) == 1:
        return people[0]
    return None if view.to_act is None else view.seat
