"""A chart as a file: a picture with its title and key, or its numbers."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from hotw_qt.ui.charts.bar_plot import BarPlot
from hotw_qt.ui.charts.chart import Chart, Lines
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.charts.drawing import Drawing
from hotw_qt.ui.charts.key import Item, Key
from hotw_qt.ui.charts.line_plot import LinePlot
from hotw_qt.ui.charts.pictures import PICTURES, STAND_IN_SPREAD, picture_bytes
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.widgets.reports.exporting import CSV, csv_bytes

KINDS = PICTURES | CSV
_WIDTH, _PLOT_HEIGHT, _MARGIN, _ROW, _GAP = 900, 440, 20, 20, 8
_NEW_LINE = "\N{LINE SEPARATOR}"  # the only one that a text layout obeys


def chart_bytes(
    chart: Chart, charts: GameCharts, suffix: str, grid: tuple[bool, bool] = (True, True)
) -> bytes:
    if suffix in CSV:
        return csv_bytes(_rows(chart, charts))
    # A plot of its own, so that the picture does not depend on the size of a dock.
    plot = LinePlot(charts) if isinstance(chart.figure, Lines) else BarPlot(charts)
    plot.export_scale = _scale(suffix)
    plot.spread = _spread(suffix)
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.setFrameShape(plot.Shape.NoFrame)
    plot.setStyleSheet("border: none")
    rows = 0 if isinstance(chart.figure, Lines) else len(chart.figure.rows)
    plot.resize(_WIDTH, max(_PLOT_HEIGHT, _ROW * (rows + 2)))
    plot.show_grid(*grid)
    plot.show_chart(chart)
    plot.show()
    plot.plotItem.layout.activate()
    whole = plot.viewport().rect()
    try:
        return _captioned(
            suffix,
            chart.title,
            plot.height(),
            lambda painter: plot.render(painter, QRectF(whole), whole),
            plot.key_items(),
            _NEW_LINE.join(_notes(chart)),
        )
    finally:
        plot.hide()
        plot.deleteLater()


def drawing_bytes(drawing: Drawing, suffix: str) -> bytes:
    if suffix in CSV:
        return csv_bytes(drawing.table())
    height = max(drawing.least_height, min(_PLOT_HEIGHT, drawing.greatest_height))
    box = QRectF(0, 0, _WIDTH, height)
    return _captioned(
        suffix,
        drawing.title,
        height,
        lambda painter: drawing.paint(painter, box),
        drawing.key,
        drawing.remark,
    )


def _scale(suffix: str) -> int:
    return 1 if suffix == ".svg" else 2


def _spread(suffix: str) -> float:
    return STAND_IN_SPREAD if suffix == ".svg" else 1.0


def _captioned(
    suffix: str,
    heading: str,
    height: int,
    paint_figure: Callable[[QPainter], None],
    items: Sequence[Item],
    remarks: str,
) -> bytes:
    """A picture of a figure, with its title above, and its key and remarks below."""
    room = int(_WIDTH / _spread(suffix))
    key = Key(room, _spread(suffix))
    key.show_items(items)
    title = wrapped(heading, fonts.serif(22, bold=True, pixels=True), room)
    notes = wrapped(remarks, fonts.sans(13, pixels=True), room)
    plot_top = _MARGIN + title.boundingRect().height() + _GAP
    key_top = plot_top + height + 2
    notes_top = key_top + key.heightForWidth(_WIDTH) + _GAP
    size = QSize(_WIDTH + 2 * _MARGIN, round(notes_top + notes.boundingRect().height()) + _MARGIN)

    def paint(painter: QPainter) -> None:
        colours = theme.colours()
        painter.fillRect(0, 0, size.width(), size.height(), QColor(colours.field))
        painter.setPen(QColor(colours.ink))
        title.draw(painter, QPointF(_MARGIN, _MARGIN))
        painter.setPen(QColor(colours.muted))
        notes.draw(painter, QPointF(_MARGIN, notes_top))
        painter.translate(_MARGIN, round(plot_top))
        paint_figure(painter)
        painter.translate(0, key_top - plot_top)
        key.paint(painter, _WIDTH)

    return picture_bytes(suffix, size, heading, paint, _scale(suffix))


def wrapped(text: str, font: QFont, width: int) -> QTextLayout:
    layout, option, top = QTextLayout(text, font), QTextOption(), 0.0
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)  # whatever name it begins with
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


def _notes(chart: Chart) -> Iterator[str]:
    if chart.figure.remark:
        yield chart.figure.remark
    if isinstance(chart.figure, Lines):
        for number, flag in enumerate(chart.figure.flags, start=1):
            yield f"{number}. {flag.when}. {flag.what}: {flag.figures}"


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
