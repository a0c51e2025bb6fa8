"""The command that starts a game's tutor, which needs no game to be on."""

from functools import partial

from PySide6.QtWidgets import QMenu

from hotw_qt.plugin import Catalogue
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.feature import Command, Feature


def _offer(games: Catalogue, app: AppContext, menu: QMenu) -> None:
    """The game in play comes first."""
    in_play = app.game and app.game.session.definition.id
    for plugin in sorted(games, key=lambda plugin: plugin.id != in_play):
        if plugin.start_tutor:
            menu.addAction(f"&{plugin.definition().title}", partial(plugin.start_tutor, app))


def feature(games: Catalogue) -> Feature:
    command = Command(
        "tutor",
        "&Learn to play",
        "Help",
        submenu=partial(_offer, games),
        help="The tutor guides you through a first game, in about ten minutes.",
        order=45,
        title_page=True,
    )
    return Feature(commands=[command] if any(plugin.start_tutor for plugin in games) else [])
