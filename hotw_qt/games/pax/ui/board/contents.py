"""What stands on a place, as the map shows it. Powers and kinds of marker are named by their ids."""

from dataclasses import dataclass
from enum import Enum


class PieceKind(Enum):
    """What the player can hide. Each value is the name to show in a menu."""

    CONTROL = "Control markers"
    STAKES = "Interests and influences"
    ARMIES = "Armies"
    FLEETS = "Fleets"
    MERCHANTS = "Merchant fleets"
    FIGURES = "Values and strengths"


@dataclass(frozen=True)
class Status:
    """One power's status marker. During an upgrade it is both established and pending."""

    power: str
    established: str = ""
    pending: str = ""
    linked: bool = True

    @property
    def kind(self) -> str:
        return self.pending or self.established


@dataclass(frozen=True)
class Force:
    """All of one power's armies, or all its fleets, in one place."""

    power: str
    strength: int


@dataclass(frozen=True)
class Contents:
    markers: tuple[Status, ...] = ()
    armies: tuple[Force, ...] = ()
    fleets: tuple[Force, ...] = ()
    merchants: tuple[str, ...] = ()  # their powers
    unrest: bool = False
    disputed: bool = False
    canal: bool = False
    values: tuple[int, ...] = ()  # if not as printed: the area's, and any lower one for shared control
