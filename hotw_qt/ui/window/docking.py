"""A game's docks: built when first shown, kept up to date, and remembered where they were left."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMainWindow, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.ui.screens import keep_on_screen
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.widgets.strip import Room
from hotw_qt.ui.widgets.text import literal
from hotw_qt.ui.window.dock_tabs import DockTabs
from hotw_qt.ui.window.placing import MAIN_DOCK, Dock, PlacedAction
from hotw_qt.ui.window.session import Session

_AREAS = {
    "left": Qt.DockWidgetArea.LeftDockWidgetArea,
    "right": Qt.DockWidgetArea.RightDockWidgetArea,
    "top": Qt.DockWidgetArea.TopDockWidgetArea,
    "bottom": Qt.DockWidgetArea.BottomDockWidgetArea,
}
_FLOATING_SIZE = (720, 460)
_DRAG_POLL = 100  # milliseconds
_SIDE_WIDTHS = {Room.TIGHT: 284, Room.USUAL: 312, Room.AMPLE: 372, Room.GRAND: 480}

DOCKS_ON_TOP = Setting(
    "docks.on_top",
    True,
    "Floating docks stay on top",
    "When this is off, a floating dock is an ordinary window that can go behind the map.",
)


def _no_title_bar(dock: QDockWidget) -> QWidget:
    bar = QWidget(dock)
    QHBoxLayout(bar).setContentsMargins(0, 0, 0, 0)  # without a layout, its height would count as −1
    return bar


class LazyDock(QDockWidget):
    def __init__(
        self, plan: Dock, build: Callable[[], QWidget], session: Session, window: QMainWindow
    ) -> None:
        super().__init__(literal(plan.title), window)
        self.plan, self._build = plan, build
        self._session, self._window = session, window
        self._content: QWidget | None = None
        self._shown: AnyView | None = None
        self.in_sight = False
        self.setObjectName(plan.id)
        self.setAccessibleName(plan.title)
        self.tabs = DockTabs(self) if plan.titled and not plan.is_fixed else None
        self.setTitleBarWidget(self.tabs or _no_title_bar(self))
        if plan.is_fixed:
            self.setFeatures(self.DockWidgetFeature.NoDockWidgetFeatures)
        self.hide()
        self.action = QAction(literal(plan.title), self, checkable=True)
        self.action.setObjectName(f"dock.{plan.id}")
        self.action.setShortcut(QKeySequence(plan.shortcut))
        self.action.triggered.connect(self._toggle)
        self.visibilityChanged.connect(self._sight_changed)
        self.topLevelChanged.connect(self._stack_soon)
        self.topLevelChanged.connect(self._choose_title_bar)
        DOCKS_ON_TOP.watch(self, self._stack)
        session.view_changed.connect(self._view_changed)
        session.remarked.connect(self._view_changed)

    def content(self) -> QWidget:
        if self._content is None:
            self._content = self._build()
            self.setWidget(self._content)
            self._content.setAutoFillBackground(True)
            self._refresh()
        return self._content

    def bring_forward(self) -> None:
        self.content()
        self.show()
        self.raise_()

    def _toggle(self) -> None:
        if self.in_sight:
            self.hide()
        else:
            self.bring_forward()
        self.action.setChecked(not self.isHidden())

    def _choose_title_bar(self) -> None:
        """A floating dock has the system's."""
        if self.tabs is not None and not self.isFloating():
            self.setTitleBarWidget(self.tabs)

    def _stack_soon(self) -> None:
        if self.isFloating():
            QTimer.singleShot(_DRAG_POLL, self, self._stack)

    def _stack(self) -> None:
        """A tool window stays above the map; an ordinary one with no owner can go behind it."""
        wanted = Qt.WindowType.Tool if DOCKS_ON_TOP.value else Qt.WindowType.Window
        has_tabs = self.tabs is not None and self.titleBarWidget() is self.tabs
        if not self.isFloating() or not self.isVisible() or (self.windowType() == wanted and not has_tabs):
            return
        if QGuiApplication.mouseButtons():  # changing the type would end a drag
            self._stack_soon()
            return
        place = self.geometry()
        if self.tabs is not None:
            self.setTitleBarWidget(cast(QWidget, None))
            self.tabs.hide()
        self.setWindowFlags(self.windowFlags() & ~Qt.WindowType.WindowType_Mask | wanted)
        self.setGeometry(place)
        self.show()
        owner = self._window.windowHandle() if DOCKS_ON_TOP.value else None
        self.windowHandle().setProperty("transientParent", owner)

    def _sight_changed(self, in_sight: bool) -> None:
        self.in_sight = in_sight
        self.action.setChecked(not self.isHidden())
        if in_sight:
            self.content()
            self._stack_soon()
            if self._shown is not self._session.view:
                self._refresh()

    def _view_changed(self) -> None:
        if self.in_sight:
            self._refresh()

    def _refresh(self) -> None:
        if show_view := getattr(self._content, "show_view", None):
            self._shown = self._session.view
            show_view(self._shown)


class Docking(QObject):
    def __init__(self, window: QMainWindow, session: Session, main_dock: str) -> None:
        super().__init__(session)
        self._window, self._session, self._main_dock = window, session, main_dock
        self.docks: dict[str, LazyDock] = {}
        self._room = Room.of(window)  # that the docks were laid out for
        window.installEventFilter(self)

    def add(self, plans: Mapping[Dock, Callable[[], QWidget]]) -> None:
        for plan, build in plans.items():
            placed = replace(plan, tab_with=self._main_dock) if plan.tab_with == MAIN_DOCK else plan
            dock = self.docks[plan.id] = LazyDock(placed, build, self._session, self._window)
            for signal in (dock.visibilityChanged, dock.dockLocationChanged, dock.topLevelChanged):
                signal.connect(self._show_tabs)
            dock.windowTitleChanged.connect(self._show_tabs)

    def show(self, dock_id: str) -> QWidget:
        """Brings a dock forward, and gives its widget."""
        self.docks[dock_id].bring_forward()
        return self.docks[dock_id].content()

    def actions(self) -> list[PlacedAction]:
        return [
            PlacedAction(dock.action, dock.plan.menu, order=dock.plan.order)
            for dock in self.docks.values()
            if not dock.plan.is_fixed
        ]

    def restore(self, layout: str) -> None:
        self.arrange_by_default()
        room, _, state = layout.rpartition(":")
        if state and self._window.restoreState(QByteArray.fromBase64(state.encode(errors="replace"))):
            if room not in Room.__members__:
                self._keep_only_floating_docks()
            elif Room[room] is not self._room:
                self._suit_room()
        for dock in self.docks.values():
            if dock.isFloating():
                keep_on_screen(dock, QGuiApplication.screens())

    def arrange_by_default(self) -> None:
        window = self._window
        for dock in self.docks.values():
            dock.hide()
            dock.setFloating(False)
            window.removeDockWidget(dock)
            window.addDockWidget(_AREAS[dock.plan.side], dock)
        for dock in self.docks.values():
            if partner := self.docks.get(dock.plan.tab_with or ""):
                window.tabifyDockWidget(partner, dock)
            if dock.plan.floating:
                dock.setFloating(True)
                dock.resize(*_FLOATING_SIZE)
                dock.move(window.geometry().center() - dock.rect().center())
        for dock in self.docks.values():
            dock.setVisible(dock.plan.visible)
        for dock in self.docks.values():
            if dock.plan.visible and dock.plan.tab_with not in self.docks:
                dock.bring_forward()
            if dock.plan.side in ("top", "bottom"):
                window.resizeDocks([dock], [dock.plan.extent], Qt.Orientation.Vertical)
        self._suit_room()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and Room.of(self._window) is not self._room:
            self._room = Room.of(self._window)
            QTimer.singleShot(0, self, self._suit_room)
        return False

    def close(self) -> str:
        """Gives the layout, for `restore`."""
        self._window.removeEventFilter(self)
        layout = f"{self._room.name}:{self._window.saveState().toBase64().toStdString()}"
        for dock in self.docks.values():
            dock.blockSignals(True)  # or a dock behind a tab would be built as the one before it goes
        for dock in self.docks.values():
            self._window.removeDockWidget(dock)
            dock.setObjectName("")  # the next game's layout must not find it before it is deleted
            dock.deleteLater()
        return layout

    def _suit_room(self) -> None:
        """In a tall window the main dock has a place to itself, above those that otherwise share it."""
        window, right = self._window, Qt.DockWidgetArea.RightDockWidgetArea
        beside = [
            dock
            for dock in self.docks.values()
            if window.dockWidgetArea(dock) == right and not dock.isFloating()
        ]
        main = self.docks.get(self._main_dock)
        others = [dock for dock in beside if dock.plan.tab_with == self._main_dock]
        if main in beside and others:
            front = (
                main
                if self._room < Room.AMPLE
                else next((each for each in others if not each.isHidden()), others[0])
            )
            if front is not main:
                window.addDockWidget(right, front)
            for dock in others:
                if dock is not front:
                    window.tabifyDockWidget(front, dock)
            front.raise_()
            if front is not main:
                QTimer.singleShot(0, self, lambda: self._share_height(main, front))
        for dock in [each for each in beside if each.plan.is_fixed]:
            width = min(_SIDE_WIDTHS[self._room], window.width() // 3)
            window.resizeDocks([dock], [width], Qt.Orientation.Horizontal)
        self._show_tabs()

    def _share_height(self, main: LazyDock, lower: LazyDock) -> None:
        """The main dock takes what it asks for, and the one below has the rest."""
        both = main.height() + lower.height()
        upper = min(main.sizeHint().height(), both * 3 // 4)
        self._window.resizeDocks([main, lower], [upper, both - upper], Qt.Orientation.Vertical)

    def _keep_only_floating_docks(self) -> None:
        """For a layout of release 1.0, whose other docks lay where the decision and the main dock now go."""
        floating = {
            dock: dock.geometry() for dock in self.docks.values() if dock.isFloating() and not dock.isHidden()
        }
        self.arrange_by_default()
        for dock, place in floating.items():
            dock.setFloating(True)
            dock.setGeometry(place)
            dock.show()

    def _show_tabs(self) -> None:
        for dock in self.docks.values():
            if dock.tabs is not None and not dock.isHidden():
                group = [dock, *self._window.tabifiedDockWidgets(dock)]
                dock.tabs.show_group(
                    [each for each in self.docks.values() if each in group and not each.isHidden()]
                )
