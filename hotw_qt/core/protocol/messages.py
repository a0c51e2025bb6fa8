"""What a host tells a seat. None of it holds a secret of another seat, a password, an address or the seed.

The one exception is a challenge code, which is made only when the seed is no secret from anybody.
"""

from typing import Annotated, Literal

import msgspec

from hotw_qt.core.challenge import Goal
from hotw_qt.core.checking import Count, SeatIndex
from hotw_qt.core.journal import Entry
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.core.seats import Setup, Word
from rules_db.rows import RuleSet

PROTOCOL = 1


class Message(msgspec.Struct, frozen=True, tag_field="type"):
    """A seat ignores any that it does not know."""


class Welcome(Message, frozen=True, tag="welcome"):
    """Opens a game, or opens it afresh for another person. The seat forgets all that it knew."""

    game: str
    seat: int | None  # None is an onlooker
    rules: RuleSet
    setup: Setup
    game_id: Word
    branched: bool
    protocol: int = PROTOCOL
    deal: str = ""  # the same in every game that is dealt from one seed
    challenge: Goal | None = None
    revision: Count | None = None  # of the host's engine
    version: str = ""  # of the host's program


class Update(Message, frozen=True, tag="update"):
    """The seat's share of the journal from `first` on. It replaces what was there, as after an undo."""

    first: Count
    entries: tuple[Entry, ...]


class Ask(Message, frozen=True, tag="ask"):
    """It is this seat's move, until the next update."""

    step: Count
    moves: tuple[str, ...]


class Refused(Message, frozen=True, tag="refused"):
    step: int  # as the move had it
    reason: str


class Over(Message, frozen=True, tag="over"):
    """An update follows, with the secrets that the end of the game shows."""

    scores: tuple[int, ...]
    winners: tuple[SeatIndex, ...]


class Error(Message, frozen=True, tag="error"):
    """The host is about to close the connection."""

    reason: str
    is_passing: bool = False  # joining again may succeed
    is_withdrawn: bool = False  # the invitation will never work again


class Reseated(Message, frozen=True, tag="reseated"):
    setup: Setup


class Undoable(Message, frozen=True, tag="undoable"):
    can_undo: bool
    can_redo: bool


class Company(Message, frozen=True, tag="company"):
    """Where the people of a game over a network are. One who is in neither list is away."""

    at_host: tuple[SeatIndex, ...]
    connected: tuple[SeatIndex, ...]
    onlookers: Count
    not_joined: tuple[SeatIndex, ...] = ()  # away, and their link has never been used
    left: tuple[SeatIndex, ...] = ()  # away for good: they have given up their seats
    failed_bots: tuple[SeatIndex, ...] = ()


class ChatLine(msgspec.Struct, frozen=True):
    number: Count  # from 1, in the whole game
    seat: SeatIndex | None  # None is the host's owner, from no seat
    name: str  # the seat's, at the time
    text: str
    time: Annotated[int, msgspec.Meta(ge=0, le=2**33)]  # seconds since 1970
    remarks: Count = 0  # the journal's entries with no move, by then. Unlike its length, no undo changes it


class Chat(Message, frozen=True, tag="chat"):
    lines: tuple[ChatLine, ...]


# The rest never cross a network. They come from the window's own process.


class Undecided(Message, frozen=True, tag="undecided"):
    """A computer player has failed. When play goes on, it makes one move at random."""

    seat: int


class BotTrouble(msgspec.Struct, frozen=True):
    seat: int
    reason: str
    is_unknown: bool = False  # the user has no bot of that name


class BotTroubles(Message, frozen=True, tag="bot-troubles"):
    """The bots that cannot play just now. The game waits at their move, for `Resume` or `Replace`."""

    troubles: tuple[BotTrouble, ...]


class Invitations(Message, frozen=True, tag="invitations"):
    """This window hosts a game over a network."""

    reach: Reach  # with the port that it has taken
    links: dict[int, str]  # of the remote seats
    for_onlookers: str
    problem: str = ""  # why nobody can join just now


class Offline(Message, frozen=True, tag="offline"):
    """The game is not over a network any more, or could not be put on one."""

    problem: str = ""


class Contact(Message, frozen=True, tag="contact"):
    """This window has joined a game that is hosted elsewhere."""

    address: str
    state: Literal["joined", "rejoining", "ended"]
    reason: str = ""
    is_withdrawn: bool = False


class HandOver(Message, frozen=True, tag="hand-over"):
    """A person is to take the screen. `Enter` lets them in."""

    seat: int
    password: Literal["none", "choose", "give"]
    occasion: Literal["alone", "shared", "mail", "look"]  # the last two can be declined


class WrongPassword(Message, frozen=True, tag="wrong-password"):
    pass


class AwaitingMail(Message, frozen=True, tag="awaiting-mail"):
    """A game by e-mail must travel. It is sent again whenever that makes the last parcel out of date."""

    reader: int | None  # None when the game is over
    people_here: tuple[int, ...]
    news_from: Count  # the first entry that the group has not heard of
    step: Count


class Playing(Message, frozen=True, tag="playing"):
    """Neither a hand-over nor the mail is waited for."""


class CatchUp(Message, frozen=True, tag="catch-up"):
    """The person who has just come in has not watched anything after this entry."""

    start: Count


class ParcelWritten(Message, frozen=True, tag="parcel-written"):
    save: str
    draft: str | None  # the last parcel has only the report
    report: str
    addresses: str  # a text file that says whom it is for


class ParcelFailed(Message, frozen=True, tag="parcel-failed"):
    reason: str


class ChallengeCode(Message, frozen=True, tag="challenge-code"):
    code: str  # empty if there is a refusal
    score_to_beat: int | None = None
    refusal: str = ""


class Files(Message, frozen=True, tag="files"):
    named: str | None  # the file that was last opened or saved by name
    autosave: str | None
    is_safe: bool  # leaving now would lose nothing
    name: str = ""  # of the game: that of its file, which its autosaves remember
    is_named_behind: bool = False  # play has gone on since the named file was written


class Saved(Message, frozen=True, tag="saved"):
    path: str


class SaveFailed(Message, frozen=True, tag="save-failed"):
    reason: str
    is_automatic: bool


class Notice(Message, frozen=True, tag="notice"):
    """Something to know about the file that has just been opened."""

    text: str


class Superseded(Message, frozen=True, tag="superseded"):
    """Another window has taken this game by e-mail further, so it has been stopped here."""

    record: str


Waiting = HandOver | AwaitingMail | Playing
