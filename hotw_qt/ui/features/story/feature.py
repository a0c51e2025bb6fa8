"""The ways into the story: the menus, the title page and the closing screen."""

from PySide6.QtWidgets import QWidget

from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature


def _has_story(game: GameContext) -> bool:
    return game.storyteller is not None


def _show(game: GameContext) -> None:
    from hotw_qt.ui.features.story.window import StoryWindow

    game.part(StoryWindow).come_up()


def show_review(game: GameContext) -> None:
    from hotw_qt.ui.features.story.window import StoryWindow

    game.part(StoryWindow).show_review()


async def _show_for_a_save(app: AppContext) -> None:
    from hotw_qt.ui.features.story.choosing import choose_game
    from hotw_qt.ui.features.story.window import StoryWindow

    if (path := await choose_game(app)) is None:
        return
    before = app.game
    files.open_save(app, path)
    if (game := app.game) is None or game is before:
        return
    if _has_story(game):
        game.part(StoryWindow).leaves_for_title = before is None
        _show(game)
    else:
        title = game.session.definition.title
        game.stage.toast(f"{title} has no story. Its charts are in the Reports menu.", "warning")


def _closing_chances(game: GameContext) -> QWidget | None:
    from hotw_qt.ui.features.story.ending import ClosingChances

    return ClosingChances(game) if _has_story(game) else None


def _closing_review(game: GameContext) -> QWidget | None:
    from hotw_qt.ui.features.story.ending import ClosingReview

    return ClosingReview(game) if _has_story(game) else None


FEATURE = Feature(
    commands=(
        Command(
            "story-of-a-save",
            "Stor&y of a saved game…",
            "Game",
            _show_for_a_save,
            help="How a game was won and lost, in charts and words.",
            order=52,
            title_page=True,
        ),
    ),
    game_commands=(
        Command(
            "story",
            "The st&ory of the game",
            "Reports",
            _show,
            shortcut="Ctrl+Shift+Y",
            help="Chances to win, turning points, the score sheet and every chart, full size.",
            order=40,
            enabled=_has_story,
            is_occasional=True,
            closing_screen=True,
        ),
    ),
    closing_widget=_closing_chances,
    closing_footer=_closing_review,
)
