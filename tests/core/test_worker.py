import asyncio
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.processes.worker import Thinker, Worker, WorkerError
from hotw_qt.core.seats import Computer
from tests import toy_game


def thinker_in(worker):
    return Thinker(worker, toy_game.DEFINITION, toy_game.RULES)


@pytest.fixture
def thinker(worker):
    return thinker_in(worker)


@pytest.fixture
def view():
    return toy_game.toy_match("hc").view(1)


def test_the_worker_has_no_qt_no_sql_no_geometry_and_no_other_seats_secret(view, finish):
    expected = {"heavy": [], "charms": [None, "charm of blue"], "shapes": [], "entries": 0}
    fresh = thinker_in(Worker())
    try:
        assert finish(fresh.run(toy_game.report, view)) == expected
        assert finish(fresh.run(toy_game.report, view, journal=True))["entries"] == 1
    finally:
        fresh.worker.close()


def test_a_move_depends_only_on_the_seed(thinker, finish):
    view = toy_game.toy_match("cc").view(0)
    for seed in range(4):
        here = toy_game.make_player(None, SeededChance(seed)).choose(lambda: view, view.moves())
        assert finish(thinker.choose(view, Computer("random"), seed)) == here


def test_cancelling_stops_a_search_and_keeps_the_process(worker, thinker, view, finish, qtbot, tmp_path):
    search = asyncio.ensure_future(thinker.run(toy_game.think_for_ever, view, tmp_path / "began"))
    qtbot.waitUntil((tmp_path / "began").exists, timeout=30_000)
    pid = worker.pid
    search.cancel()
    assert finish(thinker.run(toy_game.divide_by, view, 4)) == 3
    assert worker.pid == pid


def test_progress_is_heard_while_the_work_goes_on(thinker, view, finish, tmp_path):
    def hear(share):
        (tmp_path / str(share)).touch()

    assert finish(thinker.run(toy_game.work_until_heard, view, tmp_path / "0.5", on_progress=hear)) == "done"


def test_an_error_comes_back_with_its_traceback(thinker, view, finish):
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        finish(thinker.run(toy_game.divide_by, view, 0))


def test_a_dead_worker_is_replaced(worker, thinker, view, finish):
    finish(thinker.run(toy_game.divide_by, view, 1))
    psutil.Process(worker.pid).kill()
    assert finish(thinker.run(toy_game.divide_by, view, 2)) == 6


def test_a_request_that_always_kills_the_worker_is_given_up(thinker, view, finish):
    with pytest.raises(WorkerError, match="twice"):
        finish(thinker.run(toy_game.die, view))


def test_closing_ends_a_worker_in_the_middle_of_a_search(view, loop, qtbot, tmp_path):
    busy = Worker()
    search = asyncio.ensure_future(thinker_in(busy).run(toy_game.think_for_ever, view, tmp_path / "began"))
    qtbot.waitUntil((tmp_path / "began").exists, timeout=30_000)
    pid = busy.pid
    search.cancel()
    busy.close()
    assert not psutil.pid_exists(pid)


PARENT = """
import asyncio, pathlib, sys
from hotw_qt.core.processes.worker import Thinker, Worker
from tests import toy_game

async def main():
    worker, view = Worker(), toy_game.toy_match().view(0)
    thinker = Thinker(worker, toy_game.DEFINITION, toy_game.RULES)
    await thinker.run(toy_game.report, view)
    print(worker.pid, flush=True)
    await thinker.run(toy_game.think_for_ever, view, pathlib.Path(sys.argv[1]))

asyncio.run(main())
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_worker_ends_when_its_parent_is_killed(qtbot, tmp_path):
    command = [sys.executable, "-c", PARENT, tmp_path / "began"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as parent:
        try:
            child = psutil.Process(int(parent.stdout.readline()))
            qtbot.waitUntil((tmp_path / "began").exists, timeout=30_000)
        finally:
            parent.kill()
    qtbot.waitUntil(lambda: has_ended(child), timeout=30_000)
