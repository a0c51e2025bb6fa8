"""Seven seats and their onlookers against a real `hotw serve`, in wall time."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection

from hotw_qt.bench.figures import Figure, in_new_process, percentile_95, resident_megabytes, series_of
from hotw_qt.bench.serve_process import ServeProcess
from hotw_qt.core.journal import Entry
from hotw_qt.core.match import AnyMatch, Match
from hotw_qt.core.protocol import requests, wire
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.core.protocol.messages import PROTOCOL
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.joining.dialling import dial
from hotw_qt.host.joining.hearing import Hearing
from hotw_qt.host.joining.line import Line
from hotw_qt.host.simulation import Simulator
from hotw_qt.storage.folders import data_folder
from hotw_qt.storage.saves.opening import open_match
from hotw_qt.storage.saves.writing import write_save

_SEATS, _ONLOOKERS = 7, 50
_MOVES_TIMED, _MOVES_LEFT = 300, 20  # the last of a game but for a few, so that it is left in Epoch VII
_TRIES = 5
_PATIENCE = 300  # seconds


class _Heard(msgspec.Struct):
    first: int = 0
    entries: list[msgspec.Raw] = []
    more: bool = False
    reason: str = ""


def served_game() -> list[Figure]:
    played = Simulator(series_of(*["fair"] * _SEATS)).recorded(0)
    start = len(played.journal) - _MOVES_LEFT - _MOVES_TIMED
    write_save(_among_people(played, start), save := data_folder() / "served.hotw")
    with ServeProcess(save) as host:
        figures = _figures(host, save, played.journal[start:-_MOVES_LEFT])
        return asyncio.run(asyncio.wait_for(figures, _PATIENCE))


def _among_people(played: AnyMatch, entries: int) -> AnyMatch:
    setup = replace(played.setup, seats=tuple(replace(seat, computer=None) for seat in played.setup.seats))
    match = Match.begin(played.definition, played.origin.rule_set, setup, played.origin.seed)
    for entry in played.journal[1:entries]:
        match.play(entry.seat or 0, match.game.parse(entry.move or ""))
    return match


async def _figures(host: ServeProcess, save: Path, moves: Sequence[Entry]) -> list[Figure]:
    sockets = []
    for invitation in (*host.seats, *[host.onlookers] * _ONLOOKERS):
        sockets.append(socket := await dial(invitation))
        await socket.send(
            wire.encoded(requests.Join(PROTOCOL, invitation.game_id, invitation.key)), text=True
        )
        start = await _hear_until(socket, 1)
    delays = []
    for step, entry in enumerate(moves, start):
        began = time.perf_counter()
        await sockets[entry.seat or 0].send(wire.encoded(requests.Move(step, entry.move or "")), text=True)
        for socket in sockets:
            await _hear_until(socket, step + 1)
        delays.append(time.perf_counter() - began)
    timings = [  # by turns, so that a busy moment slows both alike
        (
            *await asyncio.to_thread(in_new_process, _seconds_to_open, save),
            *await asyncio.to_thread(in_new_process, _seconds_to_join, host.seats[0]),
        )
        for _ in range(_TRIES)
    ]
    opening, reopening, joining, rejoining = (1000 * median(each) for each in zip(*timings, strict=True))
    helpers = [child.pid for child in psutil.Process(host.process.pid).children(recursive=True)]
    memory = resident_megabytes(host.process.pid, *helpers)
    for socket in sockets:
        socket.transport.abort()
    reach = 1000 * percentile_95(delays)
    return [
        Figure("move_to_all_95_ms", "A move to 7 seats and 50 onlookers, 95th percentile, ms", reach),
        Figure("join_ms", "Joining in Epoch VII, in a new process, ms", joining),
        Figure("open_save_ms", "Opening its save, in a new process, ms", opening),
        Figure("rejoin_ms", "Rejoining after a dropped line, ms", rejoining),
        Figure("reopen_save_ms", "Opening its save a second time, ms", reopening),
        Figure("host_mb", "The host's memory, MB", memory),
    ]


async def _hear_until(socket: ClientConnection, entries: int) -> int:
    """To the end of the batch that brings the journal to at least that length. Gives its length."""
    length = 0
    while True:
        heard = msgspec.json.decode(await socket.recv(decode=False), type=_Heard)
        if heard.reason:
            raise NetworkError(heard.reason)
        length = max(length, heard.first + len(heard.entries))
        if length >= entries and not heard.more:
            return length


def _seconds_to_open(save: Path) -> list[float]:
    """To a seat's view, the first time and the second."""
    timings = []
    for _ in range(2):
        began = time.perf_counter()
        open_match(save, GAMES.checker).view(0)
        timings.append(time.perf_counter() - began)
    return timings


def _seconds_to_join(invitation: Invitation) -> list[float]:
    """From dialling to the same view, the first time and after the line has dropped."""

    async def twice() -> list[float]:
        line, timings = Line(invitation, Hearing(GAMES.checker)), []
        for _ in range(2):
            began = time.perf_counter()
            await line.join()
            timings.append(time.perf_counter() - began)
            line.hang_up()
        return timings

    return asyncio.run(twice())
