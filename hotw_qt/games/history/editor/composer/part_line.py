"""One part in a card's list: its kind, its own sentence, and what is wrong with it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from hotw_qt.editor.widgets.layouts import Growing, across, down
from hotw_qt.games.history.editor.composer.part_menu import family_icon
from hotw_qt.games.history.editor.composer.readings import Reading
from hotw_qt.ui.theme import theme
from hotw_qt.ui.widgets.text import label

_INDENT = 20
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class PartLine(QWidget):
    clicked = Signal()
    stepped = Signal(int)  # the arrow keys ask for the part so many further on

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._is_chosen, self._indent, self._family = False, 0, ""
        self._sign, self.kind = QLabel(), label(role="caption", wrap=True)
        self.sentence, self.problem = label(wrap=True), label(role="error", wrap=True)
        self._row = across(
            self._sign, Growing(down(self.kind, self.sentence, self.problem, spacing=0)), spacing=8
        )
        self.setLayout(self._row)
        theme.watch(self, self._draw_sign)

    def show_reading(self, reading: Reading, is_chosen: bool) -> None:
        self._is_chosen, self._indent, self._family = is_chosen, reading.depth * _INDENT, reading.family
        self._row.setContentsMargins(6 + self._indent, 3, 6, 4)
        self._draw_sign()
        self.kind.setText(reading.label)
        self.sentence.setText(reading.sentence)
        self.problem.setText(reading.problem)
        self.sentence.setVisible(bool(reading.sentence))
        self.problem.setVisible(bool(reading.problem))
        self.setAccessibleName(reading.label)
        self.setAccessibleDescription(f"{reading.sentence} {reading.problem}".strip())
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        edge = colours.ink if self.hasFocus() else colours.brass if self._is_chosen else colours.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(edge))
            painter.setBrush(QColor(colours.selection if self._is_chosen else colours.field))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(self._indent + 0.5, 0.5, -0.5, -0.5), 5, 5)

    def _draw_sign(self) -> None:
        self._sign.setPixmap(family_icon(self._family).pixmap(18, 18))
