"""What is added to the journal besides moves, whatever the game."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, structs

from hotw_qt.core.checking import Count, SeatIndex
from hotw_qt.core.journal import Note

LONGEST_MESSAGE = 1000
Text = Annotated[str, Meta(max_length=2 * LONGEST_MESSAGE)]


class PrivateMessage(Note, frozen=True):
    kind = "table-message"
    is_private = True

    player: SeatIndex
    to: Annotated[tuple[SeatIndex, ...], Meta(max_length=99)]
    text: Text


class MessagesRead(Note, frozen=True):
    kind = "table-read"
    is_private = True

    player: SeatIndex


class Memo(Note, frozen=True):
    """A line in one player's own log."""

    kind = "table-memo"
    is_private = True

    player: SeatIndex
    text: Text


class PasswordChosen(Note, frozen=True):
    kind = "table-password"

    player: SeatIndex


class Replaced(Note, frozen=True, omit_defaults=True):
    kind = "table-replaced"

    player: SeatIndex
    was: Text
    now: Text
    computer: Text  # its skill (which for a bot holds its name), or nothing for a person
    email: Text
    was_computer: Text = ""  # like `computer`, of whoever had the seat

    def as_shown(self) -> Self:
        return structs.replace(self, email="")


class Visit(Note, frozen=True):
    """In a game by e-mail, a seat was opened at another player's computer."""

    kind = "table-visit"

    player: SeatIndex


class Invited(Note, frozen=True):
    """A seat has a new invitation to play over a network. Any earlier one is withdrawn."""

    kind = "table-invited"

    player: SeatIndex


class Recalled(Note, frozen=True):
    """A seat that was played over a network is now played at the host's computer."""

    kind = "table-recalled"

    player: SeatIndex


class GaveUp(Note, frozen=True):
    """A person who played over a network has left for good."""

    kind = "table-gave-up"

    player: SeatIndex


class HistoryAccepted(Note, frozen=True):
    """In a game by e-mail, a file was used although its history differed from the record."""

    kind = "table-accepted"

    text: Text


class MovesDropped(Note, frozen=True):
    """The game grew too long to save whole, so its journal begins here."""

    kind = "table-dropped"

    count: Count


REMARKS: tuple[type[Note], ...] = (
    PrivateMessage,
    MessagesRead,
    Memo,
    PasswordChosen,
    Replaced,
    Visit,
    Invited,
    Recalled,
    GaveUp,
    HistoryAccepted,
    MovesDropped,
)


def private_message(sender: int, readers: Sequence[int], text: str) -> list[PrivateMessage]:
    """A note has one audience, so there is a copy for each party."""
    return [
        PrivateMessage(sender, tuple(readers), text[:LONGEST_MESSAGE], audience=party)
        for party in (sender, *readers)
    ]
