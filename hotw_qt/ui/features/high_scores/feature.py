"""Entering a finished game in the high scores, and showing them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.core.company_options import EMAIL
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session

_BANNER = "high-scores"


async def _show(window: MainWindow) -> None:
    from hotw_qt.storage.high_scores import HighScoreError, HighScores, league_of, read_high_scores
    from hotw_qt.ui.features.high_scores.dialog import HighScoresDialog

    try:
        table = read_high_scores()
    except HighScoreError as error:
        table = HighScores(warning=str(error))
    if (session := window.session) is None:
        await answer(HighScoresDialog(window, table, None))
    else:
        await answer(HighScoresDialog(window, table, league_of(session.match), session.match.origin.game_id))


def _enter(window: MainWindow, session: Session) -> None:
    from hotw_qt.storage.high_scores import HighScoreError, enter

    try:
        table, placed = enter(session.match)
    except HighScoreError as error:
        window.stage.show_banner(_BANNER, f"This game was not entered. {error}", "warning", closable=True)
        return
    if table.warning:
        window.stage.show_banner(_BANNER, table.warning, "warning", closable=True)
    for score in placed:
        rank = table.top(score.league).index(score) + 1
        window.stage.toast(
            f"{score.name} is number {rank} in the high scores for {score.players} players.", "good"
        )


def _watch(window: MainWindow, session: Session) -> None:
    session.finished.connect(lambda: _enter(window, session))
    # A game by e-mail reaches most of its players already finished. Any other is only being looked at.
    if session.match.is_over and EMAIL.id in session.match.setup.options:
        _enter(window, session)


FEATURE = Feature(
    commands=(
        Command(
            "high-scores",
            "&High scores",
            "Reports",
            _show,
            order=910,
            needs_game=False,
            title_page=True,
            closing_screen=True,
            opens_window=True,
        ),
    ),
    on_session=_watch,
)
