"""A window and a host in one process take turns, so that neither is called in the middle of something."""

from collections import deque
from collections.abc import Callable, Sequence

from hotw_qt.core.protocol.connection import Receiver
from hotw_qt.core.protocol.messages import Message
from hotw_qt.core.protocol.requests import Request


class Exchange:
    def __init__(self, obey: Callable[[Request], None]) -> None:
        self.receiver: Receiver | None = None  # nothing passes either way without one
        self._obey = obey
        self._inbox: deque[Request] = deque()
        self._outbox: deque[Sequence[Message]] = deque()
        self._is_busy = False

    def ask(self, request: Request) -> None:
        self._inbox.append(request)
        self._take_turns()

    def tell(self, news: Sequence[Message]) -> None:
        self._outbox.append(news)
        self._take_turns()

    def _take_turns(self) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self.receiver is not None and (self._outbox or self._inbox):
                if self._outbox:
                    self.receiver(self._outbox.popleft())
                else:
                    self._obey(self._inbox.popleft())
        finally:
            self._is_busy = False
