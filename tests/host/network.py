"""Hosts and seats on the loopback address, for the tests of play over a network."""

import asyncio
import json
import ssl
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.invitation import read_invitation
from hotw_qt.core.protocol.network_state import NetworkState
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.core.tasks import spawn
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.joining.remote_game import RemoteGame
from hotw_qt.host.serving.served_game import ServedGame

ANY_PORT = Reach(port=0)


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.002)


@asynccontextmanager
async def served(match, path, worker):
    game = ServedGame(match, path, worker, lambda: None)
    game.open(ANY_PORT)
    playing = spawn(game.play())
    try:
        yield game
    finally:
        playing.cancel()
        await game.close()


def link_of(game, seat):
    invitations = game.online.invitations
    return invitations.for_onlookers if seat is None else invitations.links[seat]


def unchecked_tls():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class PlainSeat:
    """It speaks the protocol as somebody else's program would."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    @classmethod
    async def calling(cls, link, **options):
        address = read_invitation(link).address
        return cls(
            await connect(f"wss://{address}/", ssl=unchecked_tls(), proxy=None, max_size=None, **options)
        )

    @classmethod
    async def joining(cls, link, max_queue=16, **fields):
        seat, invitation = await cls.calling(link, max_queue=max_queue), read_invitation(link)
        usual = {"protocol": 1, "game_id": invitation.game_id, "key": invitation.key, "have": 0}
        await seat.send("join", **usual | fields)
        return seat

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def next(self, *kinds):
        async with asyncio.timeout(20):
            while True:
                self.heard.append(json.loads(await self.socket.recv()))
                if self.heard[-1]["type"] in kinds:
                    return self.heard[-1]


class Seated:
    """What a window would hear from a connection, with no window."""

    def __init__(self, connection, habits=frozenset()):
        self.connection, self.heard, self.network = connection, [], NetworkState()
        self.send, self.close = connection.send, connection.close
        connection.open(self._receive, requests.Preferences(habits=habits))

    @classmethod
    async def joining(cls, link, worker, **more):
        return cls(await RemoteGame.joined(read_invitation(link), GAMES.checker, worker), **more)

    def all(self, kind):
        return [message for message in self.heard if isinstance(message, kind)]

    def _receive(self, batch):
        self.heard += batch
        for message in batch:
            self.network.hear(message)
