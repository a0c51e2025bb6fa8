"""The QApplication and its event loop."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop  # type: ignore[import-untyped, unused-ignore]

from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol.connection import Conflict, Connection, Hosting, NewGame
from hotw_qt.core.protocol.invitation import SCHEME, Invitation
from hotw_qt.games.catalogue import GAMES
from hotw_qt.plugin import Catalogue
from hotw_qt.storage.folders import RESOURCES
from hotw_qt.ui.features.catalogue import common_features
from hotw_qt.ui.features.recovery.errors import ErrorCatcher
from hotw_qt.ui.neutral_locale import use_neutral_locale
from hotw_qt.ui.tasks import emitted
from hotw_qt.ui.theme import theme
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.title_page import APPLICATION_NAME

T = TypeVar("T")


class Application(QApplication):
    """macOS hands over a document or a link by an event, which can come before there is a window."""

    file_arrived = Signal()

    def __init__(self, arguments: list[str]) -> None:
        self.files_waiting: list[Path | str] = []
        super().__init__(arguments)
        use_neutral_locale()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            url = event.url()
            self.files_waiting.append(url.toString() if f"{url.scheme()}:" == SCHEME else Path(event.file()))
            self.file_arrived.emit()
            return True
        return super().event(event)

    def deliver_files_to(self, window: MainWindow) -> None:
        def deliver() -> None:
            while self.files_waiting:
                _open(window, self.files_waiting.pop(0))

        self.file_arrived.connect(deliver)
        window.closing.connect(lambda: self.file_arrived.disconnect(deliver))
        deliver()


def _open(window: MainWindow, file_or_link: Path | str) -> None:
    if isinstance(file_or_link, Path):
        window.open_file(file_or_link)
    else:
        window.open_link(file_or_link)


def create_application() -> QApplication:
    application = QApplication.instance() or Application(sys.argv[:1])
    assert isinstance(application, QApplication)
    application.setApplicationName(APPLICATION_NAME)
    application.setDesktopFileName("history-of-the-world")
    application.setWindowIcon(QIcon(str(RESOURCES / "art" / "icon.svg")))
    application.setQuitOnLastWindowClosed(False)  # the coroutine given to `run` decides when to stop
    theme.install(application)
    return application


def run(work: Coroutine[Any, Any, T]) -> T:
    """Runs Qt and asyncio together until the coroutine ends."""
    application = create_application()
    with asyncio.Runner(loop_factory=lambda: QEventLoop(application)) as runner:
        return runner.run(work)


def make_window(games: Catalogue, worker: Worker) -> MainWindow:
    """The one place where the window, the host and the games meet."""
    return MainWindow(
        _Hosting(games, worker),
        worker,
        common_features(games),
        lambda game: games[game].window(),
        lambda game: games[game].storyteller,
    )


class _Hosting:
    """Loads the host when the first game begins, which keeps the title page quick."""

    def __init__(self, games: Catalogue, worker: Worker) -> None:
        self._games, self._worker = games, worker

    def begin(self, game: NewGame) -> Connection:
        return self._local().begin(game)

    def open(self, path: Path) -> Connection | Conflict:
        return self._local().open(path)

    async def join(self, invitation: Invitation) -> Connection:
        return await self._local().join(invitation)

    def _local(self) -> Hosting:
        from hotw_qt.host.hosting import LocalHosting

        return LocalHosting(self._games.checker, self._worker)


async def show_window(file: Path | str | None) -> None:
    """Until the main window, and any window that it has opened in its own right, is closed."""
    application = create_application()
    worker = Worker()
    window = make_window(GAMES, worker)
    ErrorCatcher(window)
    window.show_to_fit()
    if isinstance(application, Application):
        application.deliver_files_to(window)
    loop = asyncio.get_running_loop()
    if file is not None:
        loop.call_soon(_open, window, file)  # so that an error in it is reported like any other
    loop.call_later(0.05, window.launch)
    if sys.platform != "win32":
        for interruption in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(interruption, application.closeAllWindows)
    try:
        await emitted(window.closing)
        others = [other for other in application.topLevelWindows() if other is not window.windowHandle()]
        if any(other.isVisible() and other.transientParent() is None for other in others):
            await emitted(application.lastWindowClosed)
    finally:
        worker.close()
