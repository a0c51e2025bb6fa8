import asyncio
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from hotw_qt.core.processes.worker import Thinker, WorkerError
from hotw_qt.core.tasks import spawn
from hotw_qt.host.host import Host
from hotw_qt.ui.features.recovery.error_dialog import ErrorDialog
from hotw_qt.ui.features.recovery.errors import ErrorCatcher
from hotw_qt.ui.features.recovery.reports import logs_folder
from hotw_qt.ui.window.main_window import AUTOSAVE
from tests import toy_game
from tests.reading import open_match

pytestmark = pytest.mark.qt_no_exception_capture


def divide():
    return 1 / 0


async def divide_later():
    return divide()


SOURCES = {
    "slot": lambda session: QTimer.singleShot(0, divide),
    "task": lambda session: spawn(divide_later()),
    "callback": lambda session: asyncio.get_event_loop().call_soon(divide),
    "thread": lambda session: threading.Thread(target=divide).start(),
    "worker": lambda session: spawn(session.thinker.run(toy_game.divide_by, session.view, 0)),
}


@pytest.fixture
def dialogs(window, qtbot):
    ErrorCatcher(window)

    def shown(wait=True):
        if wait:
            qtbot.waitUntil(lambda: bool(shown(wait=False)), timeout=30_000)
        return [each for each in window.findChildren(ErrorDialog) if each.isVisible()]

    return shown


@pytest.mark.parametrize("source", SOURCES)
def test_an_error_saves_the_game_writes_a_log_and_shows_a_report(play, dialogs, source):
    AUTOSAVE.set(False)
    session = play("hc")
    session.submit("step")
    SOURCES[source](session)
    [dialog] = dialogs()
    assert open_match(Path(session.files.autosave)).state.scores[0] == 1
    assert "has been saved" in dialog.advice.text()
    dialog.copy.click()
    [log] = logs_folder().iterdir()
    report = QGuiApplication.clipboard().text()
    assert "ZeroDivisionError" in report and "Game: toy" in report and report == log.read_text("utf-8")
    assert "charm" not in report
    dialog.carry_on.click()
    assert session.submit("step") is None


def test_an_error_that_repeats_is_shown_once(play, dialogs, window, qtbot):
    play("hc")
    for _ in range(3):
        QTimer.singleShot(0, divide)
    [dialog] = dialogs()
    dialog.carry_on.click()
    QTimer.singleShot(0, divide)
    qtbot.waitUntil(lambda: "error" in window.stage.banners)
    assert not dialogs(wait=False) and len(list(logs_folder().iterdir())) == 1


def test_play_goes_on_after_an_error_stopped_the_computers(play, dialogs, qtbot, monkeypatch):
    session = play("hc")
    failures = [divide]
    monkeypatch.setattr(Host, "_automatic_move", lambda host, seat: failures.pop()() if failures else None)
    session.submit("end")
    dialogs()[0].carry_on.click()
    qtbot.waitUntil(lambda: session.can_act)


def test_a_computer_that_failed_to_think_is_not_asked_again(play, dialogs, qtbot, monkeypatch):
    asked = []

    async def fail(thinker, view, computer, seed):
        asked.append(len(view.journal))
        raise WorkerError("It could not think.")

    monkeypatch.setattr(Thinker, "choose", fail)
    session = play("hc")
    session.submit("end")
    dialogs()[0].carry_on.click()
    session.pacing.set_paused(False)
    qtbot.waitUntil(lambda: len(session.view.journal) > 2)
    assert asked.count(2) == 1


def test_the_report_is_shown_when_nothing_can_be_written(home, toy, window, dialogs):
    for name in ("autosaves", "logs"):
        (home / name).write_text("in the way")
    window.start(toy_game.toy_match("h"))
    QTimer.singleShot(0, divide)
    assert "could not be saved" in dialogs()[0].advice.text()


def test_closing_the_window_puts_the_hooks_back(window):
    before = sys.excepthook
    ErrorCatcher(window)
    assert sys.excepthook != before
    window.close()
    assert sys.excepthook == before
