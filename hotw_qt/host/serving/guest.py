"""One remote player's or onlooker's connection, once its key has been accepted.

Nothing is queued for it. It is sent what is new whenever its socket has room, so a slow one delays nobody.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from hotw_qt.core.protocol import messages, wire
from hotw_qt.core.protocol.messages import Message
from hotw_qt.core.tasks import spawn
from hotw_qt.host.feed import Feed
from hotw_qt.host.serving.allowance import Allowance
from hotw_qt.host.serving.table_talk import TableTalk

CLOSING_SECONDS = 1


class Guest:
    def __init__(self, socket: ServerConnection, feed: Feed) -> None:
        self.socket, self.feed, self.seat = socket, feed, feed.seat
        self.talk, self.allowance = TableTalk(), Allowance()
        self.pace = 0.0
        self.is_dismissed = False
        self._has_news = asyncio.Event()
        self._has_news.set()

    def wake(self) -> None:
        self._has_news.set()

    async def keep_informed(self, news: Callable[[], list[Message]], saw_the_end: Callable[[], None]) -> None:
        with suppress(ConnectionClosed):
            while await self._has_news.wait() and not self.is_dismissed:
                self._has_news.clear()
                if batch := news():
                    for data in wire.encoded_batch(batch):
                        await self.socket.send(data, text=True)
                if any(isinstance(message, messages.Over) for message in batch):
                    await (await self.socket.ping())  # its answer comes after all that was sent
                    saw_the_end()

    def dismiss(self, error: messages.Error) -> None:
        if not self.is_dismissed:
            self.is_dismissed = True
            spawn(turn_away(self.socket, error))


async def turn_away(socket: ServerConnection, error: messages.Error) -> None:
    """Says why, and does not wait long for one that has stopped reading."""
    with suppress(ConnectionClosed, TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            await socket.send(wire.encoded(error), text=True)
            await socket.close()
    socket.transport.abort()
