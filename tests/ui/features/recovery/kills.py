"""Kills the game at random moments: `python -m tests.ui.features.recovery.kills [KILLS] [SEED]`.

Each life is a process with the real window. It takes up the offer made after a crash, and plays at random
as fast as it can, with an autosave and a named save after every move. It tells of each move before saving it.
"""

import asyncio
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from PySide6.QtWidgets import QPushButton

from hotw_qt import application
from hotw_qt.core.processes.worker import Worker
from hotw_qt.storage.saves.writing import write_save
from hotw_qt.ui.features.recovery import feature
from hotw_qt.ui.window.pacing import SPEED
from tests.reading import open_match
from tests.ui.people import new_match
from tests.ui.windows import Window

LIVES_OF_A_GAME = 20
MOST_MOVES_IN_A_LIFE = 8
_PATIENCE = 120


def _moves(match):
    return [entry.move for entry in match.journal if entry.move]


def _live(home, new_game, pipe):
    os.environ.update(HOTW_HOME=home, QT_QPA_PLATFORM="offscreen", QT_LOGGING_RULES="default.warning=false")
    application.run(_play(Path(home), new_game, pipe))


async def _play(home, new_game, pipe):
    SPEED.set(7)
    window = Window(Worker())
    if new_game:
        window.start(new_match("hhhh", game=new_game))
        write_save(window.match, home / "named.hotw")
    else:
        feature.FEATURE.on_launch(window.context)
        window.stage.banners[feature.BANNER].findChild(QPushButton).click()
    match, play = window.match, window.match.play

    def play_and_tell(*move):
        play(*move)
        pipe.send(_moves(match))
        write_save(match, home / "named.hotw")

    match.play = play_and_tell
    pipe.send(_moves(match))
    window.skip_hand_overs()
    while True:
        view = window.session.view
        window.session.submit(random.Random(len(view.journal)).choice(view.moves()))
        await asyncio.sleep(0)


def _context():
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")  # so that Qt is imported only once
    screens = [
        "hotw_qt.games.history.ui.screen",
        "hotw_qt.games.pax.ui.screen",
        "hotw_qt.ui.features.hot_seat.handover",
        "hotw_qt.ui.features.log.dock",
    ]
    context.set_forkserver_preload(["tests.ui.people", "hotw_qt.application", *screens])
    return context


def _one_life(context, home, new_game, chance):
    """The moves that it reopened at, and those that it had made when it was killed."""
    moves, share = chance.randint(2, MOST_MOVES_IN_A_LIFE), chance.random()  # of the time that a move takes
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_live, args=(str(home), new_game, theirs))
    process.start()
    theirs.close()
    try:
        assert ours.poll(_PATIENCE), "the game did not reopen"
        reopened = made = ours.recv()
        times = []
        while len(times) < moves and ours.poll(_PATIENCE):
            made = ours.recv()
            times.append(time.monotonic())
        time.sleep(share * (times[-1] - times[0]) / (moves - 1))
    finally:
        process.kill()
        process.join()
    try:
        while True:
            made = ours.recv()
    except (EOFError, OSError):
        return reopened, made


def kill_and_reopen(folder, kills, seed, lives=LIVES_OF_A_GAME):
    """Counts what the kills came to. Raises if a game is lost, damaged or more than one move behind."""
    context, chance, outcomes = _context(), random.Random(seed), Counter()
    for number, first in enumerate(range(0, kills, lives)):
        home, game = folder / f"game-{number}", ("history", "pax")[number % 2]
        _, made = _one_life(context, home, game, chance)
        for _ in range(min(lives, kills - first)):
            named = _moves(open_match(home / "named.hotw"))
            assert named in (made, made[:-1]), f"{len(made)} moves were made, and {len(named)} saved by name"
            for scratch in home.rglob(".*.tmp"):
                outcomes["killed with a file half written"] += 1
                scratch.unlink()
            reopened, later = _one_life(context, home, None, chance)
            assert reopened in (made, made[:-1]), f"{len(made)} moves were made, and {len(reopened)} kept"
            outcomes["reopened at the last move" if reopened == made else "reopened at the one before"] += 1
            outcomes["moves played"] += len(later) - len(reopened)
            made = later
    return outcomes


if __name__ == "__main__":
    kills, seed = map(int, [*sys.argv[1:], *("200", "1")[len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory(prefix="hotw-kills-") as scratch_folder:
        os.environ["HOTW_HOME"] = scratch_folder
        for outcome, count in sorted(kill_and_reopen(Path(scratch_folder), kills, seed).items()):
            print(f"{count:6} {outcome}")
