import asyncio
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.processes.worker import Worker, WorkerError
from hotw_qt.core.seats import Computer
from tests import toy_game


@pytest.fixture
def view(worker):
    worker.use_rules(toy_game.DEFINITION, toy_game.RULES)
    return toy_game.toy_match("hc").view(1)


def test_the_worker_has_no_qt_no_sql_no_geometry_and_no_other_seats_secret(worker, view, finish):
    expected = {"heavy": [], "charms": [None, "charm of blue"], "shapes": [], "entries": 0}
    fresh = Worker()
    fresh.use_rules(toy_game.DEFINITION, toy_game.RULES)
    try:
        assert finish(fresh.run(toy_game.report, view)) == expected
        assert finish(fresh.run(toy_game.report, view, journal=True))["entries"] == 1
    finally:
        fresh.close()


def test_a_move_depends_only_on_the_seed(worker, view, finish):
    view = toy_game.toy_match("cc").view(0)
    for seed in range(4):
        here = toy_game.make_player(None, SeededChance(seed)).choose(lambda: view, view.moves())
        assert finish(worker.choose(view, Computer("random"), seed)) == here


def test_cancelling_stops_a_search_and_keeps_the_process(worker, view, finish, qtbot, tmp_path):
    search = asyncio.ensure_future(worker.run(toy_game.think_for_ever, view, tmp_path / "began"))
    qtbot.waitUntil((tmp_path / "began").exists, timeout=30_000)
    pid = worker.pid
    search.cancel()
    assert finish(worker.run(toy_game.divide_by, view, 4)) == 3
    assert worker.pid == pid


def test_an_error_comes_back_with_its_traceback(worker, view, finish):
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        finish(worker.run(toy_game.divide_by, view, 0))


def test_a_dead_worker_is_replaced(worker, view, finish):
    finish(worker.run(toy_game.divide_by, view, 1))
    psutil.Process(worker.pid).kill()
    assert finish(worker.run(toy_game.divide_by, view, 2)) == 6


def test_a_request_that_always_kills_the_worker_is_given_up(worker, view, finish):
    with pytest.raises(WorkerError, match="twice"):
        finish(worker.run(toy_game.die, view))


def test_closing_ends_a_worker_in_the_middle_of_a_search(view, qtbot, tmp_path):
    busy = Worker()
    busy.use_rules(toy_game.DEFINITION, toy_game.RULES)
    search = asyncio.ensure_future(busy.run(toy_game.think_for_ever, view, tmp_path / "began"))
    qtbot.waitUntil((tmp_path / "began").exists, timeout=30_000)
    pid = busy.pid
    search.cancel()
    busy.close()
    assert not psutil.pid_exists(pid)


PARENT = """
import asyncio, pathlib, sys
from hotw_qt.core.worker import Worker
from tests.shell import toy_game

async def main():
    worker, view = Worker(), toy_game.toy_match().view(0)
    worker.use_rules(toy_game.DEFINITION, toy_game.RULES)
    await worker.run(toy_game.report, view)
    print(worker.pid, flush=True)
    await worker.run(toy_game.think_for_ever, view, pathlib.Path(sys.argv[1]))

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
