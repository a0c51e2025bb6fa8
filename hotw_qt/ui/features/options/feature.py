"""The Options dialog, and the arrangement of the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from hotw_qt.ui.map.options import ANIMATIONS, AUTO_CENTRE, SMOOTH_SCROLLING
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.theme.theme import THEME
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.docking import DOCKS_ON_TOP
from hotw_qt.ui.window.feature import Command, Feature


async def _show_options(app: AppContext) -> None:
    from hotw_qt.ui.features.options.dialog import OptionsDialog

    await answer(OptionsDialog(app.settings, app.widget))


def _list_themes(app: AppContext, menu: QMenu) -> None:
    for value, name in (THEME.choices or {}).items():
        action = menu.addAction(name)
        action.setCheckable(True)
        action.setChecked(value == THEME.value)
        action.triggered.connect(lambda _=False, chosen=value: THEME.set(chosen))


def _default_layout(game: GameContext) -> None:
    game.docking.arrange_by_default()


def _toggle_full_screen(app: AppContext) -> None:
    app.widget.setWindowState(app.widget.windowState() ^ Qt.WindowState.WindowFullScreen)


FEATURE = Feature(
    commands=(
        Command(
            "options",
            "&Options…",
            "Options",
            _show_options,
            shortcut="Ctrl+,",
            order=0,
            opens_window=True,
        ),
        Command("theme", "&Theme", "Options", submenu=_list_themes, order=100),
        Command(
            "full-screen",
            "&Full screen",
            "View",
            _toggle_full_screen,
            shortcut="F11",
            order=910,
        ),
    ),
    game_commands=(
        Command(
            "default-layout",
            "&Default layout",
            "View",
            _default_layout,
            help="Put every dock back where it began.",
            order=900,
        ),
    ),
    settings=(THEME, DOCKS_ON_TOP, ANIMATIONS, AUTO_CENTRE, SMOOTH_SCROLLING),
    order=0,
)
