"""The commands that begin a game."""

from functools import partial

from hotw_qt.plugin import Catalogue
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.feature import Command, Feature


def _quick_game(games: Catalogue, app: AppContext) -> None:
    from hotw_qt.ui.features.new_game.quick import start_quick_game

    with busy():
        start_quick_game(games, app)


async def _new_game(games: Catalogue, app: AppContext) -> None:
    from hotw_qt.ui.features.new_game.dialog import ask_for_game

    await ask_for_game(games, app)


def feature(games: Catalogue) -> Feature:
    return Feature(
        commands=(
            Command(
                "quick-game",
                "&Quick game",
                "Game",
                partial(_quick_game, games),
                shortcut="Ctrl+Shift+N",
                help="Start at once against computer players.",
                order=20,
                title_page=True,
            ),
            Command(
                "new-game",
                "&New game…",
                "Game",
                partial(_new_game, games),
                shortcut="Ctrl+N",
                help="Choose the game, the players and the options.",
                opens_window=True,
                order=30,
                title_page=True,
                closing_screen=True,
            ),
        )
    )
