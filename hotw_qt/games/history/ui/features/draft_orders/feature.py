"""In a game by e-mail, players may leave orders for the draft."""

from hotw_qt.core.company_options import EMAIL
from hotw_qt.games.history.draft_orders import has_orders, next_draw
from hotw_qt.games.history.engine.state import BEFORE
from hotw_qt.games.history.engine.words import roman
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature

COMMAND = REMINDER = "draft-orders"


def _can_leave_orders(game: GameContext) -> bool:
    session = game.session
    if EMAIL.id not in session.present.setup.options:
        return False
    return not session.in_past and next_draw(session.present) is not None


async def _leave_orders(game: GameContext) -> None:
    from hotw_qt.games.history.ui.features.draft_orders.dialog import ask_for_orders
    from hotw_qt.games.history.ui.features.draft_orders.wish_list import ask_for_wishes

    is_face_up = game.session.present.state.rules.settings.is_face_up
    await (ask_for_wishes if is_face_up else ask_for_orders)(game)


def _join(game: GameContext) -> None:
    session = game.session

    def remind() -> None:
        """Only until the empire starts, so that it is never in the way of a build."""
        view = session.view
        is_time = session.can_act and view.state.phase == BEFORE and EMAIL.id in view.setup.options
        epoch = next_draw(view) if is_time else None
        if epoch is None or has_orders(view, epoch):
            game.stage.close_banner(REMINDER)
        else:
            text = f"Orders for the draft of Epoch {roman(epoch)} can save the game a journey."
            game.stage.show_banner(
                REMINDER, text, buttons={"Leave orders…": game.app.action(COMMAND).trigger}
            )

    if EMAIL.id in session.present.setup.options:
        session.view_changed.connect(remind)


FEATURE = Feature(
    game_commands=(
        Command(
            COMMAND,
            "Orders for the next &draft…",
            "Game",
            _leave_orders,
            help="In a game by e-mail: say in secret what to do in the draft.",
            order=810,
            is_occasional=True,
            enabled=_can_leave_orders,
            opens_window=True,
        ),
    ),
    on_session=_join,
)
