"""The command that starts the tutor, which needs no game to be on."""

from hotw_qt.plugin import Catalogue
from hotw_qt.ui.window.feature import Command, Feature


def feature(games: Catalogue) -> Feature:
    """Of the first game that has one."""
    return Feature(
        commands=[
            Command(
                "tutor",
                "&Learn to play",
                "Help",
                plugin.start_tutor,
                help="The tutor guides you through a first game, in about ten minutes.",
                order=45,
                title_page=True,
            )
            for plugin in games
            if plugin.start_tutor
        ][:1]
    )
