"""Real games against a real `hotw serve`, which is killed, and its lines cut, at random moments.

`python -m tests.host.chaos MISHAPS SEED`
"""

import asyncio
import random
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from hotw_qt.bench.serve_process import ServeProcess
from hotw_qt.core.journal import moves_in
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.joining import line
from hotw_qt.host.joining.remote_game import RemoteGame
from hotw_qt.storage.folders import data_folder, scratch_home
from hotw_qt.storage.saves.opening import open_match
from tests.host.network import until

LINE_UPS = {"history": "human,human,human", "pax": "human,human,human,human"}
KILL_EVERY = 3  # mishaps
MOST_SECONDS_APART = 0.25


def played(journal):
    return [(entry.seat, entry.move) for entry in journal if entry.move]


async def started(*arguments):
    """The seats keep dialling meanwhile. Qt's own pool of threads would outlive a test."""
    with ThreadPoolExecutor(1) as pool:
        return await asyncio.wrap_future(pool.submit(ServeProcess, *arguments))


class Player:
    """Answers each question at once and at random, as a window would, and now and then takes a move back."""

    def __init__(self, connection, table):
        self.connection, self.table, self.moves = connection, table, []
        self.is_joined, self.can_undo, self.asked = True, False, None
        connection.open(self._receive, requests.Preferences())

    def _receive(self, batch):
        for message in batch:
            match message:
                case messages.Contact(state=state, reason=reason):
                    self.is_joined = state == "joined"
                    if state == "ended":
                        self.table.faults.append(reason)
                case messages.Undoable(can_undo):
                    self.can_undo = can_undo
                case messages.Update():
                    self.asked = None
                case messages.Ask():
                    self.asked = message
                case messages.Refused():
                    self.table.counts["refusals"] += 1
        if any(isinstance(message, messages.Update) for message in batch):
            self.moves = played(self.connection.view.journal)
            self.table.witness(self.moves)
        if any(isinstance(message, messages.Ask) for message in batch):
            self.answer()

    def answer(self):
        table, number = self.table, len(self.moves)
        if table.is_paused or self.asked is None:
            return
        if self.can_undo and table.chance.random() < 0.08:
            table.undoing.add(number - 1)
            self.connection.send(requests.Undo())
        else:
            move = table.chance.choice(self.asked.moves)
            table.offered.add((number, self.connection.view.seat, move))
            self.connection.send(requests.Move(self.asked.step, move))


class Table:
    """One game, and the record of what its seats have asked for and been told, by the number of the move."""

    def __init__(self, chance, counts):
        self.chance, self.counts, self.faults, self.is_paused = chance, counts, [], True
        self.offered, self.undoing, self.acknowledged = set(), set(), {}

    def witness(self, moves):
        for number, move in enumerate(moves):
            if self.acknowledged.setdefault(number, move) != move and number not in self.undoing:
                self.faults.append(f"Move {number} was {self.acknowledged[number]}, and is now {move}.")

    def require_kept(self, saved):
        """A move that was played twice would stand at a number for which nobody offered it."""
        moves = played(saved.journal)
        self.witness(moves)
        lost = [number for number in self.acknowledged if number >= len(moves) and number not in self.undoing]
        unasked = [number for number, move in enumerate(moves) if (number, *move) not in self.offered]
        assert not (lost or unasked or self.faults), (lost, unasked, self.faults)


async def one_game(game, mishaps, chance, counts, worker, folder):
    """Until the game is over or the count of mishaps is reached."""
    save, table, players = folder / f"{counts['games']}.hotw", Table(chance, counts), []
    host = await started(save, "--game", game, "--players", LINE_UPS[game])
    try:
        for invitation in host.seats:
            players.append(Player(await RemoteGame.joined(invitation, GAMES.checker, worker), table))
        table.is_paused = False
        for player in players:
            player.answer()
        while counts["kills"] + counts["drops"] < mishaps and players[0].connection.view.to_act is not None:
            await asyncio.sleep(chance.uniform(0, MOST_SECONDS_APART))
            if (counts["kills"] + counts["drops"]) % KILL_EVERY == 1:
                counts["kills"] += 1
                assert host.kill() == ""
                await until(lambda: not any(player.is_joined for player in players))
                table.require_kept(open_match(save, GAMES.checker))
                host = await started(save)
            else:
                counts["drops"] += 1
                mover = players[players[0].connection.view.to_act or 0]
                victim = chance.choice([mover, chance.choice(players)])
                victim.connection._line._socket.transport.abort()
                await until(lambda victim=victim: not victim.is_joined)
            await until(lambda: all(player.is_joined for player in players) or table.faults)
        table.is_paused = True
        await _require_agreement(table, players, save)
    finally:
        for player in players:
            player.connection.close()
        complaints = host.kill()
    assert complaints == ""


async def _require_agreement(table, players, save):
    views = lambda: [player.connection.view for player in players]  # noqa: E731
    async with asyncio.timeout(20):  # a request may still be on its way
        while True:
            await asyncio.sleep(0.05)
            saved = open_match(save, GAMES.checker)
            if all(view.journal == saved.share(view.seat) for view in views()):
                break
    table.require_kept(saved)
    assert first_difference(saved) is None
    table.counts.update(games=1, finished=int(saved.is_over), moves=moves_in(saved.journal))
    table.counts.update(undos=len(table.undoing))


async def endure(mishaps, seed, worker, folder):
    chance, counts = random.Random(seed), Counter()
    while counts["kills"] + counts["drops"] < mishaps:
        game = list(LINE_UPS)[counts["games"] % len(LINE_UPS)]
        await one_game(game, mishaps, chance, counts, worker, folder)
    return counts


if __name__ == "__main__":
    line._PAUSES = (0.05,)
    with scratch_home(), closing(Worker()) as thinker:
        print(dict(asyncio.run(endure(int(sys.argv[1]), int(sys.argv[2]), thinker, data_folder()))))
