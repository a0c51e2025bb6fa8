"""What only History's story has. Whatever is "by turn" has one item for each of the story's turns."""

from dataclasses import dataclass
from typing import Literal

from hotw_qt.core.story.story import Story
from hotw_qt.games.history.engine.notes import Standing

SourceKind = Literal[
    "area", "capitals", "cities", "monuments", "seas", "cards", "auction", "purse", "bonuses", "earlier"
]


@dataclass(frozen=True)
class Source:
    """One line of a score sheet."""

    kind: SourceKind
    name: str  # "China", "Capitals"
    points: int
    area: str = ""  # its id
    standing: Standing = "none"  # in that area


@dataclass(frozen=True)
class EpochScore:
    epoch: int
    empire: str  # the major empire's id, or "" if its turn has not ended
    empire_name: str
    sources: tuple[Source, ...]  # areas first, the richest first

    @property
    def points(self) -> int:
        return sum(source.points for source in self.sources)


@dataclass(frozen=True)
class ScoreSheet:
    """One player's. Its total is what they have banked."""

    epochs: tuple[EpochScore, ...]  # those in which they have scored or paid
    others: tuple[Source, ...]  # of no one epoch: secret bonuses, a purse, turns before the record begins

    @property
    def total(self) -> int:
        return sum(each.points for each in self.epochs) + sum(each.points for each in self.others)


@dataclass(frozen=True)
class Hold:
    """An area after one turn."""

    seat: int | None  # who has most lands in it; None if it is empty, or they tie
    standing: Standing  # that seat's; "presence" in a tie
    lands: tuple[int, ...]  # by seat
    value: int  # of the area in that turn's epoch


@dataclass(frozen=True)
class AreaHistory:
    id: str
    name: str
    holds: tuple[Hold, ...]  # by turn


@dataclass(frozen=True)
class EmpireHistory:
    id: str
    name: str
    seat: int
    epoch: int
    is_major: bool
    turn: int  # the one in which it rose
    lands: tuple[int, ...]  # by turn
    points: tuple[float, ...]  # by turn: its lands' and fleets' share of what its player would bank
    banked: int | None  # by its player in its turn; None for a minor empire
    usual: float | None  # what that turn usually banks

    @property
    def fell(self) -> int | None:
        """The turn in which it lost its last land."""
        return next((turn for turn in range(self.turn, len(self.lands)) if not self.lands[turn]), None)


@dataclass(frozen=True)
class Details:
    sheets: tuple[ScoreSheet, ...]  # by seat
    areas: tuple[AreaHistory, ...]
    empires: tuple[EmpireHistory, ...]  # in the order that they rose


HistoryStory = Story[Details]
