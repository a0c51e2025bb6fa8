"""Has the advisor think at every decision for as long as its dock is in sight."""

from hotw_qt.games.pax.ui.screen import PaxTable
from hotw_qt.ui.window.feature import Feature
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.session import Session


def _follow_dock(window: MainWindow, _: Session) -> None:
    assert isinstance(window.table, PaxTable) and window.docking is not None
    dock = window.docking.docks["advisor"]
    dock.visibilityChanged.connect(window.table.advisor.follow_dock)
    window.table.advisor.follow_dock(dock.in_sight)


FEATURE = Feature(on_session=_follow_dock)
