"""The replay: its strip of controls, and the places that it can start from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.ui.window.feature import Command, Dock, Feature

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu, QWidget

    from hotw_qt.ui.window.main_window import MainWindow


def _build(window: MainWindow) -> QWidget:
    from hotw_qt.ui.features.replay.opening import build_bar

    return build_bar(window)


def _fill(window: MainWindow, menu: QMenu) -> None:
    from hotw_qt.ui.features.replay.opening import fill_menu

    fill_menu(window, menu)


FEATURE = Feature(
    docks=(
        Dock(
            "replay",
            "Replay",
            _build,
            "top",
            extent=60,
            shortcut="Ctrl+R",
            menu="Reports",
            order=300,
            titled=False,
        ),
    ),
    commands=(Command("replay-from", "&Replay from", "Reports", submenu=_fill, order=310),),
)
