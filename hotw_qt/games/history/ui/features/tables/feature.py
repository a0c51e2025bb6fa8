"""The dock of tables, and a menu that goes straight to each."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hotw_qt.ui.window.feature import Command, Dock, Feature

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu, QWidget

    from hotw_qt.ui.window.main_window import MainWindow

DOCK = "tables"


def _build(window: MainWindow) -> QWidget:
    from hotw_qt.games.history.ui.reports.tables import reports
    from hotw_qt.ui.widgets.reports.browser import ReportBrowser

    assert window.session is not None and window.table is not None
    return ReportBrowser(reports(window.session.rule_set), window.table.go_to)


def _open(window: MainWindow, report_id: str) -> None:
    from hotw_qt.ui.widgets.reports.browser import ReportBrowser

    browser = window.show_dock(DOCK)
    assert isinstance(browser, ReportBrowser)
    browser.choose(report_id)


def _fill(window: MainWindow, menu: QMenu) -> None:
    from hotw_qt.games.history.ui.reports.tables import reports

    assert window.session is not None
    for report in reports(window.session.rule_set):
        menu.addAction(report.title, partial(_open, window, report.id))


FEATURE = Feature(
    docks=(
        Dock(DOCK, "Tables", _build, "left", shortcut="Ctrl+T", menu="Reports", floating=True, order=200),
    ),
    commands=(Command("go-to-table", "Go to a &table", "Reports", submenu=_fill, order=210),),
)
