"""A chart as a file: a picture with its title and key, or its numbers."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from hotw_qt.ui.charts.bar_plot import BarPlot
from hotw_qt.ui.charts.chart import Chart, Lines
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.charts.key import Key
from hotw_qt.ui.charts.line_plot import LinePlot
from hotw_qt.ui.charts.pictures import PICTURES, picture_bytes
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.widgets.reports.exporting import CSV, csv_bytes

KINDS = PICTURES | CSV
_WIDTH, _PLOT_HEIGHT, _MARGIN, _HEADING, _LINE = 900, 440, 20, 36, 18


def chart_bytes(
    chart: Chart, charts: GameCharts, suffix: str, grid: tuple[bool, bool] = (True, True)
) -> bytes:
    if suffix in CSV:
        return csv_bytes(_rows(chart, charts))
    # A plot of its own, so that the picture does not depend on the size of a dock.
    plot = LinePlot(charts) if isinstance(chart.figure, Lines) else BarPlot(charts)
    plot.export_scale = scale = 1 if suffix == ".svg" else 2
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.setFrameShape(plot.Shape.NoFrame)
    plot.setStyleSheet("border: none")
    plot.resize(_WIDTH, _PLOT_HEIGHT)
    plot.show_grid(*grid)
    plot.show_chart(chart)
    plot.show()
    plot.plotItem.layout.activate()
    key = Key()
    key.show_items(plot.key_items())
    notes, key_height = list(_notes(chart)), key.heightForWidth(_WIDTH) + 6
    height = _HEADING + _PLOT_HEIGHT + key_height + _LINE * len(notes)
    size = QSize(_WIDTH + 2 * _MARGIN, height + 2 * _MARGIN)

    def paint(painter: QPainter) -> None:
        colours = theme.colours()
        painter.fillRect(0, 0, size.width(), size.height(), QColor(colours.field))
        painter.translate(_MARGIN, _MARGIN)
        painter.setPen(QColor(colours.ink))
        painter.setFont(fonts.serif(22, bold=True, pixels=True))
        painter.drawText(QRect(0, 0, _WIDTH, _HEADING), chart.title)
        painter.translate(0, _HEADING)
        plot.render(painter, QRectF(plot.viewport().rect()), plot.viewport().rect())
        painter.translate(0, _PLOT_HEIGHT + 2)
        key.paint(painter, _WIDTH)
        painter.setPen(QColor(colours.muted))
        painter.setFont(fonts.sans(13, pixels=True))
        for number, note in enumerate(notes):
            painter.drawText(QRect(0, key_height + number * _LINE, _WIDTH, _LINE), note)

    try:
        return picture_bytes(suffix, size, chart.title, paint, scale)
    finally:
        plot.hide()
        plot.deleteLater()


def _notes(chart: Chart) -> Iterator[str]:
    if chart.figure.remark:
        yield chart.figure.remark
    if isinstance(chart.figure, Lines):
        for number, point in enumerate(chart.figure.turning_points, start=1):
            yield f"{number}. {point.when}: {point.what}"


def _rows(chart: Chart, charts: GameCharts) -> Iterator[Sequence[object]]:
    figure = chart.figure
    names, columns = [part.name for part in figure.parts], [part.values for part in figure.parts]
    if isinstance(figure, Lines):
        headings = [charts.period_noun.capitalize(), charts.turn_noun.capitalize(), "Played by"]
        stubs = [
            [mark.period, mark.turn, "" if mark.seat is None else chart.setup.seats[mark.seat].name]
            for mark in figure.marks
        ]
    else:
        headings, stubs = [""], [[row.name] for row in figure.rows]
        if figure.expected:
            names.append("Expected")
            columns.append(figure.expected)
    yield [*headings, *names]
    for row, stub in enumerate(stubs):
        yield [*stub, *(round(column[row], 2) for column in columns)]
