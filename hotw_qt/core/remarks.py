"""What people add to the journal besides moves, and how the log words it."""

from collections.abc import Callable, Sequence
from typing import Any

from hotw_qt.core.journal import EVERYONE, Entry, Note
from hotw_qt.core.seats import Seat
from hotw_qt.storage.saves.errors import DAMAGE
from hotw_qt.ui.window.game_screen import Message
from hotw_qt.ui.window.session import AnyView

MESSAGE = "table-message"
READ = "table-read"
MEMO = "table-memo"
PASSWORD = "table-password"
REPLACED = "table-replaced"
VISIT = "table-visit"
ACCEPTED = "table-accepted"

LONGEST_MESSAGE = 1000
_ANNOUNCED = (MESSAGE, REPLACED, VISIT, ACCEPTED)


def private_message(sender: int, readers: Sequence[int], text: str) -> list[Note]:
    """A note has one audience, so there is a copy for each party."""
    facts = {"player": sender, "to": list(readers), "text": text[:LONGEST_MESSAGE]}
    return [Note(MESSAGE, facts, party) for party in (sender, *readers)]


def have_read(seat: int) -> Note:
    return Note(READ, {"player": seat}, seat)


def memo(seat: int, text: str) -> Note:
    """A line in one player's own log."""
    return Note(MEMO, {"player": seat, "text": text}, seat)


def password_chosen(seat: int) -> Note:
    return Note(PASSWORD, {"player": seat})


def replaced(index: int, old: Seat, new: Seat) -> Note:
    facts = {"was": old.name, "now": new.name, "computer": str(new.computer or ""), "email": new.email}
    return Note(REPLACED, {"player": index, **facts})


def visit(seat: int) -> Note:
    return Note(VISIT, {"player": seat})


def accepted(difference: str) -> Note:
    return Note(ACCEPTED, {"text": difference})


def notes_of(kind: str, entries: Sequence[Entry]) -> list[Note]:
    return [note for entry in entries if entry.move is None for note in entry.notes if note.kind == kind]


def _replacement(facts: dict[str, Any], _: Callable[[int], str]) -> str:
    if facts["computer"]:
        return f"{facts['was']} is replaced by a computer player ({facts['computer']})."
    address = f" ({facts['email']})" if facts["email"] else ""
    if facts["was"] == facts["now"]:
        return f"{facts['was']}{address} takes the seat afresh; any password is cleared."
    return f"{facts['was']} is replaced by {facts['now']}{address}; any password is cleared."


_WORDS: dict[str, Callable[[dict[str, Any], Callable[[int], str]], str]] = {
    MESSAGE: lambda facts, name: (
        f"{name(facts['player'])} to {', '.join(map(name, facts['to'][:9]))}, privately: {facts['text']}"
    ),
    MEMO: lambda facts, _: str(facts["text"]),
    PASSWORD: lambda facts, name: f"{name(facts['player'])} chooses a password.",
    REPLACED: _replacement,
    VISIT: lambda facts, name: f"{name(facts['player'])} now plays at another player's computer.",
    ACCEPTED: lambda facts, _: f"A file with a different history was accepted. {facts['text']}",
}


def in_words(note: Note, view: AnyView) -> Message | None:
    # The end of a game shows its secrets, but what was said in private stays so.
    if note.kind not in _WORDS or note.audience not in (EVERYONE, view.seat):
        return None
    seats, player = view.setup.seats, note.facts.get("player")
    try:
        text = _WORDS[note.kind](note.facts, lambda seat: seats[seat].name)
    except DAMAGE:
        return None
    seat = player if type(player) is int and 0 <= player < len(seats) else None
    return Message(text[: 2 * LONGEST_MESSAGE], note.kind, seat=seat)


def messages(entry: Entry, view: AnyView) -> list[Message]:
    """The log's lines for an entry that is not a move."""
    return [line for note in entry.notes if (line := in_words(note, view))] if entry.move is None else []


def unread(view: AnyView) -> list[Message]:
    """Messages for the viewer, and changes at the table, that have not yet been announced to them."""
    found: list[Message] = []
    for entry in view.journal:
        for note in entry.notes if entry.move is None else ():
            is_own = entry.seat == view.seat
            if note.kind == READ and is_own:
                found.clear()
            elif note.kind in _ANNOUNCED and not is_own and (line := in_words(note, view)):
                found.append(line)
    return found
