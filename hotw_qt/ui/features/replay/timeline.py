"""The whole game as a slider, divided into its periods and coloured by whose turn it was."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from hotw_qt.ui.charts.declaration import Mark
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.painting import faded, round_pen

_INSET, _TRACK_TOP, _TRACK_HEIGHT = 8, 17, 8


class Timeline(QSlider):
    """Its value is an index in the journal."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._marks: Sequence[Mark] = ()
        self._colours: Sequence[str] = ()
        self.setAccessibleName("Timeline")
        self.setPageStep(20)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(200, 30)

    def show_game(self, marks: Sequence[Mark], colours: Sequence[str], entry: int, last: int) -> None:
        """`marks` reach to the last entry, and `colours` are the seats'."""
        self._marks, self._colours = marks, colours
        self.blockSignals(True)
        self.setMaximum(last)
        self.setValue(entry)
        self.blockSignals(False)
        self.update()

    def x_of(self, entry: int) -> float:
        return _INSET + (self.width() - 2 * _INSET) * entry / max(self.maximum(), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - _INSET) / max(self.width() - 2 * _INSET, 1)
            self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            start = 0
            for mark in self._marks:
                colour = colours.line if mark.seat is None else self._colours[mark.seat]
                painter.fillRect(self._track(start, mark.entry), QColor(colour))
                start = mark.entry
            painter.fillRect(self._track(self.value(), self.maximum()), faded(colours.panel, 0.6))
            painter.setPen(round_pen(colours.muted, 1))
            painter.drawRect(self._track(0, self.maximum()))
            self._paint_periods(painter)
            painter.setPen(round_pen(colours.ink if self.hasFocus() else colours.field, 2))
            painter.setBrush(QColor(colours.accent))
            painter.drawEllipse(QPointF(self.x_of(self.value()), _TRACK_TOP + _TRACK_HEIGHT / 2), 7, 7)

    def _track(self, start: int, end: int) -> QRectF:
        return QRectF(self.x_of(start), _TRACK_TOP, self.x_of(end) - self.x_of(start), _TRACK_HEIGHT)

    def _paint_periods(self, painter: QPainter) -> None:
        painter.setFont(fonts.sans(12, pixels=True))
        metrics, left = QFontMetricsF(painter.font()), self.x_of(0)
        for period, marks in groupby(self._marks, key=lambda mark: mark.period):
            right = self.x_of(max(mark.entry for mark in marks))
            painter.drawLine(QLineF(left, 3, left, _TRACK_TOP + _TRACK_HEIGHT))
            names = (period, period.rpartition(" ")[2])
            fitting = next((name for name in names if metrics.horizontalAdvance(name) + 6 < right - left), "")
            painter.drawText(QPointF(left + 4, _TRACK_TOP - 4), fitting)
            left = right
