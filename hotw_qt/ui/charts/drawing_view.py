"""A drawing on the screen, with its values under the pointer or the arrow keys."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from hotw_qt.ui.charts.drawing import Drawing, Spot
from hotw_qt.ui.charts.key import paint_card
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.notice import announce

_MARGIN = 8
_Key = Qt.Key
_STEPS: dict[int, tuple[int, int]] = {
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
}


class DrawingView(QWidget):
    row_picked = Signal(int)  # by a click or the arrow keys

    def __init__(self) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self.pointed: tuple[int, int] | None = None  # a row of spots, and one in it
        self.spots: Sequence[Sequence[Spot]] = ()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_drawing(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.setAccessibleName(f"Chart: {drawing.title}. The arrow keys read its values.")
        self.setMinimumHeight(drawing.least_height + 2 * _MARGIN)
        self._find_spots()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._find_spots()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.field))
            painter.setPen(QColor(colours.accent if self.hasFocus() else colours.line))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self.drawing is not None:
                self.drawing.paint(painter, self._box(self.drawing))
            if self.pointed is not None:
                spot = self.spots[self.pointed[0]][self.pointed[1]]
                painter.setPen(round_pen(colours.ink, 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(spot.box)
                room = QRectF(self.visibleRegion().boundingRect()).adjusted(2, 2, -2, -2)
                side = spot.box.left() if spot.box.center().x() > room.center().x() else spot.box.right()
                beside = spot.card_at or QPointF(side, spot.box.center().y())
                paint_card(painter, spot.heading, spot.items, beside, room)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = (
            (row, column)
            for row, spots in enumerate(self.spots)
            for column, spot in enumerate(spots)
            if spot.box.contains(event.position())
        )
        self._point(next(under, None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.pointed is not None:
            self.row_picked.emit(self.pointed[0])

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS or not self.spots:
            event.ignore()
            return
        (row, column), (down, right) = self.pointed or (0, 0), _STEPS[event.key()] if self.pointed else (0, 0)
        row = (row + down) % len(self.spots)
        column = (min(column, len(self.spots[row]) - 1) + right) % len(self.spots[row])
        self._point((row, column))
        spot = self.spots[row][column]
        values = ", ".join(f"{item.name} {item.value}".strip() for item in spot.items)
        self.setAccessibleDescription(f"{spot.heading}: {values}")
        announce(self, self.accessibleDescription())
        self._scroll_to(spot)
        self.row_picked.emit(row)

    def _scroll_to(self, spot: Spot) -> None:
        holder = self.parentWidget()
        while holder is not None and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if holder is not None and (sheet := holder.widget()) is not None:
            centre = self.mapTo(sheet, spot.box.center().toPoint())
            holder.ensureVisible(centre.x(), centre.y())

    def _box(self, drawing: Drawing) -> QRectF:
        box = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        box.setHeight(min(box.height(), drawing.greatest_height))
        return box

    def _find_spots(self) -> None:
        rows = self.drawing.spots(self._box(self.drawing)) if self.drawing else ()
        self.spots, self.pointed = [row for row in rows if row], None

    def _point(self, pointed: tuple[int, int] | None) -> None:
        if pointed != self.pointed:
            self.pointed = pointed
            self.update()
