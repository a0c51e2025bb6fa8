"""Makes the viewer's moves for them, one after another, until it is stopped."""

import asyncio
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.game import AnyMove, AnyView
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.features.advisor.consultation import decision_in
from hotw_qt.ui.tasks import emitted
from hotw_qt.ui.window.session import Session


class AutoPlayer(QObject):
    changed = Signal()  # it has started or stopped

    def __init__(self, session: Session, choose: Callable[[AnyView], AnyMove]) -> None:
        """`choose` is a module-level function that gives the move for a view."""
        super().__init__(session)
        self._session, self._choose = session, choose
        self._playing: asyncio.Future[None] | None = None

        self._carries_on: Callable[[AnyView], bool] = lambda _: False
        session.view_changed.connect(self._follow)
        session.closed.connect(self.stop)

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    def start(self, carries_on: Callable[[AnyView], bool]) -> None:
        """A refusal, a replay, or a move or undo of the viewer's own stops it too."""
        if self._playing is None and not (self._session.is_over or self._session.in_past):
            self._carries_on = carries_on
            self._playing = spawn(self._play())
            self.changed.emit()

    def stop(self) -> None:
        if self._playing is not None:
            self._playing.cancel()
            self._playing = None
            self.changed.emit()

    def _follow(self, view: AnyView) -> None:
        if self.is_playing and (self._session.in_past or not self._carries_on(view)):
            self.stop()

    async def _play(self) -> None:
        session, this = self._session, asyncio.current_task()
        try:
            while self._playing is this:
                if (decision := decision_in(session)) is None:
                    await emitted(session.view_changed)  # somebody else must choose a retreat, perhaps
                    continue
                move = await session.thinker.run(self._choose, session.view)
                if decision_in(session) != decision or session.submit(move, is_advised=True) is not None:
                    return
                decision = decision_in(session)
                await asyncio.sleep(session.pacing.seconds_per_move)
                if decision not in (None, decision_in(session)):
                    return
        finally:
            if self._playing is this:
                self._playing = None
                self.changed.emit()
