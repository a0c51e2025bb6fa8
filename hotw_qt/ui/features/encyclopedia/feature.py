"""The Encyclopedia command, which needs no game to be on."""

from hotw_qt.plugin import Catalogue
from hotw_qt.ui.window.feature import Command, Feature


def feature(games: Catalogue) -> Feature:
    """Of the first game that has one."""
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
                opens_window=True,
                title_page=True,
            )
            for plugin in games
            if plugin.open_encyclopedia
        ][:1]
    )
