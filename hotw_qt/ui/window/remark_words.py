"""The journal's remarks in words, for the log and for announcements."""

from hotw_qt.core import remarks
from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry, Note
from hotw_qt.core.seats import Computer
from hotw_qt.core.text import isolated
from hotw_qt.ui.window.game_screen import Message

_ANNOUNCED = (
    remarks.PrivateMessage,
    remarks.Replaced,
    remarks.Visit,
    remarks.Recalled,
    remarks.HistoryAccepted,
)


def messages(entry: Entry, view: AnyView) -> list[Message]:
    """The log's lines for an entry that is not a move."""
    return [line for note in entry.notes if (line := _line(note, view))] if entry.move is None else []


def unread(view: AnyView) -> list[Message]:
    """Messages for the viewer, and changes at the table, that have not yet been announced to them."""
    found: list[Message] = []
    for entry in view.journal:
        for note in entry.notes if entry.move is None else ():
            is_own = entry.seat == view.seat
            if isinstance(note, remarks.MessagesRead) and is_own:
                found.clear()
            elif isinstance(note, _ANNOUNCED) and not is_own and (line := _line(note, view)):
                found.append(line)
    return found


def _line(note: Note, view: AnyView) -> Message | None:
    names = [seat.name for seat in view.setup.seats]
    match note:
        case remarks.PrivateMessage(player, to, words):
            readers = ", ".join(names[reader] for reader in to)
            text = f"{names[player]} to {readers}, privately: {isolated(words)}"
        case remarks.Memo(player, text):
            pass
        case remarks.PasswordChosen(player):
            text = f"{names[player]} chooses a password."
        case remarks.Replaced(player):
            text = _replacement(note)
        case remarks.Visit(player):
            text = f"{names[player]} now plays at another player's computer."
        case remarks.Invited(player):
            text = f"{names[player]} has a new invitation to play over the network. No earlier one works."
        case remarks.Recalled(player):
            text = f"{names[player]} now plays at the host's computer."
        case remarks.HistoryAccepted(difference):
            return Message(f"A file with a different history was accepted. {difference}", note.kind)
        case remarks.MovesDropped(count):
            return Message(
                f"This game grew too long to save whole, so its first {count:,} moves are gone.", note.kind
            )
        case _:
            return None
    return Message(text, note.kind, seat=player)


def _replacement(note: remarks.Replaced) -> str:
    if bot := Computer(note.computer).bot:
        return f"{isolated(note.was)} is replaced by the bot {isolated(bot)}."
    if note.computer:
        return f"{isolated(note.was)} is replaced by a computer player ({note.computer})."
    if note.was == note.now:
        return f"{isolated(note.was)} takes the seat afresh; any password is cleared."
    return f"{isolated(note.was)} is replaced by {isolated(note.now)}; any password is cleared."
