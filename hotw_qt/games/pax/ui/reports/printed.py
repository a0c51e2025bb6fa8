"""Pax Britannica's figures in the printed report."""

from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.reports.tables import POWERS
from hotw_qt.ui.charts.chart import ChartMaker
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.charts.figures import Figure, Table


def report_figures(view: PaxView, charts: GameCharts) -> list[Figure]:
    maker, seats = ChartMaker(charts), range(len(view.setup.seats))
    return [
        Table(POWERS.title, POWERS.read(view)),
        maker.history(view, maker.score, seats),
        maker.summary(view, "points", seats),
        maker.history(view, "areas", seats),
        maker.history(view, "tension", seats),
        maker.summary(view, "causes", seats),
    ]
