"""What the window says of a face-up draft: in the decision dock, on the epoch track and in the log."""

from hotw_qt.core.journal import Note
from hotw_qt.games.history.engine import notes, open_draft
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import counted, listed, roman


def prompt(view: HistoryView) -> str:
    state = view.state
    if open_draft.is_bidding(state):
        most = open_draft.most_bid(state, view.seat or 0)
        return f"You get one bid, of up to {most}. If outbid, you take a leftover empire for nothing."
    if state.rules.settings.draft == "auction":
        return "You were outbid. Take one that is left, for nothing."
    return "Take an empire."


def remark(view: HistoryView) -> str:
    state, is_bidding = view.state, open_draft.is_bidding(view.state)
    to_come = state.draft_order[state.draft_step + 1 : len(state.players) if is_bidding else None]
    names, verb = [view.setup.seats[player].name for player in to_come], "bid" if is_bidding else "pick"
    return f"Still to {verb}: {listed(names)}." if names else f"This is the last {verb}."


def situation(view: HistoryView, mover: str) -> str:
    verb = "bids for" if open_draft.is_bidding(view.state) else "picks"
    return f"{mover} {verb} an empire for Epoch {roman(view.state.epoch)}."


def claim(view: HistoryView, player: int) -> tuple[str, str]:
    """Of a player's empire that has yet to play: a word or two, and a sentence."""
    state, name, is_own = view.state, view.setup.seats[player].name, player == view.seat
    if open_draft.is_bidding(state):
        return f"bid {state.bids[player]}", f"{name} has bid {state.bids[player]} for it."
    paid = f", having paid {counted(state.bids[player], 'point')}" * bool(state.bids[player])
    return "yours" if is_own else name, f"{'You' if is_own else name} will play it{paid}."


def log_line(note: Note, view: HistoryView, player: str) -> str | None:
    empire = view.state.rules.empire_names.name_of
    match note:
        case notes.PursesGiven():
            return f"Each player starts with {counted(note.points, 'point')} to bid with."
        case notes.Took():
            return f"{player} takes {empire(note.empire)}."
        case notes.Bid():
            return f"{player} bids {note.points} for {empire(note.empire)}."
        case notes.Outbid():
            return f"{player} is outbid for {empire(note.empire)}."
        case notes.Bought():
            return f"{player} wins {empire(note.empire)} for {note.points or 'nothing'}."
    return None
