"""A measure through the game, with any turning points and the replay's place."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from hotw_qt.core.wording import percent
from hotw_qt.ui.charts.chart import Flag, Lines, number_text
from hotw_qt.ui.charts.chart_plot import ChartPlot
from hotw_qt.ui.charts.declaration import GameCharts, Part, caption
from hotw_qt.ui.charts.key import Item
from hotw_qt.ui.charts.plot import LETTERING
from hotw_qt.ui.charts.share_bands import paint_bands
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.painting import blend, faded, round_pen

_FLAG_RADIUS = 8
_CROWD = 4  # more lines than this are a tangle
_LINE_WIDTHS, _SYMBOL_SIZES = (1.1, 1.8, 3.0), (7, 9, 10)  # by weight
_SYMBOL_SPACING = 52  # pixels
_NOTHING = Lines((), ())


def paint_flag(painter: QPainter, centre: QPointF, number: int) -> None:
    colours = theme.colours()
    painter.setPen(round_pen(colours.field, 1))
    painter.setBrush(QColor(colours.accent))
    painter.drawEllipse(centre, _FLAG_RADIUS, _FLAG_RADIUS)
    painter.setFont(fonts.sans(LETTERING, bold=True, pixels=True))
    painter.setPen(QColor(colours.on_accent))
    painter.drawText(
        QRectF(centre.x() - 10, centre.y() - 10, 20, 20), Qt.AlignmentFlag.AlignCenter, str(number)
    )


class LinePlot(ChartPlot):
    sought = Signal(int)  # a journal entry whose position is wanted on the map
    turn_picked = Signal(int, int)  # the entries between which it was played
    flag_picked = Signal(int)  # its index

    def __init__(self, charts: GameCharts) -> None:
        super().__init__(charts)
        self.replay_entry: int | None = None
        self.getAxis("bottom").setHeight(20)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def lines(self) -> Lines:
        return self.chart.figure if self.chart and isinstance(self.chart.figure, Lines) else _NOTHING

    def show_replay_at(self, entry: int | None) -> None:
        if entry != self.replay_entry:
            self.replay_entry = entry
            self.viewport().update()

    def x_of(self, entry: int) -> float:
        """Where a journal entry lies along the axis, on which the marks are 0, 1, 2…"""
        entries = [mark.entry for mark in self.lines.marks]
        after = min(bisect_left(entries, entry), len(entries) - 1)
        if after <= 0 or entry >= entries[after]:
            return max(after, 0)
        return after - (entries[after] - entry) / (entries[after] - entries[after - 1])

    def flags(self) -> list[tuple[QPointF, Flag]]:
        """Along the top, each moved left as far as it must be to clear the next."""
        room = self.box.sceneBoundingRect()
        placed, limit = [], room.right()
        for point in reversed(self.lines.flags):
            x = min(self.at(self.x_of(point.entry), 0).x(), limit)
            placed.append((QPointF(x, room.top() + _FLAG_RADIUS - 4), point))
            limit = x - 2 * _FLAG_RADIUS - 1
        return placed[::-1]

    def draw(self) -> None:
        self.getAxis("bottom").setTicks([[(end, "") for _, _, end in self._periods()]])
        if self.lines.is_shares:
            self._frame_shares()
        else:
            self._draw_lines()

    def _frame_shares(self) -> None:
        """The bands themselves are painted over it."""
        headroom = 2 * _FLAG_RADIUS / max(self.height() - 50, 1)
        last = max(len(self.lines.marks) - 1, 1)
        self.box.setRange(xRange=(0, 1.005 * last), yRange=(-1, 100 * (1 + headroom)), padding=0)
        self.getAxis("left").setTicks([[(level, f"{level}%") for level in range(0, 101, 25)]])
        self.getAxis("left").setWidth(42)

    def _draw_lines(self) -> None:
        lines, colours = self.lines, theme.colours()
        values = [value for part in lines.parts for value in part.values]
        least, most = min([0, *values]), max([4, *values])
        room, last = most - least, max(len(lines.marks) - 1, 1)
        self.box.setRange(
            xRange=(-0.02 * last, 1.02 * last),
            yRange=(least - 0.04 * room, most + 0.05 * room),
            padding=0,
        )
        ticks, metrics = self.round_ticks(least, most), QFontMetricsF(fonts.sans(LETTERING, pixels=True))
        self.getAxis("left").setTicks([ticks])
        self.getAxis("left").setWidth(max(34, *(metrics.horizontalAdvance(text) + 12 for _, text in ticks)))
        if least < 0:
            self.addItem(pg.InfiniteLine(0, angle=0, pen=self.line_pen(colours.muted, 1)))
        for number, part in enumerate(lines.parts):
            weight, colour = self._weight(part), self.ink_of(number, part).colour
            width = _LINE_WIDTHS[weight]
            # An edge in the theme's ink keeps white visible on parchment, and purple on leather.
            edge = blend(colours.field, colours.ink, 0.75 if weight else 0.3)
            curve = pg.PlotCurveItem(
                np.array(part.values, dtype=float),
                pen=self.line_pen(colour if weight else blend(colour, colours.field, 0.3), width),
                shadowPen=self.line_pen(edge, width + 1.2),
                antialias=True,
                name=part.name,
            )
            curve.setZValue(weight)
            self.addItem(curve)

    def draw_over(self, painter: QPainter) -> None:
        if not self.lines.marks:
            return
        colours, room = theme.colours(), self.box.sceneBoundingRect()
        self._paint_periods(painter, room)
        if self.lines.is_shares:
            self._paint_shares(painter)
        else:
            self._paint_symbols(painter, room)
        for number, (centre, point) in enumerate(self.flags(), start=1):
            x, pen = self.at(self.x_of(point.entry), 0).x(), round_pen(faded(colours.ink, 0.7), 1)
            pen.setStyle(Qt.PenStyle.DashLine)
            painter.setPen(pen)
            bend = QPointF(x, centre.y() + 2 * _FLAG_RADIUS)
            painter.drawPolyline([centre, bend, QPointF(x, room.bottom())])
            paint_flag(painter, centre, number)
        if self.replay_entry is not None:
            x = self.at(self.x_of(self.replay_entry), 0).x()
            painter.setPen(round_pen(colours.ink if self.lines.is_shares else colours.brass, 2.5))
            painter.drawLine(QLineF(x, room.top() + 2 * _FLAG_RADIUS, x, room.bottom()))
        if self.hovered is not None:
            x = self.at(self.hovered, 0).x()
            painter.setPen(round_pen(colours.muted, 1))
            painter.drawLine(QLineF(x, room.top() + 2 * _FLAG_RADIUS, x, room.bottom()))
            for number, part in enumerate(() if self.lines.is_shares else self.lines.parts):
                centre = self.at(self.hovered, part.values[self.hovered])
                self.ink_of(number, part).paint(painter, centre, max(_SYMBOL_SIZES))
            self.paint_values(painter, QPointF(x, room.center().y()))

    def stop_count(self) -> int:
        return len(self.lines.marks)

    def stop_at(self, position: QPointF) -> int | None:
        flag = self._flag_at(position)
        x = self.box.mapSceneToView(position).x() if flag is None else self.x_of(self.lines.flags[flag].entry)
        return max(0, min(round(x), self.stop_count() - 1)) if self.stop_count() else None

    def values_at(self, stop: int) -> tuple[str, Sequence[Item]]:
        assert self.chart is not None
        mark, parts = self.lines.marks[stop], self.lines.parts
        ranked = sorted(enumerate(parts), key=lambda numbered: -numbered[1].values[stop])
        items = [
            Item(self.ink_of(number, part), part.name, self._value_text(part.values[stop]))
            for number, part in ranked
        ]
        is_whole_period = self.lines.by_period and mark.ends_period
        return f"End of {mark.period}" if is_whole_period else caption(mark, self.chart.setup), items

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if (flag := self._flag_at(event.position())) is not None:
            self.flag_picked.emit(flag)
        elif (stop := self.stop_at(event.position())) is not None:
            self.sought.emit(self.lines.marks[stop].entry)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before = self.hovered
        super().mouseMoveEvent(event)
        if event.buttons() & Qt.MouseButton.LeftButton and self.hovered not in (None, before):
            self.sought.emit(self.lines.marks[self.hovered or 0].entry)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pick_turn(self.stop_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._pick_turn(self.hovered)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None and self.lines.is_shares:  # pyqtgraph calls it with None while it is being made
            self._frame_shares()

    def _value_text(self, value: float) -> str:
        return percent(value / 100) if self.lines.is_shares else number_text(value)

    def _paint_shares(self, painter: QPainter) -> None:
        parts = self.lines.parts
        inks = [self.ink_of(number, part) for number, part in enumerate(parts)]
        paint_bands(painter, parts, inks, self.at, self.x_of(self.lines.hazy_until))

    def _pick_turn(self, stop: int | None) -> None:
        if stop is not None:
            self.turn_picked.emit(self.lines.marks[max(stop - 1, 0)].entry, self.lines.marks[stop].entry)

    def _weight(self, part: Part) -> int:
        """The player in focus and the leader are in front, and the rest of a crowd behind them."""
        lines = self.lines
        if lines.focus is not None and part.seat == lines.focus:
            return 2
        is_leader = part.values[-1] == max(each.values[-1] for each in lines.parts)
        return int(lines.focus is None or is_leader or len(lines.parts) <= _CROWD)

    def _flag_at(self, position: QPointF) -> int | None:
        distances = (QLineF(centre, position).length() for centre, _ in self.flags())
        return next((index for index, each in enumerate(distances) if each <= _FLAG_RADIUS + 1), None)

    def _periods(self) -> list[tuple[str, int, int]]:
        """Each one's name, and the stops at which it begins and ends."""
        periods, start = [], 0
        for name, marks in groupby(enumerate(self.lines.marks), key=lambda numbered: numbered[1].period):
            end = max(stop for stop, _ in marks)
            periods.append((name, start, end))
            start = end
        return periods

    def _paint_periods(self, painter: QPainter, room: QRectF) -> None:
        metrics, periods, taken = QFontMetricsF(painter.font()), self._periods(), 0.0
        is_roomy = sum(metrics.horizontalAdvance(name) + 24 for name, _, _ in periods) < room.width()
        painter.setPen(QColor(theme.colours().ink))
        for name, start, end in periods:
            text = name if is_roomy else name.rpartition(" ")[2]
            width = metrics.horizontalAdvance(text)
            left = self.at(end if self.lines.by_period else (start + end) / 2, 0).x() - width / 2
            left = min(left, self.viewport().width() - width - 2)
            if left > taken:
                painter.drawText(QPointF(left, room.bottom() + metrics.ascent() + 3), text)
                taken = left + width + 6

    def _paint_symbols(self, painter: QPainter, room: QRectF) -> None:
        """Staggered from one line to the next, so that lines which run together can still be told apart."""
        last = self.stop_count() - 1
        every = max(1, round(last * _SYMBOL_SPACING / max(room.width(), 1)))
        for number, part in sorted(enumerate(self.lines.parts), key=lambda each: self._weight(each[1])):
            ink, size = self.ink_of(number, part), _SYMBOL_SIZES[self._weight(part)]
            for stop in sorted({*range(number % every, last, every), last}):
                ink.paint(painter, self.at(stop, part.values[stop]), size)
