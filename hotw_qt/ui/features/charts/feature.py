"""The history charts and the current summary, and the score chart on the closing screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hotw_qt.ui.window.feature import Command, Dock, Feature

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from hotw_qt.ui.window.main_window import MainWindow

HISTORY, SUMMARY = "history-chart", "summary-chart"


def _build_history(window: MainWindow) -> QWidget:
    from hotw_qt.ui.features.charts.docks import HistoryDock
    from hotw_qt.ui.features.replay import opening

    assert window.session is not None
    dock = HistoryDock(window.session)
    dock.plot.sought.connect(partial(opening.seek, window))
    dock.watched.connect(partial(opening.watch, window))
    return dock


def _build_summary(window: MainWindow) -> QWidget:
    from hotw_qt.ui.features.charts.docks import SummaryDock

    assert window.session is not None
    return SummaryDock(window.session)


def _show_history(window: MainWindow, chart_id: str) -> None:
    from hotw_qt.ui.features.charts.docks import HistoryDock

    dock = window.show_dock(HISTORY)
    assert isinstance(dock, HistoryDock)
    dock.choose(chart_id)


def _review(window: MainWindow) -> None:
    from hotw_qt.ui.charts.chart import LEAD
    from hotw_qt.ui.features.replay import opening

    _show_history(window, LEAD)
    opening.seek(window, 0)


def _closing_chart(window: MainWindow) -> QWidget:
    from hotw_qt.ui.features.charts.closing_chart import ClosingChart
    from hotw_qt.ui.features.replay import opening

    def watch(start: int, end: int) -> None:
        _show_history(window, chart.chart_id)
        opening.watch(window, start, end)

    assert window.session is not None
    chart = ClosingChart(window.session)
    chart.watched.connect(watch)
    return chart


def _toggle_history(window: MainWindow) -> None:
    assert window.docking is not None
    window.docking.docks[HISTORY].action.trigger()


FEATURE = Feature(
    docks=(
        Dock(HISTORY, "Game history", _build_history, "left", shortcut="Ctrl+G", menu="Reports", order=100),
        Dock(
            SUMMARY,
            "Current summary",
            _build_summary,
            "left",
            tab_with=HISTORY,
            shortcut="Ctrl+Shift+G",
            menu="Reports",
            order=110,
        ),
    ),
    commands=(
        Command(
            "charts",
            "Game history",
            None,
            _toggle_history,
            icon="chart-line",
            help="Charts of the game so far.",
            order=800,
            toolbar=True,
        ),
        Command("review", "Replay &with charts", "Reports", _review, order=320, closing_screen=True),
    ),
    closing_widget=_closing_chart,
)
