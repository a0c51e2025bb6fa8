"""One of the three windows of `three_windows`: python -m … GAME SEAT FOLDER [LINK]. Seat 0 is the host."""

import asyncio
import json
import random
import sys
import traceback
from dataclasses import replace
from pathlib import Path

from hotw_qt import application
from hotw_qt.core.journal import EVERYONE, moves_in
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.core.seats import Account
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.joining.hearing import Hearing
from hotw_qt.host.local_game import LocalGame
from hotw_qt.storage import rule_sets
from hotw_qt.ui.display import hush_offscreen
from hotw_qt.ui.features.network import feature as network
from hotw_qt.ui.features.network.chat_dock import open_chat
from hotw_qt.ui.features.network.join_dialog import JoinDialog
from hotw_qt.ui.pointing import click
from hotw_qt.ui.window.pacing import SPEED
from tests import toy_game
from tests.host.network import until
from tests.ui.people import new_match
from tests.ui.toy_fixtures import TOY_GAMES
from tests.ui.windows import Window

SEED = 7_318_264_905_112_347
ADDRESS, PASSWORD_HASH = "kept-at-the-host@example.org", "scrypt$kept-at-the-host"
_PATIENCE = 600  # seconds


def whisper(sender):
    return f"whisper-{sender}-to-{(sender + 1) % 3}"


def know_the_toy():
    rule_sets.standard = lambda _: toy_game.RULES
    GAMES._plugins["toy"] = replace(
        TOY_GAMES["toy"], make_move=lambda game, move: click(game.screen.buttons[move])
    )


class Wiretap:
    """Keeps every byte that the guest is sent, and counts whose secrets they hold until the game is over."""

    def __init__(self, path):
        self.audiences, self._is_over = {}, False
        hear = Hearing.hear

        def tapped(hearing, data):
            with path.open("ab") as file:
                file.write(data + b"\n")
            batch = hear(hearing, data)
            for message in batch:
                self._count(message)
            return batch

        Hearing.hear = tapped

    def _count(self, message):
        self._is_over |= isinstance(message, messages.Over)
        for entry in message.entries if isinstance(message, messages.Update) and not self._is_over else ():
            for secret in (*entry.notes, *(change.slot for change in entry.changes)):
                if secret.audience != EVERYONE:
                    self.audiences[secret.audience] = self.audiences.get(secret.audience, 0) + 1


def host(window, game):
    match = new_match("hhh" if game == "toy" else "hhhc", game=game, seed=SEED)
    match.accounts = [Account(ADDRESS), *[Account(ADDRESS, PASSWORD_HASH)] * (len(match.accounts) - 1)]
    window.play(LocalGame(match, window.worker, online=requests.GoOnline(Reach(port=0), (1, 2))))
    print(json.dumps(window.session.network.invitations.links), flush=True)


async def join(window, link):
    window.open_link(link)
    click(window.findChild(JoinDialog).join)
    await until(lambda: window.session, _PATIENCE)


def talk(window, seat):
    chat = open_chat(window.game)
    for reader, text in ((None, f"hello from {seat}"), ((seat + 1) % 3, whisper(seat))):
        chat.to.setCurrentIndex(max(0, chat.to.findData(reader)))
        chat.entry.setText(text)
        chat.entry.returnPressed.emit()
    return chat


async def play(game, seat, folder, link=None):
    errors, worker, chooser, made = [], Worker(), random.Random(seat), 0
    sys.excepthook = lambda _kind, error, _trace: errors.append("".join(traceback.format_exception(error)))
    hush_offscreen()
    SPEED.set(7)
    window, tap = (
        Window(worker, features=[network.FEATURE] if game == "toy" else None),
        Wiretap(folder / "sent"),
    )
    window.resize(1280, 720)
    window.show()
    await join(window, link) if link else host(window, game)
    session = window.session
    session.refused.connect(errors.append)
    await until(lambda: len(session.network.company.connected) == 2, _PATIENCE)
    chat = talk(window, seat)
    await until(lambda: chat.transcript.blockCount() == 5 or errors, _PATIENCE)
    while not (errors or session.is_over):
        if session.can_act:
            step, move = len(session.present.journal), chooser.choice(session.view.moves())
            GAMES[game].make_move(window.game, move)
            await until(lambda step=step: moves_in(session.present.journal[step:]) or errors)
            if next((entry.move for entry in session.present.journal[step:] if entry.move), None) != str(
                move
            ):
                errors.append(f"the widgets did not make the move “{move}”")
            made += 1
        await asyncio.sleep(0.005)
    if not link:
        await until(lambda: errors or not session.network.company.connected, _PATIENCE)
    report = {"made": made, "save": session.files.autosave, "audiences": tap.audiences, "errors": errors}
    print(json.dumps({**report, "chat": chat.transcript.toPlainText()}), flush=True)
    window.close()
    worker.close()


if __name__ == "__main__":
    if sys.argv[1] == "toy":
        know_the_toy()
    application.run(play(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]), *sys.argv[4:]))
