"""A card beside the pointer that describes the place under it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout, QWidget

from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.theme.fonts import sans, serif

_WIDEST = 290
_GAP = 22
_STEPS = 8  # points that stand for the way to a place


class HoverCard(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("hoverCard")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.heading, self.body = QLabel(), QLabel()
        self.heading.setFont(serif(15, bold=True, pixels=True))
        self.body.setFont(sans(13, pixels=True))
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 6, 10, 7)
        self._column.setSpacing(1)
        for label in (self.heading, self.body):
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setWordWrap(True)
            self._column.addWidget(label)
        self.hide()

    def set_colours(self, palette: Palette) -> None:
        self.setStyleSheet(
            f"#hoverCard {{ background: {palette.paper}; border: 1px solid {palette.rock_shade};"
            f" border-radius: 4px }} QLabel {{ color: {palette.ink}; background: transparent }}"
        )

    def set_text(self, text: str) -> None:
        """The first line is the heading."""
        heading, _, body = text.partition("\n")
        self.heading.setText(heading)
        self.body.setText(body)
        self.body.setVisible(bool(body))
        widest = max(label.fontMetrics().size(0, label.text()).width() for label in (self.heading, self.body))
        width = min(_WIDEST, widest + 28)
        self._column.invalidate()
        self.setFixedSize(width, self.heightForWidth(width))

    def show_beside(self, point: QPoint, room: QWidget, in_sight: Sequence[QPoint] = ()) -> None:
        """At the corner where it hides least: of the point, of those `in_sight`, and of the ways between."""
        ways = [point + (end - point) * (step / _STEPS) for end in in_sight for step in range(1, _STEPS)]
        width, height = self.width(), self.height()
        boxes = [
            QRect(x, y, width, height)
            for y in (point.y() + _GAP, point.y() - _GAP - height)
            for x in (point.x() + _GAP, point.x() - _GAP - width)
        ]

        def within_room(box: QRect) -> QRect:
            x, y = min(box.x(), room.width() - width), min(box.y(), room.height() - height)
            return QRect(max(0, x), max(0, y), width, height)

        def harm(box: QRect) -> tuple[bool, int, int, bool]:
            placed = within_room(box)
            near = placed.adjusted(-_GAP, -_GAP, _GAP, _GAP)
            hidden = sum(map(near.contains, in_sight)), sum(map(placed.contains, ways))
            return placed.contains(point), *hidden, placed != box

        self.move(within_room(min(boxes, key=harm)).topLeft())
        self.show()
