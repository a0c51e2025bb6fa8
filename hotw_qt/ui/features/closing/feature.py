"""The closing screen appears when a game ends, or when a finished one is opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session

PANEL = "closing"


def _show(window: MainWindow) -> None:
    from hotw_qt.ui.features.closing.screen import ClosingScreen

    window.stage.show_panel(PANEL, ClosingScreen(window), title="The final reckoning")


def _is_over(window: MainWindow) -> bool:
    return window.session is not None and window.session.present.to_act is None


def _watch(window: MainWindow, session: Session) -> None:
    def make_way_for_replay() -> None:
        if session.in_past:
            window.stage.close_panel(PANEL)

    session.finished.connect(lambda: _show(window))
    session.view_changed.connect(make_way_for_replay)
    if _is_over(window):
        _show(window)


FEATURE = Feature(
    commands=(Command("standings", "&Final standings", "Reports", _show, order=900, enabled=_is_over),),
    on_session=_watch,
    order=900,  # after the features that record the result
)
