import asyncio
import os
from functools import lru_cache

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Slow tests first, so that only short ones are left to share out at the end."""
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """Keeps session-wide fixtures out of the real user's folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOTW_HOME", str(tmp_path_factory.mktemp("shared-home")))
        yield


@pytest.fixture(scope="session", autouse=True)
def standard_rules_built_once():
    """Each test's home still gets its own database, but the tables are imported only for the first."""
    from hotw_qt.storage import rule_sets

    built, read = {}, rule_sets.standard_rules

    def standard_rules(game, tables, folder, build):
        def build_once():
            if tables not in built:
                built[tables] = build()
            return built[tables]

        return read(game, tables, folder, build_once)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rule_sets, "standard_rules", standard_rules)
        yield


@pytest.fixture(scope="session", autouse=True)
def maps_surveyed_once():
    """A survey takes seconds, and the cache folder that keeps it is new for each test."""
    from hotw_qt.ui.map.terrain import survey

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survey, "survey", lru_cache(maxsize=32)(survey.survey))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "玩家 José"
    monkeypatch.setenv("HOTW_HOME", str(folder))
    return folder


@pytest.fixture
def no_search(monkeypatch):
    """Stories are told without looking for mistakes, which takes most of their time."""
    monkeypatch.setattr("hotw_qt.games.history.story.telling.mistakes_of", lambda *_: ())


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
