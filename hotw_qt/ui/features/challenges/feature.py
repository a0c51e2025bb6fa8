"""The commands that give and take up a challenge, and the score to beat."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hotw_qt.core.challenge import can_be_shared
from hotw_qt.plugin import Catalogue
from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature


async def _play(games: Catalogue, app: AppContext) -> None:
    from hotw_qt.ui.features.challenges.play_dialog import ask_for_challenge

    await ask_for_challenge(games, app)


async def _share(game: GameContext) -> None:
    from hotw_qt.ui.features.challenges.share_dialog import ShareDialog
    from hotw_qt.ui.window.private_dialog import answer_privately

    await answer_privately(game.session, ShareDialog(game.app.widget, game.session))


def _can_share(game: GameContext) -> bool:
    session, view = game.session, game.session.present
    if session.network.is_guest or (session.network.is_online and not session.is_over):
        return False  # a code holds the seed, which never leaves a host while the game goes on
    return can_be_shared(view.setup, view.journal, session.is_over, session.is_branch)


def _score_to_beat(game: GameContext) -> int | None:
    return game.session.challenge.score_to_beat if game.session.challenge else None


def _show_goal(game: GameContext) -> None:
    if (score := _score_to_beat(game)) is not None:
        game.stage.news.keep_beside(label(f"To beat: {score}", "caption"))


def _outcome(game: GameContext) -> QWidget:
    line, view, goal = label(wrap=True), game.session.present, _score_to_beat(game)
    if goal is None or not view.setup.people:
        line.hide()
        return line
    margin = view.game.scores(view.state)[view.setup.people[0]] - goal
    verdict = f"beat it by {margin}" if margin > 0 else f"fell {-margin} short" if margin else "matched it"
    line.setText(f"The challenge was to beat {goal}, and you {verdict}.")
    return line


def feature(games: Catalogue) -> Feature:
    return Feature(
        commands=(
            Command(
                "play-challenge",
                "Play a c&hallenge…",
                "Game",
                partial(_play, games),
                help="Paste a friend’s code, and play the same deal.",
                order=35,
                title_page=True,
                opens_window=True,
            ),
        ),
        game_commands=(
            Command(
                "share-challenge",
                "Challenge a fr&iend…",
                "Game",
                _share,
                help="A code for this deal. With other people at the table, it waits until the game is over.",
                order=840,
                enabled=_can_share,
                closing_screen=True,
                opens_window=True,
            ),
        ),
        on_session=_show_goal,
        closing_footer=_outcome,
        order=190,
    )
