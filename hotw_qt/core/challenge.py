"""A deal that one person hands to another, and when that gives away no secret."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from hotw_qt.core.chance import derived_seed
from hotw_qt.core.company_options import EMAIL, PASSWORDS
from hotw_qt.core.journal import Entry, notes_in
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.seats import Computer, Setup


@dataclass(frozen=True)
class Goal:
    """Marks a game that was begun from a challenge."""

    score_to_beat: int | None = None


@dataclass(frozen=True)
class Challenge:
    game: str
    variant: str  # how the digest of its rules begins, or nothing for the standard rules
    options: frozenset[str]  # of the game's rules, not of the company
    seat: int
    opponents: tuple[Computer, ...]  # in the other seats, in order
    seed: int
    score_to_beat: int | None = None


def is_solitary(setup: Setup) -> bool:
    """One person plays, with no bot, and nobody else can be given a seat."""
    return len(setup.people) == 1 and not setup.bots and setup.options.isdisjoint((EMAIL.id, PASSWORDS.id))


def can_be_shared(setup: Setup, journal: Sequence[Entry], is_over: bool, is_branch: bool) -> bool:
    """A challenge holds the seed, and with it every hand. A branch was not dealt from its seed."""
    if is_branch or not setup.people:
        return False
    remarks = (entry for entry in journal if entry.move is None)
    return is_over or (is_solitary(setup) and not notes_in(remarks, Replaced))


def short_seed() -> int:
    """It keeps a code short. It could be found by search, so it is only for a solitary game."""
    return secrets.randbits(40)


def deal_id(seed: int) -> str:
    """The same for every game that is dealt from the seed, without telling it."""
    return f"{derived_seed(seed, 'deal'):032x}"[:16]
