"""Messages, orders and passwords that were added to one copy of a game after its file had gone."""

from dataclasses import replace

from hotw_qt.core.journal import notes_in
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.remarks import MessagesRead, PasswordChosen, Replaced, Visit


def carry_over(source: AnyMatch, match: AnyMatch, shared: int, with_visits: bool) -> bool:
    """Adds to `match` those that it lacks, and says whether there were any. A visitor leaves only the visit.

    Only the computer that was visited asks for visits: in its record, one means that the visitor has left.
    """
    late, news, entries = source.journal[shared:], match.journal[shared:], len(match.journal)
    changed_hands = {note.player for note in notes_in([*late, *news], Replaced)}
    changed_hands |= {note.player for note in notes_in(late, Visit)}
    already_there = [entry for entry in news if entry.move is None]
    for entry in (entry for entry in late if entry.move is None):
        if entry in already_there:
            already_there.remove(entry)  # one for one, since the same words may be sent twice
        elif entry.last(Visit):
            if with_visits:
                match.remark(None, *entry.notes)
        elif entry.seat is None or entry.seat in changed_hands or entry.last(MessagesRead):
            continue
        elif not entry.last(PasswordChosen):
            match.remark(entry.seat, *entry.notes)
        elif not (account := match.accounts[entry.seat]).password_hash:
            chosen = source.accounts[entry.seat].password_hash
            match.accounts[entry.seat] = replace(account, password_hash=chosen)
            match.remark(entry.seat, *entry.notes)
    return len(match.journal) > entries
