"""Gives standing orders a command, and offers them to whoever is being pestered."""

from hotw_qt.core.protocol import requests
from hotw_qt.core.tasks import spawn
from hotw_qt.games.pax.engine.notes import OrdersGiven
from hotw_qt.games.pax.standing_orders.account import idle_questions
from hotw_qt.games.pax.standing_orders.orders import USUAL, orders_given
from hotw_qt.games.pax.ui.features.standing_orders.dialog import OrdersDialog
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.private_dialog import answer_privately

BANNER = "standing-orders"
_PATIENCE_IN_COMPANY, _PATIENCE_ALONE = 2, 12  # idle questions
_OFFER = "Asked too often? Standing orders can pass for you when little is at stake."


def _can_order(game: GameContext) -> bool:
    session = game.session
    return session.viewer is not None and not (session.is_over or session.in_past)


def _give(game: GameContext, note: OrdersGiven) -> None:
    game.stage.close_banner(BANNER)
    game.session.send(requests.Jot((note,)))
    what = "Your orders stand from the next question." if note.orders else "You will be asked everything."
    game.stage.toast(f"{what} Game → Standing orders changes that.", "good", BANNER)


async def _choose(game: GameContext) -> None:
    dialog = OrdersDialog(game.app.widget, game.session.present)
    if await answer_privately(game.session, dialog):
        _give(game, dialog.note())


def _offer_orders(game: GameContext, seat: int) -> None:
    view = game.session.present
    patience = _PATIENCE_IN_COMPANY if len(view.setup.people) > 1 else _PATIENCE_ALONE
    if not game.stage.banners.keys() & {BANNER} and idle_questions(view) >= patience:
        buttons = {
            "Use the usual orders": lambda: _give(game, OrdersGiven(USUAL, audience=seat)),
            "Choose…": lambda: spawn(_choose(game)),
            "No thanks": lambda: _give(game, OrdersGiven({}, audience=seat)),
        }
        game.stage.show_banner(BANNER, _OFFER, buttons=buttons)


def _watch(game: GameContext) -> None:
    session, asked_at = game.session, -1

    def greet() -> None:
        nonlocal asked_at
        view = session.present
        if session.is_asked and view.seat is not None and asked_at != view.state.moves_made:
            asked_at = view.state.moves_made
            if orders_given(view) is None:
                _offer_orders(game, view.seat)
        elif session.is_over:
            game.stage.close_banner(BANNER)

    session.status_changed.connect(greet)


FEATURE = Feature(
    game_commands=(
        Command(
            "standing-orders",
            "Standing or&ders…",
            "Game",
            _choose,
            help="Say what is to be done for you without asking.",
            order=610,
            enabled=_can_order,
            opens_window=True,
        ),
    ),
    on_session=_watch,
)
