"""The frame around a widget that floats over the map. It scrolls if the window is too small for it."""

from typing import Literal

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QStyle, QToolButton, QVBoxLayout, QWidget

from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label

Place = Literal[
    "centre",
    "top",
    "bottom",
    "left",
    "right",
    "top-left",
    "top-right",
    "bottom-left",
    "bottom-right",
    "cover",
]

_EDGES = {
    "top": Qt.AlignmentFlag.AlignTop,
    "bottom": Qt.AlignmentFlag.AlignBottom,
    "left": Qt.AlignmentFlag.AlignLeft,
    "right": Qt.AlignmentFlag.AlignRight,
}
_PADDING = 6


class Panel(QFrame):
    close_requested = Signal()

    def __init__(self, widget: QWidget, place: Place, title: str, closable: bool) -> None:
        super().__init__()
        self.widget, self.place, self.closable = widget, place, closable
        self.setProperty("role", "cover" if place == "cover" else "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(title or widget.accessibleName())
        self._header = self._make_header(title) if title or closable else None
        self._scroller = QScrollArea()
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setWidgetResizable(True)
        self._scroller.setWidget(widget)
        self._scroller.viewport().setAutoFillBackground(False)
        widget.setAutoFillBackground(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(_PADDING, _PADDING, _PADDING, _PADDING)
        column.setSpacing(0)
        if self._header is not None:
            column.addWidget(self._header)
        column.addWidget(self._scroller, 1)

    def request_close(self) -> None:
        self.close_requested.emit()

    def fit(self, room: QRect) -> None:
        if self.place == "cover":
            self.setGeometry(room)
            return
        words = self.place.split("-")
        across = next((_EDGES[w] for w in words if w in ("left", "right")), Qt.AlignmentFlag.AlignHCenter)
        down = next((_EDGES[w] for w in words if w in ("top", "bottom")), Qt.AlignmentFlag.AlignVCenter)
        size = self._size_within(room.size())
        self.setGeometry(QStyle.alignedRect(Qt.LayoutDirection.LeftToRight, across | down, size, room))

    def _size_within(self, room: QSize) -> QSize:
        border = 2 * (_PADDING + self.frameWidth())
        header = self._header.sizeHint() if self._header is not None else QSize(0, 0)
        wanted = self.widget.sizeHint().expandedTo(self.widget.minimumSize())
        wanted = wanted.boundedTo(self.widget.maximumSize())
        width = min(max(wanted.width(), header.width()), room.width() - border)
        height = self.widget.heightForWidth(width) if self.widget.hasHeightForWidth() else wanted.height()
        height = max(height, self.widget.minimumHeight()) + header.height() + border
        if height > room.height():
            width += self._scroller.verticalScrollBar().sizeHint().width()
        return QSize(width + border, height).boundedTo(room)

    def _make_header(self, title: str) -> QWidget:
        header = QWidget()
        row = QHBoxLayout(header)
        row.setContentsMargins(9, 0, 0, 0)
        row.addWidget(label(title, "heading"), 1)
        if self.closable:
            close = QToolButton()
            close.setIcon(icon("x"))
            close.setAccessibleName("Close")
            close.setToolTip("Close (Esc)")
            close.clicked.connect(self.request_close)
            row.addWidget(close)
        return header
