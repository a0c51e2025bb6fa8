"""The journal as lines for the log."""

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine.chronicle import note_actor, note_space, topic_and_words
from hotw_qt.games.pax.engine.notes import TurnOpened
from hotw_qt.games.pax.ui.announcements import is_announced
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.window.game_screen import Message

MESSAGE_KINDS = {
    "event": "Turns and events",
    "money": "Income and points",
    "marker": "Markers",
    "move": "Units and merchant fleets",
    "battle": "Battles and wars",
    "diplomacy": "Diplomacy",
    "gauge": "Tension and resentment",
}


def messages(entry: Entry, view: PaxView) -> list[Message]:
    state, told = view.state, []
    for note in entry.notes:
        kind, text = topic_and_words(state, note)
        if text:
            player = state.seat_of.get(note_actor(note))
            seat = state.players.index(player) if player else None
            place, is_news = note_space(note) or None, not is_announced(note, view)
            told.append(Message(text, kind, place, seat, isinstance(note, TurnOpened), is_news))
    return told
