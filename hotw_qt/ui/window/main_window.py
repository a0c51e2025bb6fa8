"""The main window. It only assembles: the title page, or a session with its table, docks and menus."""

from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget

from hotw_qt.core.match import Match
from hotw_qt.core.worker import Worker
from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.screens import keep_on_screen
from hotw_qt.ui.settings import Setting, settings_file
from hotw_qt.ui.tasks import spawn_if_awaitable
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window import catalogue
from hotw_qt.ui.window.docking import Docking
from hotw_qt.ui.window.feature import Dock, Feature
from hotw_qt.ui.window.game_screen import Table, TableAction, TableDock
from hotw_qt.ui.window.menus import Menus
from hotw_qt.ui.window.session import AnyView, Session
from hotw_qt.ui.window.title_page import APPLICATION_NAME, TitlePage

GEOMETRY = Setting("window.geometry", "")


class MainWindow(QMainWindow):
    session_changed = Signal()  # a game has been started or left
    closing = Signal()

    def __init__(self, worker: Worker | None = None) -> None:
        super().__init__()
        self.worker = worker or Worker()
        self._owns_worker = worker is None
        self.session: Session | None = None
        self.table: Table | None = None
        self.docking: Docking | None = None
        self.stage = Stage()
        self.menus = Menus(self)
        self._shell_features = catalogue.shell_features()
        self.features: list[Feature] = []
        self._seat_shown: int | None = None
        self._warned_of_loss = False
        self.setCentralWidget(self.stage)
        self.setAcceptDrops(True)
        self.setDockOptions(self.DockOption.AllowTabbedDocks | self.DockOption.AllowNestedDocks)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.South)
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.setCorner(Qt.Corner.BottomLeftCorner, Qt.DockWidgetArea.LeftDockWidgetArea)
        self.statusBar().setSizeGripEnabled(False)
        self._restore_geometry()
        self.show_title()

    def launch(self) -> None:
        """Starts whatever can wait until the window is up."""
        self.worker.start()
        if problem := settings_file().problem:
            self.stage.show_banner("settings", problem, "warning", closable=True)
        for feature in self._shell_features:
            if feature.on_launch:
                spawn_if_awaitable(feature.on_launch(self))

    def show_title(self) -> None:
        if not self._leave_game():
            return
        self._use_features([], [])
        self.stage.set_content(TitlePage(self.menus))
        self.statusBar().hide()
        self.setWindowTitle(APPLICATION_NAME)
        self.session_changed.emit()

    def start(
        self, match: Match[Any, Any], path: Path | None = None, autosave: bool = True
    ) -> Session | None:
        """Puts a game on the table. No move is made until the caller has had a chance to add hooks.

        Gives None, with a warning on screen, if that would lose a game that cannot be saved.
        """
        table_class = catalogue.table_class(match.definition.id)
        if not self._leave_game():
            return None
        self.stage.set_content(QWidget())
        session = Session(match, self.worker, path, autosave)
        try:
            self._lay_table(table_class(session, self.stage), session)
        except Exception:
            self.session = self.table = self.docking = None
            self.show_title()  # better than half a window
            raise
        for feature in self.features:
            if feature.on_session:
                spawn_if_awaitable(feature.on_session(self, session))
        session.start()
        self.session_changed.emit()
        return session

    def open_file(self, path: Path) -> None:
        """Opens any file that a feature knows. Anything else is tried as a save."""
        openers = {suffix: opener for each in self.features for suffix, opener in each.openers.items()}
        spawn_if_awaitable(openers.get(path.suffix.lower(), files.open_save)(self, path))

    def action(self, command_id: str) -> QAction:
        return self.menus.actions[command_id]

    def show_dock(self, dock_id: str) -> QWidget:
        """Brings a dock forward, and gives its widget."""
        assert self.docking is not None
        dock = self.docking.docks[dock_id]
        dock.bring_forward()
        return dock.content()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._leave_game():
            event.ignore()
            return
        self.menus.rebuild([])
        self.stage.set_content(QWidget())
        GEOMETRY.set(bytes(self.saveGeometry().toBase64().data()).decode())
        self.closing.emit()
        if self._owns_worker:
            self.worker.close()

    def _lay_table(self, table: Table, session: Session) -> None:
        self.session, self.table = session, table
        self.stage.set_content(table.central_widget())
        session.view_changed.connect(self._show_view)
        session.entries_added.connect(table.show_entries)
        session.status_changed.connect(self.menus.refresh)
        own_features = catalogue.game_features(session.definition.id)
        added = [
            self._plan(dock, table) for each in self._shell_features + own_features for dock in each.docks
        ]
        self.docking = Docking(self, session, [*table.docks(), *added])
        self.docking.restore()
        self._use_features(own_features, [*table.actions(), *self.docking.actions()])
        if (status := table.status_widget()) is not None:
            self.statusBar().addWidget(status, 1)
            session.closed.connect(status.hide)
            session.closed.connect(status.deleteLater)
        self.statusBar().show()

    def _use_features(self, own: list[Feature], actions: list[TableAction]) -> None:
        self.features = sorted(self._shell_features + own, key=lambda feature: feature.order)
        self.menus.rebuild([command for each in self.features for command in each.commands], actions)

    def _plan(self, dock: Dock, table: Table) -> TableDock:
        values = {field.name: getattr(dock, field.name) for field in fields(dock)}
        values["build"] = partial(dock.build, self)
        if dock.tab_with == "main":
            values["tab_with"] = table.main_dock
        return TableDock(**values)

    def _show_view(self, view: AnyView) -> None:
        if view.seat != self._seat_shown:
            self._seat_shown = view.seat
            self.stage.clear_toasts()
        if self.table is not None:
            self.table.show_view(view)

    def _leave_game(self) -> bool:
        if self.session is None or self.table is None or self.docking is None:
            return True
        if not self.session.save_now() and not self._warned_of_loss:
            self._warned_of_loss = True
            files.warn_of_loss(self)
            return False
        self._warned_of_loss = False
        self.session.close()
        self.table.close()
        self.docking.close()
        self.table.deleteLater()
        self.session.deleteLater()
        self.session = self.table = self.docking = None
        return True

    def show_to_fit(self) -> None:
        """Maximised on a small screen, which its frame would otherwise overhang."""
        if not GEOMETRY.value and self.width() >= self.screen().availableGeometry().width():
            self.showMaximized()
        else:
            self.show()

    def _restore_geometry(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(GEOMETRY.value.encode(errors="replace"))):
            room = self.screen().availableGeometry()
            self.resize(min(1440, max(room.width(), 1024)), min(900, max(room.height() - 30, 640)))
        keep_on_screen(self, QGuiApplication.screens())


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
