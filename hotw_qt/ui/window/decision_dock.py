"""The dock beside the map that says whose move it is and what is wanted, with any sheets below."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMainWindow, QWidget

from hotw_qt.ui.widgets.panel import Scroller, Sheets
from hotw_qt.ui.window.placing import Dock

DECISION = Dock("decision", "Decision", is_fixed=True)

_HEAD = 28
_LEAST_OF_A_SHEET = 84
_LEFT_FOR_OTHERS = 190
_NO_LIMIT = 2**24 - 1


class DecisionDock(QWidget):
    """It takes the height that it needs, and leaves the rest to the docks below it."""

    def __init__(self, window: QMainWindow, decision: QWidget, sheets: Sheets) -> None:
        super().__init__()
        self._window, self._sheets = window, sheets
        self._head, self.decision = QWidget(self), Scroller(decision)
        self._statuses = QHBoxLayout(self._head)
        self._statuses.setContentsMargins(0, 0, 0, 0)
        self.decision.setParent(self)
        sheets.setParent(self)
        sheets.show()
        self._last_asked: object = None
        self._refitting = QTimer(self, singleShot=True, interval=0)
        self._refitting.timeout.connect(self.fit)
        for part in (self.decision, sheets):
            part.wants_changed.connect(self._refitting.start)
        window.installEventFilter(self)

    def add_status(self, widget: QWidget) -> None:
        self._statuses.addWidget(widget)

    def minimumSizeHint(self) -> QSize:
        return QSize(272, 4 * _HEAD)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._refitting.start()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out()
        self._refitting.start()

    def fit(self) -> None:
        dock, width = self.parentWidget(), self.width()
        if isinstance(dock, QDockWidget) and dock.isVisible():
            asked, sheets = _HEAD + self.decision.wanted_height(width), self._sheets.wanted_height(width)
            if not any(panel.is_wanted_whole for panel in self._sheets.panels):
                spare = self._window.height() - dock.y() - asked - _LEFT_FOR_OTHERS
                sheets = min(sheets, max(spare, self._sheets.least_height() + _LEAST_OF_A_SHEET))
            wanted = max(asked + sheets, self.minimumSizeHint().height())
            below = [each for each in self._window.findChildren(QDockWidget) if self._is_below(each)]
            self.setMaximumHeight(wanted if below else _NO_LIMIT)
            if wanted > self.height():
                self._ask_for(wanted + dock.height() - self.height(), dock, below)
            else:
                self._last_asked = None
        self._share_out()

    def _ask_for(self, height: int, dock: QDockWidget, below: list[QDockWidget]) -> None:
        """Asking lays the window out, which leads back here. So a refusal stands until something changes."""
        room = [(each.geometry(), each.minimumSizeHint(), each.maximumHeight()) for each in (dock, *below)]
        if (height, room) != self._last_asked:
            self._last_asked = height, room
            self._window.resizeDocks([dock], [height], Qt.Orientation.Vertical)

    def _is_below(self, other: QDockWidget) -> bool:
        is_docked = other.isVisible() and not other.isFloating() and other is not self.parentWidget()
        return is_docked and self._window.dockWidgetArea(other) == Qt.DockWidgetArea.RightDockWidgetArea

    def _share_out(self) -> None:
        """The decision comes first, but leaves enough of an open sheet to read."""
        width, room = self.width(), self.height() - _HEAD
        asked, sheets = self.decision.wanted_height(width), self._sheets.wanted_height(width)
        spared = min(sheets, self._sheets.least_height() + _LEAST_OF_A_SHEET, room // 2)
        asked = min(asked, room - spared)
        self._head.setGeometry(0, 0, width, _HEAD)
        self.decision.setGeometry(0, _HEAD, width, asked)
        self._sheets.setGeometry(0, _HEAD + asked, width, min(sheets, room - asked))
