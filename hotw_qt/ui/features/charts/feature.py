"""The history charts and the current summary, and the score chart on the closing screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.placing import Dock

HISTORY = Dock("history-chart", "Game history", "left", visible=False, shortcut="Ctrl+G", menu="Reports")
SUMMARY = Dock(
    "summary-chart",
    "Current summary",
    "left",
    visible=False,
    tab_with=HISTORY.id,
    shortcut="Ctrl+Shift+G",
    menu="Reports",
    order=110,
)


def _build_history(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.charts.docks import HistoryDock
    from hotw_qt.ui.features.replay import opening
    from hotw_qt.ui.window.storytelling import Storytelling

    telling = game.part(Storytelling) if game.storyteller else None
    dock = HistoryDock(game.session, game.screen.charts(), telling)
    dock.plot.sought.connect(partial(opening.seek, game))
    dock.watched.connect(partial(opening.watch, game))
    return dock


def _build_summary(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.charts.docks import SummaryDock

    return SummaryDock(game.session, game.screen.charts())


def _show_history(game: GameContext, chart_id: str) -> None:
    from hotw_qt.ui.features.charts.docks import HistoryDock

    dock = game.docking.show(HISTORY.id)
    assert isinstance(dock, HistoryDock)
    dock.choose(chart_id)


def _review(game: GameContext) -> None:
    from hotw_qt.ui.features.replay import opening

    game.docking.show(HISTORY.id)
    opening.seek(game, 0)


def _closing_chart(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.charts.closing_chart import ClosingChart
    from hotw_qt.ui.features.replay import opening

    def watch(start: int, end: int) -> None:
        _show_history(game, chart.chart_id)
        opening.watch(game, start, end)

    chart = ClosingChart(game.session, game.screen.charts())
    chart.watched.connect(watch)
    return chart


def _toggle_history(game: GameContext) -> None:
    game.docking.docks[HISTORY.id].action.trigger()


FEATURE = Feature(
    docks={HISTORY: _build_history, SUMMARY: _build_summary},
    game_commands=(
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
