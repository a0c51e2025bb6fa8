"""A ring and an arrow that follow whatever the learner is to click. Clicks go through them."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hotw_qt.ui.map.options import ANIMATIONS
from hotw_qt.ui.theme.painting import polygon, round_pen

Aim = tuple[QWidget, QRect]  # a widget, and the part of it to ring

_FRAME_MS = 50
_REACH = 58  # the room for the arrow, on every side
_FILL, _EDGE = "#ffcf3f", "#3a2408"  # seen on parchment, sea and dark leather alike
_ARROW = polygon((0, 0), (-19, -15), (-19, -6), (-42, -6), (-42, 6), (-19, 6), (-19, 15))


class Pointer(QWidget):
    def __init__(self, window: QWidget, find: Callable[[], Aim | None]) -> None:
        super().__init__(window)
        self._find = find
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        # Docks, scroll areas and the map all move what is pointed at, and none of them says so.
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self.follow)
        self._timer.start()

    @property
    def ringed(self) -> QRect:
        """In its window."""
        return self.geometry().adjusted(_REACH, _REACH, -_REACH, -_REACH)

    def follow(self) -> None:
        widget, part = self._find() or (None, QRect())
        if widget is None or not widget.visibleRegion().contains(part.center()):
            self.hide()
            return
        if widget.window() is not self.parentWidget():  # its dock is floating
            self.setParent(widget.window())
        ringed = part.translated(widget.mapTo(widget.window(), QPoint()))
        self.setGeometry(ringed.adjusted(-_REACH, -_REACH, _REACH, _REACH))
        self.show()
        self.raise_()
        if ANIMATIONS.value:
            self.update()

    def retire(self) -> None:
        self._timer.stop()
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = QRectF(self.rect()).adjusted(_REACH - 4, _REACH - 4, 4 - _REACH, 4 - _REACH)
        corner = ring.height() / 2 if ring.width() == ring.height() else 8
        gap = 7 + (4 * math.sin(5 * time.monotonic()) if ANIMATIONS.value else 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pen in (round_pen(_EDGE, 5.5), round_pen(_FILL, 3)):
                painter.setPen(pen)
                painter.drawRoundedRect(ring, corner, corner)
            is_from_the_left = self.x() >= 0
            painter.translate(ring.center())
            painter.rotate(0 if is_from_the_left else 90 if self.y() > 0 else -90)
            painter.translate(-(ring.width() if is_from_the_left else ring.height()) / 2 - gap, 0)
            painter.setPen(round_pen(_EDGE, 1.6))
            painter.setBrush(QColor(_FILL))
            painter.drawPath(_ARROW)
