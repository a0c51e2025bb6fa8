"""The parts of a save, declared once for writing and for reading."""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from hotw_qt.core.challenge import Goal
from hotw_qt.core.checking import Count
from hotw_qt.core.encoding import StoredChange, StoredEntry, StoredRules
from hotw_qt.core.seats import Seat, Word

FORMAT_NAME = "hotw-save"
FORMAT_VERSION = 1


@dataclass(frozen=True)
class StoredSeat(Seat):
    email: str = ""
    password_hash: str = ""


class StoredSetup(msgspec.Struct):
    seats: list[StoredSeat]
    options: list[str]


class StoredChance(msgspec.Struct):
    # As text, because many JSON readers round a 128-bit number.
    seed: Annotated[str, msgspec.Meta(pattern=r"\A-?[0-9]{1,4300}\Z")]
    counter: Count


class Dropped(msgspec.Struct):
    """What came before the journal of a game that grew too long to save whole."""

    moves: Count
    counter: Count


class Head(msgspec.Struct, omit_defaults=True):
    """What never changes in a game."""

    format: str
    version: int
    game: str
    game_id: Word
    revision: Count
    branched: bool
    rules: StoredRules
    challenge: Goal | None = None
    seedless: bool = False


class Journal(msgspec.Struct):
    journal: list[StoredEntry]


class Tail(msgspec.Struct, omit_defaults=True):
    """The game as it stands."""

    setup: StoredSetup
    chance: StoredChance
    position: list[StoredChange]
    dropped: Dropped | None = None
