"""Puts this game's tables in the Reports menu."""

from PySide6.QtWidgets import QWidget

from hotw_qt.ui.window.feature import Dock, Feature
from hotw_qt.ui.window.main_window import MainWindow


def _build(window: MainWindow) -> QWidget:
    from hotw_qt.games.pax.ui.reports.tables import REPORTS
    from hotw_qt.ui.widgets.reports.browser import ReportBrowser

    assert window.session is not None and window.table is not None
    return ReportBrowser(REPORTS, window.table.go_to)


FEATURE = Feature(
    docks=(
        Dock("tables", "Tables", _build, "left", shortcut="Ctrl+T", menu="Reports", floating=True, order=200),
    )
)
