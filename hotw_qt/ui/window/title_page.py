"""The first screen: the title, and the ways to begin."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.text import button, label, tooltip
from hotw_qt.ui.window.menus import BoundCommand
from hotw_qt.ui.window.title_art import paint_title_art

APPLICATION_NAME = "History of the World"

_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class TitlePage(QWidget):
    def __init__(self, commands: Sequence[BoundCommand]) -> None:
        super().__init__()
        self.setAccessibleName(APPLICATION_NAME)
        self._art = QPixmap()
        self.entries: dict[str, QPushButton] = {}
        column = QVBoxLayout()
        column.setSpacing(0)
        column.addStretch(3)
        column.addWidget(_lettering("History", "title", "font-size: 76px; color: #f0d896"))
        column.addWidget(_lettering("of the World", "title", "font-size: 46px; color: #eee3c9"))
        column.addSpacing(6)
        column.addWidget(_lettering("Board games of empire", "", "font-size: 17px; color: #b9ad92"))
        column.addStretch(1)
        for each in sorted(commands, key=lambda each: each.command.order):
            command, action = each.command, each.action
            if command.title_page and action.isEnabled():
                entry = self.entries[command.id] = button(action.iconText().rstrip("…"), action.trigger)
                entry.setProperty("role", "entry")
                entry.setToolTip(tooltip(command.help))
                entry.setAccessibleDescription(command.help)
                entry.setCursor(Qt.CursorShape.PointingHandCursor)
                entry.setAutoDefault(True)  # so that Enter presses it
                column.addWidget(entry)
        column.addStretch(2)
        self._first = next(iter(self.entries.values()))
        self.setFocusProxy(self._first)
        hint = f"Press any key: {self._first.text().lower()}"
        column.addWidget(_lettering(hint, "", "font-size: 13px; color: #a79d86"))
        row = QHBoxLayout(self)
        row.setContentsMargins(24, 24, 24, 40)
        row.addStretch(1)
        row.addLayout(column, 4)
        row.addStretch(9)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and not event.modifiers() & _COMMAND_KEYS:
            self._first.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._art.size() != self.size() * ratio:
            self._art = QPixmap(self.size() * ratio)
            self._art.setDevicePixelRatio(ratio)
            with QPainter(self._art) as painter:
                paint_title_art(painter, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._art)


def _lettering(text: str, role: str, style: str) -> QLabel:
    """The page is dark in either theme, so its words have colours of their own."""
    made = label(text)
    made.setProperty("role", role)
    made.setStyleSheet(f"{style}; padding-left: 16px")
    made.setIndent(0)
    return made
