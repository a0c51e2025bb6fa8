"""A map that is only shapes and names, before it has any rules."""

from dataclasses import dataclass
from typing import Literal

from shapely.geometry.base import BaseGeometry

# "water" is a sea or an ocean, whichever its size suggests. Lakes and rivers are only drawn.
# A frame marks the edges of the map.
Kind = Literal["land", "barren", "water", "sea", "ocean", "lake", "river", "frame"]


@dataclass(frozen=True)
class Region:
    shape: BaseGeometry
    name: str = ""
    area: str = ""  # the name of the area that a land scores in
    kind: Kind = "land"

    @property
    def is_land(self) -> bool:
        return self.kind in ("land", "barren")


@dataclass(frozen=True)
class Chart:
    """On the map's plane. The lands and waters have names of their own, and none overlaps another."""

    lands: tuple[Region, ...]
    waters: tuple[Region, ...]  # each a sea or an ocean
    scenery: tuple[Region, ...] = ()  # lakes and rivers
    notes: tuple[str, ...] = ()  # what was mended, guessed or left out
