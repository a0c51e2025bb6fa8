"""What a game can put in its printed report."""

from typing import NamedTuple

from hotw_qt.ui.charts.chart import Chart
from hotw_qt.ui.charts.drawing import Drawing
from hotw_qt.ui.widgets.reports.sheet import Sheet


class Table(NamedTuple):
    title: str
    sheet: Sheet
    band: int = 1  # the rows that share a stripe


Figure = Chart | Drawing | Table
