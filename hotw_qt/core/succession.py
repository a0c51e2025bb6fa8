"""When a seat changes hands, its private messages stay with the person. A person is known by their name."""

from collections.abc import Sequence
from dataclasses import replace

from hotw_qt.core.journal import Entry, notes_in
from hotw_qt.core.remarks import PrivateMessage, Replaced
from hotw_qt.core.seats import Seat, Setup
from hotw_qt.core.text import bare, isolated


def without_inherited_messages(entries: Sequence[Entry], seat: int, holder: Seat) -> list[Entry]:
    """`entries` run to the end of the journal. Each keeps its place."""
    kept, is_theirs = list(entries), holder.is_human
    for index in reversed(range(len(kept))):
        if (entry := kept[index]).move is not None:
            continue
        if (change := entry.last(Replaced)) and change.player == seat:
            is_theirs = holder.is_human and bare(change.was).casefold() == bare(holder.name).casefold()
        elif not is_theirs and entry.last(PrivateMessage):
            notes = tuple(note for note in entry.notes if not isinstance(note, PrivateMessage))
            kept[index] = replace(entry, notes=notes)
    return kept


def names_at(entry: Entry, journal: Sequence[Entry], setup: Setup) -> list[str]:
    """Of those who had the seats when this entry of the journal was made."""
    names = [seat.name for seat in setup.seats]
    for later in reversed(journal):
        if later is entry:
            return names
        for change in notes_in([later], Replaced) if later.move is None else ():
            names[change.player] = isolated(change.was)
    return [seat.name for seat in setup.seats]
