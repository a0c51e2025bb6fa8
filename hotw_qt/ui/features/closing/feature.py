"""The closing screen appears when a game ends, or when a finished one is opened."""

from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature

PANEL = "closing"


def _show(game: GameContext) -> None:
    from hotw_qt.ui.features.closing.screen import ClosingScreen

    game.stage.clear_toasts()
    game.stage.news.hide()  # there will be no more, and the closing screen needs the room
    game.stage.show_panel(PANEL, ClosingScreen(game), "cover", "The final reckoning")


def _is_over(game: GameContext) -> bool:
    return game.session.is_over


def _watch(game: GameContext) -> None:
    def make_way_for_replay() -> None:
        if game.session.in_past:
            game.stage.close_panel(PANEL)

    game.session.view_changed.connect(make_way_for_replay)
    if game.session.is_over:
        _show(game)
    else:
        game.session.finished.connect(lambda: _show(game))


FEATURE = Feature(
    game_commands=(Command("standings", "&Final standings", "Reports", _show, order=900, enabled=_is_over),),
    on_session=_watch,
    order=900,  # after the features that record the result
)
