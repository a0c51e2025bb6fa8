"""One remote player's or onlooker's connection, once its key has been accepted.

Nothing is queued for it. It is sent what is new whenever its socket has room, so a slow one delays nobody.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from hotw_qt.core.protocol import limits, messages, wire
from hotw_qt.core.protocol.allowance import Allowance
from hotw_qt.core.protocol.messages import Message
from hotw_qt.core.tasks import spawn
from hotw_qt.host.feed import Feed
from hotw_qt.host.serving.table_talk import TableTalk

CLOSING_SECONDS = 1

_LARGEST_WHOLE = 2**20  # bytes
_FRAGMENT = 2**15


class Guest:
    def __init__(self, socket: ServerConnection, feed: Feed, has_rules: bool = False) -> None:
        self.socket, self.feed, self.seat = socket, feed, feed.seat
        self.talk, self.allowance = TableTalk(), Allowance(limits.ALLOWANCE, limits.ALLOWANCE_PER_SECOND)
        self._has_rules = has_rules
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
                    for data in wire.encoded_batch(batch, with_rules=not self._has_rules):
                        await self._send(data)
                if any(isinstance(message, messages.Over) for message in batch):
                    await (await self.socket.ping())  # its answer comes after all that was sent
                    saw_the_end()

    async def _send(self, data: bytes) -> None:
        """A variant's pictures go in fragments, so that a seat on a slow line sees that they are coming."""
        await self.socket.send(data if len(data) <= _LARGEST_WHOLE else _fragments(data), text=True)
        if len(data) > _FRAGMENT:
            await asyncio.sleep(0)  # the others need not wait for the whole of a newcomer's journal

    def dismiss(self, error: messages.Error) -> None:
        if not self.is_dismissed:
            self.is_dismissed = True
            spawn(turn_away(self.socket, error))


async def _fragments(data: bytes) -> AsyncIterator[bytes]:
    for at in range(0, len(data), _FRAGMENT):
        yield data[at : at + _FRAGMENT]
        await asyncio.sleep(0)


async def turn_away(socket: ServerConnection, error: messages.Error) -> None:
    """Says why, and does not wait long for one that has stopped reading."""
    with suppress(ConnectionClosed, TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            await socket.send(wire.encoded(error), text=True)
            await socket.close()
    socket.transport.abort()
