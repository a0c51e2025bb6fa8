"""The Help menu, and the welcome tip."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hotw_qt.ui.features.help.options import WELCOME_TIPS
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow


def _open(link: str, window: MainWindow) -> None:
    from hotw_qt.ui.features.help.opening import open_help

    open_help(window, link)


def _open_rules(window: MainWindow) -> None:
    from hotw_qt import games

    _open(f"{window.session.definition.id if window.session else games.DEFAULT_GAME}-rules.md", window)


def _search(window: MainWindow) -> None:
    from hotw_qt.ui.features.help.opening import open_help

    if browser := open_help(window):
        browser.begin_search()


def _show_tip(window: MainWindow) -> None:
    from hotw_qt.ui.features.help.tips import show_tip

    show_tip(window.stage)


def _welcome(window: MainWindow) -> None:
    if WELCOME_TIPS.value and window.session is None:
        _show_tip(window)


async def _show_system(window: MainWindow) -> None:
    from hotw_qt.ui.features.help.system import SystemInformation

    await answer(SystemInformation(window))


async def _show_about(window: MainWindow) -> None:
    from hotw_qt.ui.features.help.about import About

    await answer(About(window, partial(_open, "credits.md", window)))


_window = partial(Command, menu="Help", needs_game=False, opens_window=True)

FEATURE = Feature(
    commands=(
        _window(
            "help",
            "&Help",
            run=partial(_open, ""),
            shortcut="F1",
            help="The manual: how to play, the full rules, and strategy.",
            order=50,
        ),
        _window("help-search", "&Search the help", run=_search, shortcut="Shift+F1", order=52),
        _window("help-rules", "&Rules of the game", run=_open_rules, order=54),
        Command("tip", "Show a t&ip", "Help", _show_tip, order=76, needs_game=False),
        _window("support", "S&upport", run=partial(_open, "support.md"), order=800),
        _window("system-information", "S&ystem information", run=_show_system, order=810),
        _window("credits", "&Credits", run=partial(_open, "credits.md"), order=900),
        _window("about", "&About", run=_show_about, order=910),
    ),
    settings=(WELCOME_TIPS,),
    on_launch=_welcome,
)
