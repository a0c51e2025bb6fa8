"""Floods and idle callers at the real limits, against a real `hotw serve` whose seats play on meanwhile.

`python -m tests.host.crowding IDLE_CALLERS`
"""

import asyncio
import random
import sys
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from hotw_qt.bench.figures import resident_megabytes
from hotw_qt.bench.serve_process import ServeProcess
from hotw_qt.core.protocol import limits
from hotw_qt.storage.folders import data_folder, scratch_home
from tests.host.network import PlainSeat

SECONDS_BETWEEN_MOVES = 0.05


async def play_on(link, delays):
    seat, chance = await PlainSeat.joining(link), random.Random(1)
    while True:
        ask = await seat.next("ask")
        await asyncio.sleep(SECONDS_BETWEEN_MOVES)
        began = time.monotonic()
        await seat.send("move", step=ask["step"], move=chance.choice(ask["moves"]))
        await seat.next("update")
        delays.append(time.monotonic() - began)


async def seconds_until_dropped(link, misbehave):
    seat = await PlainSeat.joining(link, max_queue=None)
    await seat.next("company")
    began = time.monotonic()
    with suppress(ConnectionClosed):
        while True:
            await misbehave(seat.socket)
            await asyncio.sleep(0)
    return time.monotonic() - began


async def seconds_idle(port):
    began = time.monotonic()
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with suppress(OSError):
        await reader.read()
    writer.close()
    return time.monotonic() - began


async def seconds_to_answer(link, kind, **fields):
    began = time.monotonic()
    seat = await PlainSeat.joining(link, max_queue=None, **fields)
    await seat.next(kind)
    return time.monotonic() - began, seat


MISBEHAVIOUR = {
    "a flood of messages": lambda socket: socket.send('{"type": "say", "text": "Hello"}'),
    "a flood of pings": lambda socket: socket.ping(),
    "rubbish": lambda socket: socket.send("}{"),
    "too large a message": lambda socket: socket.send("x" * (limits.LARGEST_REQUEST + 1)),
}


async def crowd(host, idle_callers):
    link, delays = host.onlookers.link, []
    playing = [asyncio.create_task(play_on(seat.link, delays)) for seat in host.seats]
    for name, misbehave in MISBEHAVIOUR.items():
        print(f"{name}: dropped after {await seconds_until_dropped(link, misbehave):.2f} s")
    print(f"a wrong key: refused after {(await seconds_to_answer(link, 'error', key='0'))[0]:.2f} s")
    onlookers = [(await seconds_to_answer(link, "company"))[1] for _ in range(limits.MOST_ONLOOKERS - 1)]
    idle = asyncio.gather(*(seconds_idle(host.onlookers.port) for _ in range(idle_callers)))
    await asyncio.sleep(1.5)
    seconds, last = await seconds_to_answer(link, "company")
    print(f"the last onlooker: joined after {seconds:.2f} s, among {idle_callers} idle callers")
    print(f"one more: refused after {(await seconds_to_answer(link, 'error'))[0]:.2f} s")
    print(f"the host's memory: {resident_megabytes(host.process.pid):.0f} MB")
    print(f"the idle callers: all dropped after {max(await idle):.2f} s")
    print(f"meanwhile: {len(delays)} moves, the slowest answered after {max(delays):.2f} s")
    assert not any(task.done() for task in playing)
    for seat in (*onlookers, last):
        seat.socket.transport.abort()


if __name__ == "__main__":
    with scratch_home(), ServeProcess(data_folder() / "game.hotw", "--players", "4") as served:
        asyncio.run(crowd(served, int(sys.argv[1])))
        assert served.kill() == ""
