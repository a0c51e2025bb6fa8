"""Bars for a variant and for the standard rules, side by side, with error bars."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QWheelEvent

from hotw_qt.editor.playtest.figures import Comparison, Estimate
from hotw_qt.ui.charts.inks import Ink
from hotw_qt.ui.charts.plot import LETTERING, ThemedPlot
from hotw_qt.ui.theme import fonts, theme

_ROW = 26  # pixels
_FIGURES = 200  # the width of the column of figures
_HEADING = 22  # the room above the first row
_BAR = 0.36


def inks() -> tuple[Ink, Ink]:
    """The variant's, and the standard's."""
    variant, standard = ("#d9b35e", "#7d8794") if theme.colours().dark else ("#b5533f", "#b4c2cf")
    return Ink(variant), Ink(standard)


def in_figures(estimate: Estimate | None) -> str:
    if estimate is None:
        return "–"
    return (
        f"{estimate.mean:.1f} ± {estimate.margin:.1f}" if estimate.samples > 1 else f"{estimate.mean:.1f} ± ?"
    )


class ComparisonPlot(ThemedPlot):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Comparison] = []
        self.plotItem.layout.setContentsMargins(2, _HEADING, _FIGURES, 2)
        self.show_grid(False, True)

    def show_rows(self, rows: list[Comparison]) -> None:
        self.rows = rows
        self.setMinimumHeight(_ROW * len(rows) + _HEADING + 36)
        self.setAccessibleDescription(
            "\n".join(
                f"{row.label}: {in_figures(row.variant)}; standard {in_figures(row.standard)}" for row in rows
            )
        )
        self.redraw()

    def draw(self) -> None:
        self.name_rows([row.label for row in self.rows], widest=210)
        reach = [0.0, 1.0]
        sides = ([row.variant for row in self.rows], [row.standard for row in self.rows])
        for estimates, ink, shift in zip(sides, inks(), (-_BAR / 2, _BAR / 2), strict=True):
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

    def draw_over(self, painter: QPainter) -> None:
        colours, width = theme.colours(), _FIGURES / 2 - 8
        lines = [(12.0, ("This variant", "Standard"), True, colours.muted)] if self.rows else []
        for at, row in enumerate(self.rows):
            texts = in_figures(row.variant), in_figures(row.standard)
            lines.append(
                (self.at(0, at).y(), texts, row.is_clear, colours.accent if row.is_clear else colours.ink)
            )
        for y, texts, bold, colour in lines:
            painter.setFont(fonts.sans(LETTERING + 1, bold=bold, pixels=True))
            painter.setPen(QColor(colour))
            for number, text in enumerate(texts):
                box = QRectF(self.width() - _FIGURES + number * width, y - _ROW / 2, width, _ROW)
                painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page."""
        event.ignore()
