"""The map as a drawing board: it hands points to a pen, and shows a picture to trace."""

from collections.abc import Iterable
from typing import Protocol

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QApplication

from hotw_qt.editor.changes.outlines import Point
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.terrain.inking import stroke
from hotw_qt.ui.map.view import ARROW_KEYS, AtlasView
from hotw_qt.ui.theme.painting import round_pen

INK, HALO = "#b3261e", "#fffaf0"

_STEP, _FINE_STEP = 16, 2  # of the crosshair, in pixels
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class Pen(Protocol):
    """Points are on the map's plane, and `pixel` is the size there of one on the screen."""

    def press(self, point: Point, pixel: float) -> None: ...
    def move(self, point: Point, pixel: float, is_dragged: bool) -> None: ...
    def release(self, was_dragged: bool) -> None: ...
    def finish(self) -> None: ...
    def take_back(self) -> None: ...
    def paint(self, painter: QPainter, screen: QTransform) -> None: ...


class DrawingView(AtlasView):
    def __init__(self, atlas: AtlasScene) -> None:
        super().__init__(atlas)
        self.pen: Pen | None = None
        self.tracing, self.tracing_opacity = QImage(), 0.5
        self._pen_down_at: QPointF | None = None
        self._is_stroke = False
        self._fresh_ink: list[QPolygonF] = []
        self._crosshair: QPointF | None = None  # the keyboard's pointer, on the plane
        atlas.map_replaced.connect(self._fresh_ink.clear)

    def sketch(self, rings: Iterable[Iterable[Point]]) -> None:
        """Shows a new outline at once, until the map has been redrawn with it."""
        self._fresh_ink[:] = [QPolygonF([QPointF(*point) for point in ring]) for ring in rings]
        self.viewport().update()

    def set_pen(self, pen: Pen | None) -> None:
        if pen is not self.pen:
            self.pen, self._pen_down_at, self._crosshair = pen, None, None
            self.rest()
            self.setCursor(Qt.CursorShape.CrossCursor if pen else Qt.CursorShape.ArrowCursor)
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawBackground(painter, rect)
        if self.tracing.isNull() or not self.tracing_opacity:
            return
        lines = self.atlas.terrain.lines
        size = QSizeF(self.tracing.size()).scaled(lines.bounds.size(), Qt.AspectRatioMode.KeepAspectRatio)
        target = QRectF(QPointF(), size)
        target.moveCenter(lines.bounds.center())
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
        painter.setOpacity(self.tracing_opacity)
        painter.drawImage(target, self.tracing)
        painter.setOpacity(1)
        stroke(painter, lines.layers["outline"], QPen(QColor(INK), 0))  # what is traced shows at any strength
        painter.restore()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawForeground(painter, rect)
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(INK, 1.5))
        for ring in self._fresh_ink:
            painter.drawPolyline(self.viewportTransform().map(ring))
        if self.pen:
            self.pen.paint(painter, self.viewportTransform())
        if self._crosshair is not None and self.hasFocus():
            centre = self.viewportTransform().map(self._crosshair)
            arms = [QLineF(centre - arm, centre + arm) for arm in (QPointF(11, 0), QPointF(0, 11))]
            for colour, width in ((HALO, 4), (INK, 1.5)):
                painter.setPen(round_pen(colour, width))
                painter.drawLines(arms)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.pen is None or not _draws(event):
            super().mousePressEvent(event)
            return
        self._pen_down_at, self._is_stroke, self._crosshair = event.position(), False, None
        self.pen.press(self._point(event), self._pixel)
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.pen is None or (event.buttons() and self._pen_down_at is None):
            super().mouseMoveEvent(event)
            return
        if self._pen_down_at is not None:
            travel = (event.position() - self._pen_down_at).manhattanLength()
            self._is_stroke |= travel >= QApplication.startDragDistance()
        self.pen.move(self._point(event), self._pixel, self._pen_down_at is not None and self._is_stroke)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.pen is None or self._pen_down_at is None:
            super().mouseReleaseEvent(event)
            return
        self._pen_down_at = None
        self.pen.release(self._is_stroke)
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.pen is None or not _draws(event):
            super().mouseDoubleClickEvent(event)
        else:
            self.pen.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers()
        if self.pen is None or modifiers & _Modifier.ShiftModifier:
            super().keyPressEvent(event)
        elif key in ARROW_KEYS:
            step = _FINE_STEP if modifiers & _Modifier.ControlModifier else _STEP
            self.pen.move(self._aim(QPointF(ARROW_KEYS[key]) * step), self._pixel, False)
        elif key == _Key.Key_Space:
            pen = self.pen  # which the press may put away
            pen.press(self._aim(QPointF()), self._pixel)
            pen.release(False)
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self.pen.finish()
        elif key == _Key.Key_Backspace:
            self.pen.take_back()
        else:
            super().keyPressEvent(event)
        self.viewport().update()

    @property
    def _pixel(self) -> float:
        return 1 / self.transform().m11()

    def _point(self, event: QMouseEvent) -> Point:
        point = self.plane_point(event.position())
        return point.x(), point.y()

    def _aim(self, pixels: QPointF) -> Point:
        start = self.visible_rect().center() if self._crosshair is None else self._crosshair
        point, bounds = start + pixels * self._pixel, self.atlas.terrain.bounds
        x, y = (
            min(max(point.x(), bounds.left()), bounds.right()),
            min(max(point.y(), bounds.top()), bounds.bottom()),
        )
        self._crosshair = QPointF(x, y)
        self.ensureVisible(x, y, 1, 1, _STEP, _STEP)
        return x, y


def _draws(event: QMouseEvent) -> bool:
    """With Shift, a drag moves the map."""
    return event.button() == Qt.MouseButton.LeftButton and not event.modifiers() & _Modifier.ShiftModifier
