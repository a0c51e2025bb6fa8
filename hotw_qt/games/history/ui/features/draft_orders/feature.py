"""In a game by e-mail, the draft's forced moves are made at once, and players may leave orders for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.core.company_options import EMAIL
from hotw_qt.games.history.draft_orders import move_without_asking, next_draw, standing_orders
from hotw_qt.games.history.engine.state import BEFORE
from hotw_qt.games.history.engine.words import roman
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session

COMMAND = REMINDER = "draft-orders"


def _can_leave_orders(window: MainWindow) -> bool:
    if (session := window.session) is None or EMAIL.id not in session.present.setup.options:
        return False
    return not session.in_past and next_draw(session.present) is not None


async def _leave_orders(window: MainWindow) -> None:
    from hotw_qt.games.history.ui.features.draft_orders.dialog import ask_for_orders

    await ask_for_orders(window)


def _join(window: MainWindow, session: Session) -> None:
    def remind() -> None:
        """Only until the empire starts, so that it is never in the way of a build."""
        view = session.view
        epoch = next_draw(view) if session.can_act and view.state.phase == BEFORE else None
        if epoch is None or standing_orders(view, epoch).by_empire:
            window.stage.close_banner(REMINDER)
        else:
            text = f"Orders for the draft of Epoch {roman(epoch)} can save the game a journey."
            window.stage.show_banner(
                REMINDER, text, buttons={"Leave orders…": window.action(COMMAND).trigger}
            )

    if EMAIL.id in session.present.setup.options:
        session.automatic_moves.append(move_without_asking)
        session.view_changed.connect(remind)


FEATURE = Feature(
    commands=(
        Command(
            COMMAND,
            "Orders for the next &draft…",
            "Game",
            _leave_orders,
            help="In a game by e-mail: say in secret what to keep and what to pass.",
            order=810,
            enabled=_can_leave_orders,
            opens_window=True,
        ),
    ),
    on_session=_join,
)
