"""Listens for a party's connections over TLS, checks each one's key, and reads what it sends."""

import asyncio
import logging
from asyncio.sslproto import SSLProtocol
from contextlib import suppress
from dataclasses import replace
from functools import partial

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.encoding import EntryReader, cause_of
from hotw_qt.core.protocol import limits, requests, wire
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.core.protocol.messages import PROTOCOL, Error
from hotw_qt.core.protocol.reach import EVERY_ADDRESS, Reach
from hotw_qt.core.tasks import spawn
from hotw_qt.host.feed import Feed
from hotw_qt.host.serving.addresses import own_addresses
from hotw_qt.host.serving.caller import Caller
from hotw_qt.host.serving.certificate import identity
from hotw_qt.host.serving.guest import CLOSING_SECONDS, Guest, turn_away
from hotw_qt.host.serving.lobby import open_lobby
from hotw_qt.host.serving.party import WITHDRAWN, Party

CLOSED = Error("The host has closed the game for now.", is_passing=True)

_QUIET = logging.Logger(__name__, logging.CRITICAL)  # a stranger's rubbish must not fill a log
_QUICK_DEFLATE = ServerPerMessageDeflateFactory(
    server_max_window_bits=12, client_max_window_bits=12, compress_settings={"level": 1, "memLevel": 5}
)
_FLOOD = Error("This seat sent more messages than the host allows.", is_passing=True)

# asyncio gives every caller a buffer of this size, which is otherwise 256 KB. A TLS record is at most 16 KB.
SSLProtocol.max_size = 32 * 1024


class _RefusalError(Exception):
    def __init__(self, reason: str, is_passing: bool = False, is_withdrawn: bool = False) -> None:
        self.error = Error(reason, is_passing, is_withdrawn)


class Server:
    def __init__(self, party: Party, reach: Reach) -> None:
        """It has its port when this returns. Raises NetworkError."""
        self._party, self._match = party, party.host.match
        self._entries = EntryReader(self._match.game, self._match.setup)
        self._context, self._pin = identity(party.stored.certificate)
        self._lobby = open_lobby(reach, party.stored.record.reach.port)
        self.reach = replace(reach, port=self._lobby.port)
        is_everywhere = reach.listen in (EVERY_ADDRESS, "::")
        self._address = reach.address or (own_addresses()[0].address if is_everywhere else reach.listen)
        self._server = serve(
            self._attend,
            sock=self._lobby,
            ssl=self._context,
            create_connection=Caller,
            extensions=[_QUICK_DEFLATE],
            origins=[None],  # a web page must not be able to call
            server_header=None,
            open_timeout=limits.JOIN_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=CLOSING_SECONDS,
            max_size=limits.LARGEST_REQUEST,
            max_queue=4,
            logger=_QUIET,
        )
        self._starting = spawn(self._server)

    def link(self, key: str) -> str:
        port = self.reach.outer_port or self.reach.port or 0
        return Invitation(self._address, port, self._match.origin.game_id, key, self._pin).link

    def close(self, error: Error = CLOSED) -> None:
        """The port is free when this returns."""
        for guest in self._party.guests:
            guest.dismiss(error)
        self._party.guests.clear()
        if hasattr(self._server, "server"):
            self._server.server.close()
            self._server.close(close_connections=False)
        else:
            self._starting.cancel()
            with suppress(NotImplementedError):  # it may be half started, and watching the socket already
                asyncio.get_event_loop().remove_reader(self._lobby.fileno())
            self._lobby.close()

    async def wait_closed(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._server.wait_closed()

    async def _attend(self, socket: ServerConnection) -> None:
        await spawn(self._attend_politely(socket))  # so that a fault of ours is reported like any other

    async def _attend_politely(self, socket: ServerConnection) -> None:
        try:
            guest = self._admitted(socket, await self._join_of(socket))
            await self._entertain(guest)
        except _RefusalError as refusal:
            await turn_away(socket, refusal.error)
        except ConnectionClosed:
            pass

    async def _join_of(self, socket: ServerConnection) -> requests.Join:
        try:
            async with asyncio.timeout(limits.JOIN_SECONDS):
                join = self._read(await socket.recv())
        except TimeoutError:
            raise _RefusalError(f"No join came within {limits.JOIN_SECONDS} seconds.", True) from None
        if not isinstance(join, requests.Join):
            raise _RefusalError("The first message must be a join.")
        return join

    def _admitted(self, socket: ServerConnection, join: requests.Join) -> Guest:
        party = self._party
        if not self._server.is_serving():
            raise _RefusalError(CLOSED.reason, is_passing=True)
        if join.protocol != PROTOCOL:
            raise _RefusalError(
                f"The host speaks protocol {PROTOCOL}, and this seat protocol {join.protocol}."
            )
        if join.game_id != self._match.origin.game_id:
            raise _RefusalError("The host is playing another game than the one in this invitation.")
        try:
            seat = party.keys.seat_of(join.key)
        except KeyError:
            raise _RefusalError(WITHDRAWN.reason, is_withdrawn=True) from None
        if seat is None and party.company.onlookers >= limits.MOST_ONLOOKERS:
            raise _RefusalError(
                f"The game has {limits.MOST_ONLOOKERS} onlookers already, which is the most.", True
            )
        self._lobby.admit(socket.remote_address)
        held = party.still_right(seat, join)
        return Guest(socket, Feed(party.host, seat, held), has_rules=bool(held and join.digest))

    async def _entertain(self, guest: Guest) -> None:
        party = self._party
        party.arrive(guest)
        informing = spawn(
            guest.keep_informed(partial(party.news_for, guest), partial(party.saw_the_end, guest))
        )
        try:
            async for data in guest.socket:
                if guest.is_dismissed:
                    continue
                try:
                    if not guest.allowance.spend(party.obey(guest, self._read(data))):
                        guest.dismiss(_FLOOD)
                except _RefusalError as refusal:
                    guest.dismiss(refusal.error)
                await asyncio.sleep(0)  # what has already arrived would be read with no turn for the others
        finally:
            informing.cancel()
            party.leave(guest)

    def _read(self, data: bytes | str) -> requests.Request | None:
        if isinstance(data, bytes):
            raise _RefusalError("A message must be text.")
        try:
            return wire.read_request(data, self._entries)
        except DAMAGE as error:
            raise _RefusalError(f"The host could not read a message: {cause_of(error)}.") from None
