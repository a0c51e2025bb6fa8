"""A table on paper. A long one goes on overleaf, under its headings again."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF

from hotw_qt.ui.charts.chart import number_text
from hotw_qt.ui.charts.figures import Table
from hotw_qt.ui.charts.inks import Ink
from hotw_qt.ui.features.pdf_report.paper import WIDTH, Paper
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import faded
from hotw_qt.ui.theme.theme import LIGHT
from hotw_qt.ui.widgets.lettering import CENTRE, LEFT, write_within
from hotw_qt.ui.widgets.reports.sheet import Cell, as_cell

_ROW, _HEADINGS, _SYMBOL, _PADDING = 25, 38, 20, 8
_WIDEST_STUB = 260
_KEPT_WHOLE = 24  # rows


def print_table(paper: Paper, table: Table, inks: Sequence[Ink]) -> None:
    headings = [Cell(heading, strong=True) for heading in table.sheet.headings]
    rows = [[as_cell(each) for each in row] for row in table.sheet.rows]
    metrics = QFontMetricsF(sans(15, bold=True, pixels=True))
    widest = max(metrics.horizontalAdvance(_text(row[0])) for row in (headings, *rows))
    stub = min(_WIDEST_STUB, widest + _SYMBOL + 2 * _PADDING)
    paper.heading(table.title, _ROW * (min(len(rows), _KEPT_WHOLE) + 2))
    for number, row in enumerate(rows):
        if not number or not paper.fits(_ROW):
            line = paper.take(_HEADINGS)
            paper.painter.fillRect(line, QColor(LIGHT.window))
            _print_row(paper, line, stub, headings, inks)
        line = paper.take(_ROW)
        paper.painter.fillRect(line, QColor(LIGHT.stripe if number // table.band % 2 else LIGHT.field))
        _print_row(paper, line, stub, row, inks)
        if table.band > 1 and not number % table.band:  # a stripe alone is too faint to pair rows in print
            paper.painter.fillRect(QRectF(line.x(), line.y(), line.width(), 1), QColor(LIGHT.muted))
    paper.remark(table.sheet.remark)
    paper.skip()


def _text(cell: Cell) -> str:
    return cell.value if isinstance(cell.value, str) else number_text(cell.value)


def _print_row(paper: Paper, line: QRectF, stub: float, cells: Sequence[Cell], inks: Sequence[Ink]) -> None:
    painter, width = paper.painter, (WIDTH - stub) / max(1, len(cells) - 1)
    for column, cell in enumerate(cells):
        left = line.x() + (stub + (column - 1) * width if column else 0)
        box = QRectF(left, line.y(), width if column else stub, line.height())
        if cell.shade:
            painter.fillRect(box.adjusted(2, 1, -2, -1), faded(LIGHT.brass, 0.25 * cell.shade))
        box.adjust(2 if column else _PADDING, 0, -2, 0)
        if cell.seat is not None:
            inks[cell.seat].paint(painter, QPointF(box.x() + 6, box.center().y()), 13)
            box.adjust(_SYMBOL, 0, 0, 0)
        font = sans(15, bold=cell.strong, pixels=True)
        write_within(painter, box, _text(cell), font, LIGHT.ink, CENTRE if column else LEFT)
