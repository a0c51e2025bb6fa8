"""Entering a finished game in the high scores, and showing them."""

from functools import partial

from hotw_qt.core.company_options import EMAIL
from hotw_qt.core.text import isolated
from hotw_qt.plugin import Catalogue
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature

_BANNER = "high-scores"


async def _show(games: Catalogue, app: AppContext) -> None:
    from hotw_qt.storage.high_scores import HighScoreError, HighScores, league_of, read_high_scores
    from hotw_qt.ui.features.high_scores.dialog import HighScoresDialog

    try:
        table = read_high_scores()
    except HighScoreError as error:
        table = HighScores(warning=str(error))
    if app.game is None:
        await answer(HighScoresDialog(app.widget, games, table, None))
    else:
        session = app.game.session
        league = league_of(session.rule_set, len(session.present.setup.seats))
        await answer(HighScoresDialog(app.widget, games, table, league, session.game_id))


def _enter(game: GameContext) -> None:
    from hotw_qt.storage.high_scores import HighScoreError, enter

    session = game.session
    if session.is_branch:
        return
    try:
        table, placed = enter(session.present, session.rule_set, session.game_id)
    except HighScoreError as error:
        game.stage.show_banner(_BANNER, f"This game was not entered. {error}", "warning", closable=True)
        return
    if table.warning:
        game.stage.show_banner(_BANNER, table.warning, "warning", closable=True)
    for score in placed:
        rank = table.top(score.league).index(score) + 1
        game.stage.toast(
            f"{isolated(score.name)} is number {rank} in the high scores for {score.players} players.", "good"
        )


def _watch(game: GameContext) -> None:
    session = game.session
    session.finished.connect(lambda: _enter(game))
    # A game by e-mail reaches most of its players already finished. Any other is only being looked at.
    if session.is_over and EMAIL.id in session.present.setup.options:
        _enter(game)


def feature(games: Catalogue) -> Feature:
    return Feature(
        commands=(
            Command(
                "high-scores",
                "&High scores",
                "Reports",
                partial(_show, games),
                order=910,
                title_page=True,
                closing_screen=True,
                opens_window=True,
            ),
        ),
        on_session=_watch,
    )
