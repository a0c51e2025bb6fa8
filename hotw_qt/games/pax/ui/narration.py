"""The journal as lines for the log."""

from contextlib import suppress

from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.journal import Entry, Note
from hotw_qt.games.pax.engine.chronicle import note_in_words, note_space
from hotw_qt.games.pax.engine.state import State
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
_NOTES = {
    "event": "turn event unrest minor-active rebellion great-war game-over",
    "money": "income forfeit points",
    "marker": "placed marker-failed established gained marker-lost codominion canal",
    "move": "merchant-arrived recruited bought moved merchant sent-home garrisoned",
    "battle": (
        "battle losses rising rising-ended declaration war-round left-war passage-closed initiative "
        "retreated trapped surrendered war-ended"
    ),
    "gauge": "tension resentment",
}
_KIND_OF = {note: kind for kind, notes in _NOTES.items() for note in notes.split()}


def messages(entry: Entry, view: PaxView) -> list[Message]:
    state, told = view.state, []
    for note in entry.notes:
        with suppress(*DAMAGE):  # a note from a damaged save says nothing, and play goes on
            if text := note_in_words(state, note):
                kind, place = _KIND_OF.get(note.kind, "diplomacy"), note_space(note) or None
                told.append(Message(text, kind, place, _seat(state, note), note.kind == "turn"))
    return told


def _seat(state: State, note: Note) -> int | None:
    facts = note.facts
    actors = (
        *(facts.get(key) for key in ("player", "power", "holder", "payer", "blamed")),
        *facts.get("attackers", ()),
    )
    player = state.seat_of.get(next(filter(None, actors), ""))
    return state.players.index(player) if player else None
