"""What stands in a land or a water, as the map shows it. Colours are ids from `player_colours`."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal


class MarkerKind(Enum):
    """What the player can hide. Each value is the name to show in a menu."""

    ARMIES = "Armies"
    FLEETS = "Fleets"
    FORTS = "Forts"
    FORTRESSES = "Fortresses"
    CITIES = "Cities"
    CAPITALS = "Capitals"
    MONUMENTS = "Monuments"
    RESOURCES = "Resources"


@dataclass(frozen=True)
class Force:
    """One empire's armies in a land, or its fleets in a water."""

    colour: str
    epoch: int  # from 1
    count: int = 1
    minor: bool = False
    active: bool = False  # of the empire whose turn it is
    pirate: bool = False


@dataclass(frozen=True)
class LandContents:
    armies: Force | None = None
    defence: Literal["fort", "fortress"] | None = None
    settlement: Literal["city", "capital"] | None = None
    monument: bool = False
    monument_colour: str | None = None  # the holder's or the builder's; None is grey


@dataclass(frozen=True)
class WaterContents:
    fleets: tuple[Force, ...] = ()
