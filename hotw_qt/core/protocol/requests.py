"""What a seat asks of its host."""

import msgspec

from hotw_qt.core.checking import Count
from hotw_qt.core.journal import Note
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.core.seats import Computer


class Request(msgspec.Struct, frozen=True, tag_field="type"):
    pass


class Join(Request, frozen=True, tag="join"):
    """A remote seat's first message."""

    protocol: int
    game_id: str
    key: str
    have: Count = 0  # entries that it holds already
    digest: str = ""  # of those entries. If it is the host's too, the welcome leaves out the rules


class Move(Request, frozen=True, tag="move"):
    step: int
    move: str
    then: tuple[str, ...] = ()  # made at once while the move stays with this seat, and undone with it
    is_standing: bool = False  # make it again whenever the question is the same
    is_advised: bool = False  # the advisor chose it


class Undo(Request, frozen=True, tag="undo"):
    pass


class Redo(Request, frozen=True, tag="redo"):
    pass


class SendMessage(Request, frozen=True, tag="send-message"):
    to: tuple[int, ...]
    text: str


class Jot(Request, frozen=True, tag="jot"):
    """Private notes for the seat itself, such as its orders for a draft."""

    notes: tuple[Note, ...]


class Say(Request, frozen=True, tag="say"):
    """A line of chat, for everybody."""

    text: str


class GiveUp(Request, frozen=True, tag="give-up"):
    """A remote player leaves for good. The host answers by withdrawing their invitation."""


class Pace(Request, frozen=True, tag="pace"):
    """Over a network the slowest wish is followed, and nobody can hold play."""

    seconds: float | None  # between computer players' moves; None holds them


class Preferences(Request, frozen=True, tag="preferences"):
    autosave: bool = True  # a game over a network is saved whatever this says
    habits: frozenset[str] = frozenset()


# The rest never cross a network. They are for the window's own process.


class GoOnline(Request, frozen=True, tag="go-online"):
    """Hosts the game over a network, or changes where it listens."""

    reach: Reach
    remote: tuple[int, ...] = ()  # people to invite, besides any who are invited already


class GoOffline(Request, frozen=True, tag="go-offline"):
    """Withdraws every invitation, and brings every person's seat to this computer."""


class Invite(Request, frozen=True, tag="invite"):
    """Makes a new invitation, which withdraws any earlier one."""

    seat: int | None  # None is the onlookers


class Recall(Request, frozen=True, tag="recall"):
    """Withdraws a seat's invitation, and brings the seat to this computer."""

    seat: int


class Rejoin(Request, frozen=True, tag="rejoin"):
    """Tries to reach the host now, even if it had turned this seat away."""


class Forget(Request, frozen=True, tag="forget"):
    """Takes a joined game off this computer's list."""


class Resume(Request, frozen=True, tag="resume"):
    """Carry on after an error, and start again any bot that has failed."""


class Knock(Request, frozen=True, tag="knock"):
    """While a game waits for the mail: this person wants the screen."""

    seat: int


class Enter(Request, frozen=True, tag="enter"):
    password: str = ""


class Decline(Request, frozen=True, tag="decline"):
    """The person whom a hand-over names is not coming in."""


class Replace(Request, frozen=True, tag="replace"):
    seat: int
    name: str
    computer: Computer | None
    email: str = ""  # empty keeps the seat's address
    is_remote: bool = False  # in a game over a network, the person gets an invitation


class Save(Request, frozen=True, tag="save"):
    path: str | None = None  # None is the file that it was last opened or saved as


class Autosave(Request, frozen=True, tag="autosave"):
    """Bring the autosave up to date now, whatever the preferences say."""

    begin: bool = False  # even for a game that has had none, such as the tutor's


class MakeParcel(Request, frozen=True, tag="make-parcel"):
    """The words and the picture are an onlooker's."""

    caption: str
    news_for_reader: str
    news_for_group: str
    picture: bytes
    picture_kind: str  # "jpeg" or "png"


class MakeChallenge(Request, frozen=True, tag="make-challenge"):
    """Asks for the code that gives somebody else this person's seat, with the same deal."""

    seat: int
    with_score: bool = False  # once the game is over


class Branch(Request, frozen=True, tag="branch"):
    """Begin a new game from the position after this entry."""

    entry: int
    alone_as: int | None = None  # in a finished game: a person takes this seat, and computers the others
