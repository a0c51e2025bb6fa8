"""A question about the viewer's present decision, answered in the worker and forgotten when that changes."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.game import AnyView
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.window.session import Session

T = TypeVar("T")


def decision_in(session: Session) -> object | None:
    """Tells one decision of the viewer's from the next. None while they have none to make."""
    if not session.can_act:
        return None
    journal = session.view.journal  # a message that arrives meanwhile leaves the decision as it was
    step = next((index for index in reversed(range(len(journal))) if journal[index].move is not None), 0)
    return session.view.seat, step, journal[step]


class Consultation(QObject, Generic[T]):
    """`answer` is None, or else is about the decision on screen: never an earlier one or another player's."""

    changed = Signal()

    def __init__(self, session: Session, question: Callable[[AnyView], T]) -> None:
        """`question` is a module-level function."""
        super().__init__(session)
        self.answer: T | None = None
        self._session, self._question = session, question
        self._decision = decision_in(session)
        self._standing = False
        self._thinking: asyncio.Future[None] | None = None
        self._waiting: Callable[[T], object] | None = None
        session.view_changed.connect(self._follow)
        session.closed.connect(self._stop)

    def keep_asking(self, standing: bool) -> None:
        """Whether to ask at every decision, as while a dock is in sight."""
        self._standing = standing
        if standing:
            self._start()
        elif self._waiting is None:
            self._stop()

    def ask(self, then: Callable[[T], object]) -> None:
        """Calls `then` with the answer, unless the decision passes first or it is asked again."""
        if self.answer is not None:
            then(self.answer)
        elif self._decision is not None:
            self._waiting = then
            self._start()

    def _follow(self) -> None:
        if (decision := decision_in(self._session)) != self._decision:
            self._stop()
            self._decision, self.answer = decision, None
            if self._standing:
                self._start()
            self.changed.emit()

    def _start(self) -> None:
        if self._decision is not None and self.answer is None and self._thinking is None:
            self._thinking = spawn(self._think())

    def _stop(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._thinking = self._waiting = None

    async def _think(self) -> None:
        answer = self.answer = await self._session.thinker.run(self._question, self._session.view)
        then, self._thinking, self._waiting = self._waiting, None, None
        self.changed.emit()
        if then is not None:
            then(answer)
