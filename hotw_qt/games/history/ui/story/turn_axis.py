"""The turns of a game from left to right, under the names of their epochs."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from hotw_qt.core.story.story import Turn
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.lettering import CENTRE, fits, write

HEADING = 22  # pixels


class TurnAxis:
    def __init__(self, turns: Sequence[Turn], box: QRectF, rows: int) -> None:
        """The box includes the heading, and the rows share the rest of it."""
        self.turns, self.box = turns, box
        self.step = box.width() / max(len(turns), 1)
        self.row_height = (box.height() - HEADING) / max(rows, 1)

    def cell(self, row: int, turn: int, length: int = 1) -> QRectF:
        top = self.box.y() + HEADING + row * self.row_height
        return QRectF(self.box.x() + turn * self.step, top, length * self.step, self.row_height)

    def epochs(self) -> list[tuple[int, int]]:
        """The first turn of each, and how many it has."""
        runs = groupby(range(len(self.turns)), key=lambda turn: self.turns[turn].period)
        return [(turns[0], len(turns)) for turns in (list(run) for _, run in runs)]

    def paint(self, painter: QPainter) -> None:
        colours, font = theme.colours(), sans(13, bold=True, pixels=True)
        for first, length in self.epochs():
            period, span = self.turns[first].period, self.cell(0, first, length)
            name = period.name if fits(period.name, font, span.width() - 4) else period.short_name
            write(
                painter,
                QRectF(span.x(), self.box.y(), span.width(), HEADING),
                name,
                font,
                colours.muted,
                CENTRE,
            )
            painter.setPen(round_pen(colours.faint, 1))
            painter.drawLine(QLineF(span.x(), self.box.y() + 4, span.x(), self.box.bottom()))
