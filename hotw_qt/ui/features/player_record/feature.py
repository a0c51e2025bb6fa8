"""Entering a finished game in the record, and showing that."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hotw_qt.core.company_options import EMAIL
from hotw_qt.plugin import Catalogue
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature


async def _show(games: Catalogue, app: AppContext) -> None:
    from hotw_qt.ui.features.player_record.dialog import show_record

    await show_record(games, app)


def _watch(games: Catalogue, game: GameContext) -> None:
    def enter() -> None:
        from hotw_qt.ui.features.player_record.entering import enter_game

        enter_game(games, game)

    session = game.session
    session.finished.connect(enter)
    # By e-mail or a network, a game may reach a player already finished. Any other is only being looked at.
    if session.is_over and (EMAIL.id in session.present.setup.options or session.network.is_guest):
        enter()


def _news(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.player_record.news import News

    return game.part(News).line()


def feature(games: Catalogue) -> Feature:
    return Feature(
        commands=(
            Command(
                "record",
                "&Your record",
                "Reports",
                partial(_show, games),
                help="Your wins, your best turns and the high scores.",
                order=910,
                title_page=True,
                closing_screen=True,
                opens_window=True,
            ),
        ),
        on_session=partial(_watch, games),
        closing_footer=_news,
        order=200,
    )
