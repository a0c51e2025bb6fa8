"""The command that starts the tutor of the first game, which needs no game to be on."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from hotw_qt import games
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow


def _start(window: MainWindow) -> None:
    with busy():
        import_module(f"hotw_qt.{games.DEFAULT_GAME}.ui.tutor.opening").start_tutor(window)


FEATURE = Feature(
    commands=(
        Command(
            "tutor",
            "&Learn to play",
            "Help",
            _start,
            help="The tutor guides you through a first game, in about ten minutes.",
            order=45,
            needs_game=False,
            title_page=True,
        ),
    ),
)
