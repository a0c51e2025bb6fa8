"""Bars for a variant and for other rules, side by side, with error bars."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMoveEvent, QPainter, QWheelEvent

from hotw_qt.editor.playtest.figures import Comparison, Estimate
from hotw_qt.ui.charts.inks import Ink
from hotw_qt.ui.charts.plot import LETTERING, ThemedPlot
from hotw_qt.ui.theme import fonts, theme

_ROW = 26  # pixels
_COLUMN = 96  # the width of each column of figures
_MARGIN = 12  # after the last
_HEADING = 24  # the room above the first row
_BAR = 0.36


def inks() -> tuple[Ink, Ink]:
    """The variant's, and the other rules'."""
    variant, baseline = ("#d9b35e", "#7d8794") if theme.colours().dark else ("#b5533f", "#b4c2cf")
    return Ink(variant), Ink(baseline)


def in_figures(estimate: Estimate | None) -> str:
    if estimate is None:
        return "–"
    return (
        f"{estimate.mean:.1f} ± {estimate.margin:.1f}" if estimate.samples > 1 else f"{estimate.mean:.1f} ± ?"
    )


def change_in_figures(row: Comparison) -> str:
    if not (row.variant and row.baseline):
        return "–"
    margin = f"{row.margin:.1f}" if min(row.variant.samples, row.baseline.samples) > 1 else "?"
    return f"{row.change:+z.1f} ± {margin}".replace("-", "−")


class ComparisonPlot(ThemedPlot):
    """It scrolls, so its scale and headings are drawn over whichever row is at the top."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Comparison] = []
        self.show_grid(False, True)
        self.getAxis("bottom").setStyle(showValues=False)
        self._baseline = ""

    def show_rows(self, rows: list[Comparison], baseline: str) -> None:
        """With no name for the other rules, the variant stands alone."""
        self.rows, self._baseline = rows, baseline
        self.plotItem.layout.setContentsMargins(2, _HEADING, self._columns * _COLUMN + _MARGIN, 2)
        self.setMinimumHeight(_ROW * len(rows) + _HEADING + 12)
        self.setAccessibleDescription(
            "\n".join(
                f"{row.label}: {in_figures(row.variant)}"
                + (
                    f"; {baseline} {in_figures(row.baseline)}; change {change_in_figures(row)}"
                    if baseline
                    else ""
                )
                for row in rows
            )
        )
        self.redraw()

    @property
    def _columns(self) -> int:
        return 3 if self._baseline else 1

    def draw(self) -> None:
        self.name_rows([row.label for row in self.rows], widest=210)
        reach = [0.0, 1.0]
        sides = ([row.variant for row in self.rows], [row.baseline for row in self.rows])
        for estimates, ink, shift in zip(
            sides, inks(), (-_BAR / 2 if self._baseline else 0, _BAR / 2), strict=True
        ):
            known = [(at + shift, each.mean, each.margin) for at, each in enumerate(estimates) if each]
            if known:
                y, mean, margin = np.array(known).T
                self.addItem(
                    pg.BarGraphItem(x0=0, x1=mean, y=y, height=_BAR, brush=ink.colour, pen=pg.mkPen(None))
                )
                self.addItem(
                    pg.ErrorBarItem(x=mean, y=y, width=2 * margin, beam=_BAR / 2, pen=theme.colours().ink)
                )
                reach += [min(mean - margin) if min(mean) < 0 else 0, max(mean + margin)]
        self.box.setXRange(min(reach), max(reach), padding=0.02)

    @property
    def heading(self) -> QRectF:
        """The strip that holds the scale."""
        return QRectF(0, max(0, -self.y()), self.width(), _HEADING)

    def draw_over(self, painter: QPainter) -> None:
        colours = theme.colours()
        for at, row in enumerate(self.rows):
            painter.setFont(fonts.sans(LETTERING + 1, bold=row.is_clear, pixels=True))
            painter.setPen(QColor(colours.accent if row.is_clear else colours.ink))
            texts = in_figures(row.variant), in_figures(row.baseline), change_in_figures(row)
            self._draw_columns(painter, self.at(0, at).y(), texts)
        if self.rows:
            self._draw_heading(painter)

    def _draw_heading(self, painter: QPainter) -> None:
        colours, strip = theme.colours(), self.heading
        painter.fillRect(strip, QColor(colours.field))
        painter.setPen(QColor(colours.line))
        painter.drawLine(strip.bottomLeft(), strip.bottomRight())
        painter.setPen(QColor(colours.muted))
        painter.setFont(fonts.sans(LETTERING + 1, bold=True, pixels=True))
        self._draw_columns(painter, strip.center().y(), ("This variant", self._baseline, "Change"))
        (_, ticks), *_ = self.getAxis("bottom").tickValues(*self.box.viewRange()[0], self.box.width())
        for tick in ticks:
            box = QRectF(self.at(tick, 0).x() - _COLUMN / 2, strip.top(), _COLUMN, _HEADING)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{tick:zg}".replace("-", "−"))

    def _draw_columns(self, painter: QPainter, y: float, texts: tuple[str, str, str]) -> None:
        left = self.width() - self._columns * _COLUMN - _MARGIN
        for number, text in enumerate(texts[: self._columns]):
            box = QRectF(left + number * _COLUMN, y - _ROW / 2, _COLUMN, _ROW)
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _COLUMN - 6)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, shown)

    def moveEvent(self, event: QMoveEvent) -> None:
        super().moveEvent(event)
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page."""
        event.ignore()
