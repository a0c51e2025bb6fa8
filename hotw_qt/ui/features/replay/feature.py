"""The replay: its strip of controls, and the places that it can start from."""

from PySide6.QtWidgets import QMenu, QWidget

from hotw_qt.core.protocol.messages import CatchUp, Message
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.placing import Dock


def _build(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.replay.opening import build_bar

    return build_bar(game)


def _fill(game: GameContext, menu: QMenu) -> None:
    from hotw_qt.ui.features.replay.opening import fill_menu

    fill_menu(game, menu)


def _catch_up_when_told(game: GameContext) -> None:
    def hear(message: Message) -> None:
        if isinstance(message, CatchUp) and not game.session.network.is_online:  # a live game does not wait
            from hotw_qt.ui.features.replay.opening import catch_up

            catch_up(game, message.start)

    game.session.heard.connect(hear)


FEATURE = Feature(
    docks={
        Dock(
            "replay",
            "Replay",
            "top",
            visible=False,
            extent=60,
            shortcut="Ctrl+R",
            menu="Reports",
            order=300,
            titled=False,
        ): _build
    },
    on_session=_catch_up_when_told,
    game_commands=(Command("replay-from", "&Replay from", "Reports", submenu=_fill, order=310),),
)
