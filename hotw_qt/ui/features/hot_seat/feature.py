"""Covers the map while the next person takes the screen, unless nothing is secret."""

from hotw_qt.core.protocol import messages, requests
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Feature

PANEL = "hand-over"


def _cover(game: GameContext, wanted: messages.HandOver) -> None:
    from hotw_qt.ui.features.hot_seat.handover import HandOverScreen
    from hotw_qt.ui.features.replace_player.dialog import ask_to_replace

    session = game.session
    cover = HandOverScreen(
        wanted, session.present.setup.seats[wanted.seat], game.screen.caption(session.present)
    )
    cover.entered.connect(lambda password: session.send(requests.Enter(password)))
    cover.declined.connect(lambda: session.send(requests.Decline()))
    cover.forgotten.connect(lambda: ask_to_replace(game, wanted.seat, forgotten=True))
    session.heard.connect(cover.hear)
    game.stage.show_panel(PANEL, cover, "cover", closable=False)
    cover.setFocus()


def _watch(game: GameContext) -> None:
    def hear(message: messages.Message) -> None:
        if isinstance(message, messages.HandOver):
            _cover(game, message)
        elif isinstance(message, messages.Waiting):
            game.stage.close_panel(PANEL)

    game.session.heard.connect(hear)
    if not game.session.definition.has_secrets:
        from hotw_qt.ui.features.hot_seat.open_table import carry_on

        carry_on(game)


FEATURE = Feature(on_session=_watch, order=50)
