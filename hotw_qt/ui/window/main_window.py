"""The main window. It only assembles: the title page, or a session with its screen, docks and menus."""

import gc
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPixmapCache
from PySide6.QtWidgets import QMainWindow, QTabBar

from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.connection import Connection, Hosting
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import SCHEME
from hotw_qt.core.tasks import spawn_if_awaitable
from hotw_qt.ui.screens import keep_on_screen
from hotw_qt.ui.settings import ANY_CHANGE, Setting, settings_file
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.context import AppContext, FindStoryteller
from hotw_qt.ui.window.feature import Feature, GameWindow
from hotw_qt.ui.window.game_link import GameLink
from hotw_qt.ui.window.menus import Menus, bound
from hotw_qt.ui.window.session import Session
from hotw_qt.ui.window.session_parts import SessionParts, close_other_windows
from hotw_qt.ui.window.title_page import APPLICATION_NAME, TitlePage

GEOMETRY = Setting("window.geometry", "")
AUTOSAVE = Setting(
    "autosave",
    True,
    "Save automatically after every move",
    "When this is off, the game is still saved as you leave it, but a crash would lose it.",
)
FILE_BANNER = "file"
_UNTIL_DELETED = 1000  # milliseconds, by when the widgets of a game that was left are gone
_LOSS = "This game could not be saved automatically. Save it somewhere else, or leave again to abandon it."


class MainWindow(QMainWindow):
    session_changed = Signal()  # a game has been started or left, or somebody else has the screen
    closing = Signal()

    def __init__(
        self,
        hosting: Hosting,
        worker: Worker,
        features: Sequence[Feature],
        find_game: Callable[[str], GameWindow],
        find_storyteller: FindStoryteller,
    ) -> None:
        super().__init__()
        self.context = AppContext(
            self,
            hosting,
            self.play,
            self.show_title,
            self.reopen,
            self.open_file,
            self.action,
            find_storyteller,
            Stage(),
        )
        self.menus = Menus(self)
        self.link: GameLink | None = None
        self._worker, self._find_game = worker, find_game
        self._own_features = self._features = sorted(features, key=lambda feature: feature.order)
        self._commands = [
            bound(command, self.context, self, self) for each in features for command in each.commands
        ]
        self._parts: SessionParts | None = None
        self._layouts: dict[int | None, str] = {}  # of the docks, as each viewer left them
        self._warned_of_loss = False
        self.setAcceptDrops(True)
        self.setDockOptions(self.DockOption.AllowTabbedDocks | self.DockOption.AllowNestedDocks)

        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.setCorner(Qt.Corner.BottomLeftCorner, Qt.DockWidgetArea.LeftDockWidgetArea)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # Qt's would offer to hide the decision
        ANY_CHANGE.add(self, self._send_preferences)
        self._restore_geometry()
        self.show_title()

    @property
    def stage(self) -> Stage:
        return self.context.stage

    @property
    def session(self) -> Session | None:
        return self.context.game.session if self.context.game else None

    def launch(self) -> None:
        """Starts whatever can wait until the window is up."""
        self._worker.start()
        if problem := settings_file().problem:
            self.stage.show_banner("settings", problem, "warning", closable=True)
        for feature in self._own_features:
            if feature.on_launch:
                spawn_if_awaitable(feature.on_launch(self.context))

    def show_title(self) -> None:
        if self._leave_game():
            self._set_stage(Stage(), self._own_features)
            self.menus.rebuild(self._commands)
            self.stage.set_content(TitlePage(self._commands))

            self.setWindowTitle(APPLICATION_NAME)
            self.session_changed.emit()

    def reopen(self) -> None:
        if not self.isVisible():
            self.show_title()
            self.show()
            self.launch()

    def play(self, connection: Connection) -> bool:
        """Gives False, with a warning on screen, if that would lose a game that cannot be saved."""
        if not self._leave_game():
            return False
        self.link = GameLink(
            connection, self._worker, lambda game: self._find_game(game).definition, self._show_session
        )
        try:
            self.link.open(self._preferences())
        except Exception as error:
            self._warned_of_loss = True
            self.show_title()  # better than half a window
            if not isinstance(error, NetworkError):
                raise
            self.stage.show_banner(FILE_BANNER, str(error), "error", closable=True)
            return False
        return True

    def open_file(self, path: Path) -> None:
        """By what is in it, since browsers and mail programs rename files, and failing that by its name."""
        openers, start = [opener for each in self._features for opener in each.openers], b""
        with suppress(OSError, ValueError):
            if path.is_file():
                with path.open("rb") as file:
                    start = file.read(64)
        by_contents = (each for each in openers if each.signature and start.startswith(each.signature))
        by_name = (each for each in openers if each.suffix == path.suffix.lower())
        spawn_if_awaitable(next(by_contents, next(by_name, openers[0])).open(self.context, path))

    def open_link(self, text: str) -> None:
        for feature in self._own_features:
            if feature.open_link:
                spawn_if_awaitable(feature.open_link(self.context, text))

    def action(self, command_id: str) -> QAction:
        return self.menus.commands[command_id].action

    def show_to_fit(self) -> None:
        """Maximised on a small screen, which its frame would otherwise overhang."""
        if not GEOMETRY.value and self.width() >= self.screen().availableGeometry().width():
            self.showMaximized()
        else:
            self.show()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()) or _dropped_link(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open_file(path)
        elif link := _dropped_link(event.mimeData()):
            event.acceptProposedAction()
            self.open_link(link)

    def focusNextPrevChild(self, is_next: bool) -> bool:
        """Qt makes tab bars of its own for the docks. They are out of sight, so Tab must not stop at them."""
        for bar in self.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
            bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return super().focusNextPrevChild(is_next)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._leave_game():
            event.ignore()
            return
        self._set_stage(Stage(), self._own_features)
        GEOMETRY.set(bytes(self.saveGeometry().toBase64().data()).decode())
        for feature in self._own_features:
            if feature.on_closing:
                feature.on_closing(self.context)
        close_other_windows(self)
        self.closing.emit()

    def _show_session(self, session: Session, earlier: Session | None) -> None:
        """Builds everything afresh, so that nothing of the last viewer's can remain."""
        game, stage = self._find_game(session.definition.id), Stage()
        self._take_down(is_last=earlier is None)
        if earlier is not None:
            stage.inherit(self.stage)
        self._set_stage(
            stage, sorted([*self._own_features, *game.features], key=lambda feature: feature.order)
        )
        layout = self._layouts.get(session.viewer, _saved_layout(session).value)
        self._parts = SessionParts(self, self.context, self.menus, session, game.screen, self._features)
        self._parts.put_up(self._commands, layout)
        self._send_preferences()
        session.start(earlier)
        self.session_changed.emit()

    def _set_stage(self, stage: Stage, features: list[Feature]) -> None:
        self._features, self.context.stage = features, stage
        self.context.settings = [setting for each in features for setting in each.settings]
        self.context.file_suffixes = [opener.suffix for each in features for opener in each.openers]
        if (old := self.takeCentralWidget()) is not None:
            old.hide()
            old.deleteLater()
        self.setCentralWidget(stage)
        stage.show()

    def _take_down(self, is_last: bool) -> None:
        """`is_last` if the game goes too."""
        if self._parts is None:
            return
        parts, self._parts = self._parts, None
        viewer = parts.session.viewer
        self._layouts.pop(viewer, None)
        self._layouts[viewer] = parts.take_down(is_handed_over=not is_last)
        if is_last:
            people = [layout for seat, layout in self._layouts.items() if seat is not None]
            _saved_layout(parts.session).set(people[-1] if people else self._layouts[None])
            self._layouts.clear()
            for feature in self._features:
                if feature.on_leaving:
                    feature.on_leaving(self.context)

    def _leave_game(self) -> bool:
        if self.link is None:
            return True
        if (session := self.session) is not None and not self._warned_of_loss:
            session.send(requests.Autosave())
            if not session.files.is_safe:
                self._warned_of_loss = True
                save_as = {"Save as…": lambda: self.action("save-as").trigger()}
                self.stage.show_banner(FILE_BANNER, _LOSS, "error", save_as, closable=True)
                return False
        link, self.link, self._warned_of_loss = self.link, None, False
        self._take_down(is_last=True)
        link.connection.close()
        QPixmapCache.clear()  # or Qt keeps its drawings of widgets that are gone, up to 10 MB of them
        # A game's objects refer to each other, and Python would let several games pile up before freeing any.
        QTimer.singleShot(_UNTIL_DELETED, self, gc.collect)
        return True

    def _preferences(self) -> requests.Preferences:
        habits = (name for each in self._features for name, is_wanted in each.habits.items() if is_wanted())
        return requests.Preferences(AUTOSAVE.value, frozenset(habits))

    def _send_preferences(self) -> None:
        if self.session is not None:
            self.session.send(self._preferences())

    def _restore_geometry(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(GEOMETRY.value.encode(errors="replace"))):
            room = self.screen().availableGeometry()
            usual = QSize(1440, 900).expandedTo(room.size() * 0.85)
            self.resize(usual.boundedTo(room.size() - QSize(0, 30)).expandedTo(QSize(1024, 640)))
        keep_on_screen(self, QGuiApplication.screens())


def _saved_layout(session: Session) -> Setting[str]:
    return Setting(f"layout.{session.definition.id}", "")


def _dropped_link(data: QMimeData) -> str:
    texts = (*(url.toString() for url in data.urls()), data.text())
    return next((text for text in texts if f"{SCHEME}//" in text.lower()), "")


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
