"""The journal's remarks in words, for the log and for announcements."""

from hotw_qt.core import remarks
from hotw_qt.core.company_options import PASSWORDS
from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry, Note
from hotw_qt.core.seats import Computer
from hotw_qt.core.succession import names_at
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
    return [line for note in entry.notes if (line := _line(note, entry, view))] if entry.move is None else []


def unread(view: AnyView) -> list[Message]:
    """Messages for the viewer, and changes at the table, that have not yet been announced to them."""
    found: list[Message] = []
    for entry in view.journal:
        for note in entry.notes if entry.move is None else ():
            is_own = entry.seat == view.seat
            if isinstance(note, remarks.MessagesRead) and is_own:
                found.clear()
            elif isinstance(note, _ANNOUNCED) and not is_own and (line := _line(note, entry, view)):
                found.append(line)
    return found


def parties(message: remarks.PrivateMessage, entry: Entry, view: AnyView) -> str:
    names = names_at(entry, view.journal, view.setup)
    return f"{names[message.player]} to {', '.join(names[reader] for reader in message.to)}, privately"


def _line(note: Note, entry: Entry, view: AnyView) -> Message | None:
    names = [seat.name for seat in view.setup.seats]
    match note:
        case remarks.PrivateMessage(player, _, words):
            text = f"{parties(note, entry, view)}: {isolated(words)}"
        case remarks.Memo(player, text):
            pass
        case remarks.PasswordChosen(player):
            text = f"{names[player]} chooses a password."
        case remarks.Replaced(player):
            text = _replacement(note, PASSWORDS.id in view.setup.options)
        case remarks.Visit(player):
            text = f"{names[player]} now plays at another player's computer."
        case remarks.Invited(player):
            text = f"{names[player]} has a new invitation to play over the network. No earlier one works."
        case remarks.Recalled(player):
            text = f"{names[player]} now plays at the host's computer."
        case remarks.GaveUp(player):
            text = (
                f"{names_at(entry, view.journal, view.setup)[player]} gives up the seat, and leaves the game."
            )
        case remarks.HistoryAccepted(difference):
            return Message(f"A file with a different history was accepted. {difference}", note.kind)
        case remarks.MovesDropped(count):
            return Message(
                f"This game grew too long to save whole, so its first {count:,} moves are gone.", note.kind
            )
        case _:
            return None
    return Message(text, note.kind, seat=player)


def _replacement(note: remarks.Replaced, has_passwords: bool) -> str:
    was, now = isolated(note.was), isolated(note.now)
    if note.computer:
        return f"{was} is replaced by {_computer(note.computer)}."
    if note.was_computer:
        return f"{now} takes over {'the seat' if was == now else was} from {_computer(note.was_computer)}."
    cleared = "; any password is cleared" * has_passwords
    return f"{was} takes the seat afresh{cleared}." if was == now else f"{was} is replaced by {now}{cleared}."


def _computer(kind: str) -> str:
    bot = Computer(kind).bot
    return f"the bot {isolated(bot)}" if bot else f"a computer player ({kind})"
