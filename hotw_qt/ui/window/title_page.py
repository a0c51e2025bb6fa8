"""The first screen: the title, and the ways to begin."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QPushButton, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.text import button, label, tooltip
from hotw_qt.ui.window.menus import BoundCommand
from hotw_qt.ui.window.title_art import paint_title_art

APPLICATION_NAME = "History of the World"

_FULL_HEIGHT, _LARGEST_SCALE = 700, 1.6
_USUAL_ENTRIES, _ENTRY_HEIGHT = 10, 40
_WAYS_TO_PLAY = range(50)  # by a command's order; the other entries are set apart, and smaller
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
        column.addWidget(_lettering("History", "masthead"))
        column.addWidget(_lettering("of the World", "masthead-2"))
        column.addWidget(_lettering("and Pax Britannica: games of empire", "motto"))
        playing, lesser = QVBoxLayout(), QVBoxLayout()
        for group in (playing, lesser):
            column.addStretch(1)
            column.addLayout(group)
        for each in sorted(commands, key=lambda each: each.command.order):
            command, action = each.command, each.action
            if command.title_page and action.isEnabled():
                entry = self.entries[command.id] = button(action.iconText().rstrip("…"))
                entry.clicked.connect(partial(_choose, action, entry))
                entry.setProperty("role", "entry")
                entry.setToolTip(tooltip(command.help))
                entry.setAccessibleDescription(command.help)
                entry.setCursor(Qt.CursorShape.PointingHandCursor)
                entry.setAutoDefault(True)  # so that Enter presses it
                entry.setProperty("lesser", command.order not in _WAYS_TO_PLAY)
                (playing if command.order in _WAYS_TO_PLAY else lesser).addWidget(entry)
        column.addStretch(2)
        self._first = next(iter(self.entries.values()))
        self.setFocusProxy(self._first)
        hint = f"Press any key: {self._first.text().lower()}"
        column.addWidget(_lettering(hint, "hint"))
        row = QHBoxLayout(self)
        row.setContentsMargins(24, 22, 24, 28)
        row.addStretch(1)
        row.addLayout(column, 4)
        row.addStretch(9)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and not event.modifiers() & _COMMAND_KEYS:
            self._first.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (sizes := _sizes(self.height(), len(self.entries))) != self.styleSheet():
            self.setStyleSheet(sizes)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._art.size() != self.size() * ratio:
            self._art = QPixmap(self.size() * ratio)
            self._art.setDevicePixelRatio(ratio)
            with QPainter(self._art) as painter:
                paint_title_art(painter, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._art)


def _choose(action: QAction, entry: QPushButton) -> None:
    if isinstance(menu := action.parent(), QMenu):
        menu.popup(entry.mapToGlobal(entry.rect().bottomLeft()))
    else:
        action.trigger()


def _lettering(text: str, role: str) -> QLabel:
    made = label(text)
    made.setProperty("role", role)
    made.setIndent(0)
    return made


def _sizes(height: int, entries: int) -> str:
    """On a low page, the title and the gaps give way before the entries do."""
    scale = min(height / (_FULL_HEIGHT + _ENTRY_HEIGHT * max(0, entries - _USUAL_ENTRIES)), _LARGEST_SCALE)
    words = max(scale, (1 + scale) / 2)
    gap = max(0, round(15 * scale - 10))
    return f"""
        QLabel {{ padding-left: 16px; }}
        QLabel[role="masthead"] {{ font-size: {76 * scale:.0f}px; }}
        QLabel[role="masthead-2"] {{ font-size: {46 * scale:.0f}px; }}
        QLabel[role="motto"] {{ font-size: {17 * words:.0f}px; }}
        QPushButton {{ font-size: {21 * words:.0f}px; padding: {gap}px 13px; }}
        QPushButton[lesser="true"] {{ font-size: {17 * words:.0f}px; }}
    """
