"""Bars laid on their sides, so that names can be read in a narrow dock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter

from hotw_qt.ui.charts.chart import number_text
from hotw_qt.ui.charts.chart_plot import ChartPlot
from hotw_qt.ui.charts.declaration import Bars
from hotw_qt.ui.charts.inks import EXPECTED, Ink
from hotw_qt.ui.charts.key import Item
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.painting import faded

_THICKNESS = 0.68  # of the distance between rows
_SYMBOL_SIZE = 9
_NOTHING = Bars((), ())


class Segment(NamedTuple):
    row: int
    start: float
    value: float
    name: str
    ink: Ink
    is_players: bool


class BarPlot(ChartPlot):
    @property
    def bars(self) -> Bars:
        return self.chart.figure if self.chart and isinstance(self.chart.figure, Bars) else _NOTHING

    def segments(self) -> Iterator[Segment]:
        """Negative values stack to the left of zero."""
        parts = self.bars.parts
        for row, heading in enumerate(self.bars.rows):
            ends = {True: 0.0, False: 0.0}
            for number, part in enumerate(parts):
                seat, value = (
                    heading.seat if len(parts) == 1 and part.seat is None else part.seat,
                    part.values[row],
                )
                ink = self.ink_of(number, part) if seat is None else self.inks[seat]
                yield Segment(row, ends[value >= 0], value, part.name, ink, seat is not None)
                ends[value >= 0] += value

    def key_items(self) -> list[Item]:
        parts = super().key_items() if len(self.bars.parts) > 1 else []
        return [*parts, Item(EXPECTED, "Expected")] if self.bars.expected else parts

    def draw(self) -> None:
        segments = [segment for segment in self.segments() if segment.value]
        ends = [segment.start + segment.value for segment in segments]
        least, most = min([0, *ends]), max([4, *ends, *self.bars.expected])
        self.name_rows([row.name for row in self.bars.rows], self.width() // 2 if self.export_scale else 110)
        self.box.setXRange(least - 0.01 * (most - least), most + 0.12 * (most - least), padding=0)
        self.getAxis("bottom").setTicks([self.round_ticks(least, most)])
        if segments:
            self.addItem(
                pg.BarGraphItem(
                    x0=[segment.start for segment in segments],
                    x1=ends,
                    y=[segment.row for segment in segments],
                    height=_THICKNESS,
                    brushes=[segment.ink.colour for segment in segments],
                    pen=self.line_pen(faded(theme.colours().ink, 0.7), 1),
                )
            )

    def draw_over(self, painter: QPainter) -> None:
        bars, segments = self.bars, list(self.segments())
        for segment in segments:
            self._label_segment(painter, segment)
        for row in range(len(bars.rows)):
            own = [segment.value for segment in segments if segment.row == row]
            reach = sum(value for value in own if value > 0)
            if bars.expected:
                height = min(self.at(0, _THICKNESS).y() - self.at(0, 0).y(), 26)
                EXPECTED.paint(painter, self.at(bars.expected[row], row), max(height, 1), theme.LIGHT.ink)
                reach = max(reach, bars.expected[row])
            end = self.at(reach, row)
            painter.setPen(QColor(theme.colours().ink))
            total = number_text(sum(own))
            box = QRectF(end.x() + 5, end.y() - 7, painter.fontMetrics().horizontalAdvance(total) + 6, 14)
            painter.fillRect(box, QColor(theme.colours().field))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, total)
        if self.hovered is not None:
            room = self.box.sceneBoundingRect()
            top, bottom = self.at(0, self.hovered - 0.5).y(), self.at(0, self.hovered + 0.5).y()
            painter.fillRect(
                QRectF(room.left(), top, room.width(), bottom - top), faded(theme.colours().brass, 0.18)
            )
            self.paint_values(painter, QPointF(room.right(), (top + bottom) / 2))

    def stop_count(self) -> int:
        return len(self.bars.rows)

    def stop_at(self, position: QPointF) -> int | None:
        row = round(self.box.mapSceneToView(position).y())
        return row if 0 <= row < self.stop_count() else None

    def values_at(self, stop: int) -> tuple[str, Sequence[Item]]:
        bars = self.bars
        own = [each for each in self.segments() if each.row == stop and (each.value or len(bars.parts) == 1)]
        items = [Item(each.ink, each.name, number_text(each.value)) for each in own]
        if bars.expected:
            items.append(Item(EXPECTED, "Expected", number_text(bars.expected[stop])))
        return bars.rows[stop].name, items

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hover(self.stop_at(event.position()))

    def _label_segment(self, painter: QPainter, segment: Segment) -> None:
        """A player's shape or a part's value, where there is room."""
        left, right = self.at(segment.start, segment.row), self.at(segment.start + segment.value, segment.row)
        width, centre, text = abs(right.x() - left.x()), (left + right) / 2, number_text(segment.value)
        if segment.is_players and width > _SYMBOL_SIZE + 3:
            lettering = segment.ink.lettering
            Ink(lettering, segment.ink.shape).paint(painter, centre, _SYMBOL_SIZE, lettering)
        elif len(self.bars.parts) > 1 and width > QFontMetricsF(painter.font()).horizontalAdvance(text) + 4:
            painter.setPen(QColor(segment.ink.lettering))
            painter.drawText(
                QRectF(centre.x() - 40, centre.y() - 10, 80, 20), Qt.AlignmentFlag.AlignCenter, text
            )
