"""A seat's connection to a host elsewhere. When it drops, it is made again for as long as that may help."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from hotw_qt.core.protocol import requests, wire
from hotw_qt.core.protocol.errors import NetworkError, WithdrawnError
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.core.protocol.messages import Contact, Message
from hotw_qt.core.tasks import spawn
from hotw_qt.host.joining.dialling import UnreachableError, dial
from hotw_qt.host.joining.hearing import FarewellError, Hearing
from hotw_qt.storage.saves.limits import MAX_FILE_BYTES

_OPENING_SECONDS = 8  # for the host to begin answering a join
_SLOWEST_LINE = 8000  # bytes a second
_PAUSES = (0.2, 0.5, 1, 2, 3, 5, 5, 5, 10)  # seconds before each try; the last is repeated
_SECONDS_BETWEEN_REQUESTS = 0.06  # of those that count against the host's allowance


class Line:
    def __init__(self, invitation: Invitation, hearing: Hearing) -> None:
        self._invitation, self._hearing = invitation, hearing
        self._socket: ClientConnection | None = None
        self._unsent: deque[requests.Request] = deque()
        self._has_unsent, self._is_hurried = asyncio.Event(), asyncio.Event()

    async def join(self) -> list[Message]:
        """The opening batch. Raises NetworkError."""
        socket = self._socket = await dial(self._invitation)
        self._hearing.begin_again()
        try:
            with suppress(ConnectionClosed):  # reading will say why
                await socket.send(wire.encoded(self._hearing.join(self._invitation)), text=True)
            return await self._next_batch(socket, _OPENING_SECONDS)
        except BaseException:
            self.hang_up()
            raise

    async def run(self, receive: Callable[[list[Message]], None], report: Callable[[Contact], None]) -> None:
        """After `join`, and until it is cancelled."""
        tries, farewell = 0, ""
        while True:
            try:
                if self._socket is None:
                    receive(await self.join())
                    report(Contact(self._invitation.address, "joined"))
                    tries, farewell = 0, ""
                await self._converse(receive)
            except NetworkError as error:
                self.hang_up()
                self._is_hurried.clear()
                is_passing = isinstance(error, UnreachableError)
                farewell = str(error) if isinstance(error, FarewellError) else farewell
                if is_passing:
                    report(Contact(self._invitation.address, "rejoining", farewell or str(error)))
                else:
                    report(
                        Contact(
                            self._invitation.address, "ended", str(error), isinstance(error, WithdrawnError)
                        )
                    )
                with suppress(TimeoutError):
                    async with asyncio.timeout(_PAUSES[min(tries, len(_PAUSES) - 1)] if is_passing else None):
                        await self._is_hurried.wait()
                tries += 1

    def send(self, request: requests.Request) -> None:
        """It waits if the host is out of reach. Of moves and of wishes, only the latest is kept."""
        if isinstance(request, requests.Move | requests.Pace | requests.Preferences):
            self.withdraw(type(request))
        self._unsent.append(request)
        self._has_unsent.set()

    def withdraw(self, *kinds: type[requests.Request]) -> None:
        self._unsent = deque(each for each in self._unsent if not isinstance(each, kinds))

    def hurry(self) -> None:
        self._is_hurried.set()

    def hang_up(self) -> None:
        if self._socket is not None:
            self._socket.transport.abort()
        self._socket = None

    async def _converse(self, receive: Callable[[list[Message]], None]) -> None:
        socket = self._socket
        assert socket is not None
        sending = spawn(self._keep_sending(socket))
        try:
            while True:
                receive(await self._next_batch(socket))
                await asyncio.sleep(0)  # or a host that never stops would freeze the window
        finally:
            sending.cancel()

    async def _keep_sending(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while await self._has_unsent.wait():
                while self._unsent:
                    request = self._unsent.popleft()
                    await socket.send(wire.encoded(request), text=True)
                    if isinstance(request, requests.Undo | requests.Redo):  # a held key repeats quickly
                        await asyncio.sleep(_SECONDS_BETWEEN_REQUESTS)
                self._has_unsent.clear()

    async def _next_batch(self, socket: ClientConnection, seconds: float | None = None) -> list[Message]:
        """What arrives adds to `seconds` by its size, since a variant's pictures may be long in coming."""
        address, batch = self._invitation.address, list[Message]()
        try:
            async with asyncio.timeout(seconds) as patience:
                while not batch:
                    data = bytearray()
                    async for fragment in socket.recv_streaming(decode=False):
                        data += fragment
                        if seconds is not None:
                            _extend(patience, len(fragment) / _SLOWEST_LINE, seconds)
                    if not (batch := self._hearing.hear(bytes(data))):
                        await asyncio.sleep(0)
        except TimeoutError:
            raise UnreachableError(f"The host at {address} does not answer.") from None
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG and not closed.rcvd_then_sent:
                raise NetworkError(
                    f"The host sent a message of more than {MAX_FILE_BYTES >> 20} MB."
                ) from None
            raise UnreachableError(f"The connection to {address} was lost.") from None
        return batch


def _extend(patience: asyncio.Timeout, seconds: float, most_from_now: float) -> None:
    if not patience.expired():
        latest = asyncio.get_running_loop().time() + most_from_now
        patience.reschedule(min((patience.when() or latest) + seconds, latest))
