"""How a window reaches a host, without knowing where that is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hotw_qt.core.challenge import Goal
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.journal import Position
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.core.protocol.messages import Message
from hotw_qt.core.protocol.requests import GoOnline, Preferences, Request
from hotw_qt.core.seats import Setup
from rules_db.rows import RuleSet

Receiver = Callable[[Sequence[Message]], None]  # messages that belong together come in one call


class Connection(Protocol):
    def open(self, receiver: Receiver, preferences: Preferences) -> None:
        """The first messages begin with a welcome. No computer moves until it is given a pace.

        Raises NetworkError for a game over a network that cannot be hosted.
        """

    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Sample:
    """A game that is only tried out. It earns no place in the record and has no autosave."""

    position: Position
    lead_in: tuple[str, ...] = ()  # moves that the host makes from there, so that the log tells of them


@dataclass(frozen=True)
class NewGame:
    definition: GameDefinition
    rule_set: RuleSet
    setup: Setup
    emails: Sequence[str] = ()
    seed: int | None = None
    # A lesson is dealt from `seed` and played with these dice. It earns no high score and has no autosave.
    lesson_dice: int | None = None
    challenge: Goal | None = None
    sample: Sample | None = None
    online: GoOnline | None = None


@dataclass(frozen=True)
class Conflict:
    """A file by e-mail differs from what this computer last saw, and the player must choose."""

    text: str
    record: Path  # open this to keep what was seen
    use_the_file: Callable[[], Connection]


class Hosting(Protocol):
    def begin(self, game: NewGame) -> Connection: ...

    def open(self, path: Path) -> Connection | Conflict:
        """A save, or an e-mail with one attached. Raises SaveError."""

    async def join(self, invitation: Invitation) -> Connection:
        """Raises NetworkError. The connection must be closed even if it is never opened."""
