import asyncio
import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """Keeps session-wide fixtures out of the real user's folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOTW_HOME", str(tmp_path_factory.mktemp("shared-home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "玩家 José"
    monkeypatch.setenv("HOTW_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def qapp_cls():
    from hotw_qt.application import Application

    return Application


@pytest.fixture(scope="session")
def loop(qapp):
    """The one asyncio loop. It runs whenever Qt's does, as in `qtbot.waitUntil`."""
    import qasync

    from hotw_qt.application import create_application

    create_application()
    running = qasync.QEventLoop(qapp, already_running=True)
    asyncio.set_event_loop(running)
    return running


@pytest.fixture
def finish(loop, qtbot):
    """Runs a coroutine to its end, and gives its result."""

    def run(work, timeout=30_000):
        task = asyncio.ensure_future(work)
        qtbot.waitUntil(task.done, timeout=timeout)
        return task.result()

    return run


@pytest.fixture(scope="session")
def worker(loop):
    from hotw_qt.core.processes.worker import Worker

    shared = Worker()
    yield shared
    shared.close()


@pytest.fixture
def window(home, worker, qtbot, request):
    """The real main window on its title page, with computer turns at the fastest speed."""
    from PySide6.QtCore import QCoreApplication, QEvent

    from hotw_qt.ui.window.pacing import SPEED
    from tests.ui.toy_fixtures import TOY_GAMES
    from tests.ui.windows import Window

    SPEED.set(7)
    shown = (
        Window(worker, TOY_GAMES, request.getfixturevalue("toy"))
        if "toy" in request.fixturenames
        else Window(worker)
    )
    shown.resize(1280, 720)
    shown.show()
    shown.activateWindow()
    yield shown
    shown.close() or shown.close()  # a game that cannot be saved asks once
    QCoreApplication.processEvents()
    shown.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
