"""What a player's orders say, and the move that they make. They are a secret remark in the journal."""

from typing import NamedTuple

from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.engine import draft, open_draft
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import KEEP_MOVE, PASS, TAKE, Move
from hotw_qt.games.history.engine.notes import DraftOrders, WishList
from hotw_qt.games.history.engine.state import DRAFT, OVER

# Besides these, a receiver may be a seat's id. No id can begin with a colon.
ASK = ""
LEADER = ":leader"
LAST = ":last"


class Order(NamedTuple):
    """For one empire. If it is not to be kept, or cannot be, it goes to the receiver."""

    keep: bool = False
    receiver: str = ASK


class Orders(NamedTuple):
    epoch: int
    by_empire: dict[str, Order]
    fallback: str = ASK  # for when the player named already has an empire

    def note(self, seat: int) -> DraftOrders:
        return DraftOrders(self.epoch, dict(self.by_empire), self.fallback, audience=seat)


def next_draw(view: HistoryView) -> int | None:
    """The epoch of the viewer's next draw, if there is to be one."""
    state = view.state
    if view.seat is None or state.options.auto_select or state.phase == OVER:
        return None
    if state.phase == DRAFT and view.seat in state.draft_order[state.draft_step + 1 :]:
        return state.epoch
    if open_draft.is_bidding(state):  # the viewer may yet be outbid
        return state.epoch
    return state.epoch + 1 if state.epoch < state.rules.last_epoch else None


def standing_orders(view: HistoryView, epoch: int) -> Orders:
    """The viewer's latest for that epoch."""
    for note in reversed(notes_in(view.journal, DraftOrders)):
        if note.audience == view.seat and note.epoch == epoch:
            return Orders(
                epoch, {empire: Order(*order) for empire, order in note.empires.items()}, note.fallback
            )
    return Orders(epoch, {})


def wish_list(view: HistoryView, epoch: int) -> tuple[str, ...]:
    """The viewer's latest for that epoch's face-up draft."""
    lists = reversed(notes_in(view.journal, WishList))
    return next((note.empires for note in lists if note.audience == view.seat and note.epoch == epoch), ())


def has_orders(view: HistoryView, epoch: int) -> bool:
    return bool(wish_list(view, epoch) or standing_orders(view, epoch).by_empire)


def move_without_asking(view: HistoryView) -> Move | None:
    """The draft's move if it is forced, or if the drawer's orders settle it."""
    state = view.state
    if state.phase != DRAFT:
        return None
    if len(legal := view.moves()) == 1:
        return legal[0]
    if state.rules.settings.is_face_up:  # a bid answers the bids before it, so no order makes one
        wishes = (Move(TAKE, empire) for empire in wish_list(view, state.epoch))
        return next((move for move in wishes if move in legal), None)
    orders = standing_orders(view, state.epoch)
    order = orders.by_empire.get(state.rules.empires[state.drawn].id, Order())
    if order.keep and KEEP_MOVE in legal:
        return KEEP_MOVE
    if order.receiver == ASK:
        return None
    return _pass(view, order.receiver) or _pass(view, orders.fallback)


def _pass(view: HistoryView, receiver: str) -> Move | None:
    state = view.state
    if receiver in (LEADER, LAST):
        pick = max if receiver == LEADER else min
        scores = view.game.scores(state)
        receiver = state.players[pick(draft.receivers(state), key=lambda player: scores[player])]
    move = Move(PASS, receiver)
    return move if move in view.moves() else None
