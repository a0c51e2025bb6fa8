"""The Options dialog, and the arrangement of the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from hotw_qt.ui.map.options import ANIMATIONS, AUTO_CENTRE, SMOOTH_SCROLLING
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.theme.theme import THEME
from hotw_qt.ui.window.docking import DOCKS_ON_TOP
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu

    from hotw_qt.ui.window.main_window import MainWindow


async def _show_options(window: MainWindow) -> None:
    from hotw_qt.ui.features.options.dialog import OptionsDialog

    await answer(OptionsDialog([setting for each in window.features for setting in each.settings], window))


def _list_themes(window: MainWindow, menu: QMenu) -> None:
    for value, name in (THEME.choices or {}).items():
        action = menu.addAction(name)
        action.setCheckable(True)
        action.setChecked(value == THEME.value)
        action.triggered.connect(lambda _=False, chosen=value: THEME.set(chosen))


def _default_layout(window: MainWindow) -> None:
    if window.docking is not None:
        window.docking.arrange_by_default()


def _toggle_full_screen(window: MainWindow) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


FEATURE = Feature(
    commands=(
        Command(
            "options",
            "&Options…",
            "Options",
            _show_options,
            shortcut="Ctrl+,",
            order=0,
            needs_game=False,
            opens_window=True,
        ),
        Command("theme", "&Theme", "Options", submenu=_list_themes, order=100, needs_game=False),
        Command(
            "default-layout",
            "&Default layout",
            "View",
            _default_layout,
            help="Put every dock back where it began.",
            order=900,
        ),
        Command(
            "full-screen",
            "&Full screen",
            "View",
            _toggle_full_screen,
            shortcut="F11",
            order=910,
            needs_game=False,
        ),
    ),
    settings=(THEME, DOCKS_ON_TOP, ANIMATIONS, AUTO_CENTRE, SMOOTH_SCROLLING),
    order=0,
)
