"""What the line and bar plots share: the players' inks, and values under the pointer or the arrow keys."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
)

from hotw_qt.ui.charts.chart import Chart, number_text
from hotw_qt.ui.charts.declaration import GameCharts, Part
from hotw_qt.ui.charts.inks import Ink, part_ink, seat_inks
from hotw_qt.ui.charts.key import Item, paint_card
from hotw_qt.ui.charts.plot import ThemedPlot

_MOST_TICKS = 8
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class ChartPlot(ThemedPlot):
    """Its stops are the points along a line, or the rows of bars."""

    def __init__(self, charts: GameCharts) -> None:
        super().__init__()
        self.charts = charts
        self.chart: Chart | None = None
        self.inks: list[Ink] = []
        self.hovered: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_chart(self, chart: Chart) -> None:
        if chart == self.chart:
            return
        self.chart, self.inks = chart, seat_inks(chart.setup)
        if self.hovered is not None and self.hovered >= self.stop_count():
            self.hovered = None
        self.setAccessibleName(f"Chart: {chart.title}. The arrow keys read its values.")
        self.redraw()

    def ink_of(self, number: int, part: Part) -> Ink:
        return part_ink(number) if part.seat is None else self.inks[part.seat]

    def key_items(self) -> list[Item]:
        parts = self.chart.figure.parts if self.chart else ()
        return [Item(self.ink_of(number, part), part.name) for number, part in enumerate(parts)]

    @staticmethod
    def round_ticks(least: float, most: float) -> list[tuple[int, str]]:
        """Whole numbers, since nothing that is charted comes in halves."""
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if most - least <= _MOST_TICKS * step)
        return [
            (level, number_text(level)) for level in range(-int(-least // step) * step, int(most) + 1, step)
        ]

    def stop_count(self) -> int:
        raise NotImplementedError

    def stop_at(self, position: QPointF) -> int | None:
        raise NotImplementedError

    def values_at(self, stop: int) -> tuple[str, Sequence[Item]]:
        """A heading, and the lines beneath it."""
        raise NotImplementedError

    def paint_values(self, painter: QPainter, beside: QPointF) -> None:
        if self.hovered is not None:
            room = QRectF(self.viewport().rect()).adjusted(2, 2, -2, -2)
            paint_card(painter, *self.values_at(self.hovered), beside, room)

    def hover(self, stop: int | None) -> None:
        if stop != self.hovered:
            self.hovered = stop
            self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hover(self.stop_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.hover(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hover(None)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS or not self.stop_count():
            event.ignore()
            return
        step = _STEPS[event.key()]
        stop = (min(step, 0) if self.hovered is None else self.hovered + step) % self.stop_count()
        self.hover(stop)
        heading, items = self.values_at(stop)
        self.setAccessibleDescription(
            f"{heading}: " + ", ".join(f"{item.name} {item.value}" for item in items)
        )
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.accessibleDescription()))
