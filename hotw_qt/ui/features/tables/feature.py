"""The dock of tables, and a menu that goes straight to each."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from hotw_qt.ui.widgets.reports.sheet import Report
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.placing import Dock
from rules_db.rows import RuleSet

DOCK = Dock(
    "tables", "Tables", "left", visible=False, shortcut="Ctrl+T", menu="Reports", floating=True, order=200
)


def feature(reports: Callable[[RuleSet], Sequence[Report]]) -> Feature:
    def build(game: GameContext) -> QWidget:
        from hotw_qt.ui.features.tables.browser import ReportBrowser

        return ReportBrowser(reports(game.session.rule_set), game.screen.go_to)

    def fill(game: GameContext, menu: QMenu) -> None:
        for report in reports(game.session.rule_set):
            menu.addAction(report.title, partial(_open, game, report.id))

    command = Command("go-to-table", "Go to a &table", "Reports", submenu=fill, order=210)
    return Feature(docks={DOCK: build}, game_commands=(command,))


def _open(game: GameContext, report_id: str) -> None:
    from hotw_qt.ui.features.tables.browser import ReportBrowser

    browser = game.docking.show(DOCK.id)
    assert isinstance(browser, ReportBrowser)
    browser.choose(report_id)
