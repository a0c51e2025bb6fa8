"""The Encyclopedia command, which needs no game to be on."""

from functools import partial

from hotw_qt.plugin import Catalogue
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.feature import Command, Feature


def _suits(game_id: str, app: AppContext) -> bool:
    return app.game is None or app.game.session.definition.id == game_id


def feature(games: Catalogue) -> Feature:
    """Of the first game that has one. It gives up its key while another game is in play."""
    return Feature(
        commands=[
            Command(
                "encyclopedia",
                "&Encyclopedia",
                "Help",
                plugin.open_encyclopedia,
                shortcut="F2",
                icon="book-open",
                help="The history, leader and extent of every empire.",
                order=60,
                enabled=partial(_suits, plugin.id),
                is_occasional=True,
                opens_window=True,
                title_page=True,
            )
            for plugin in games
            if plugin.open_encyclopedia
        ][:1]
    )
