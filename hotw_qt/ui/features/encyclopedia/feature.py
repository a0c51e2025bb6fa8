"""The Encyclopedia command, which needs no game to be on."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from hotw_qt import games
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow


def _open(window: MainWindow) -> None:
    import_module(f"hotw_qt.{games.DEFAULT_GAME}.ui.encyclopedia.opening").open_encyclopedia(window)


FEATURE = Feature(
    commands=(
        Command(
            "encyclopedia",
            "&Encyclopedia",
            "Help",
            _open,
            shortcut="F2",
            icon="book-open",
            help="The history, leader and extent of every empire.",
            order=60,
            opens_window=True,
            needs_game=False,
            title_page=True,
        ),
    ),
)
