"""What a game tells the atlas about its map: plain, frozen data."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from rules_db.rows import Row


class Kind(Enum):
    LAND = "land"
    BARREN = "barren"  # named, but stippled
    CLOSED_LAND = "closed-land"
    SEA = "sea"
    OCEAN = "ocean"
    CLOSED_WATER = "closed-water"
    RIVER = "river"

    @property
    def is_land(self) -> bool:
        return self in (Kind.LAND, Kind.BARREN, Kind.CLOSED_LAND)

    @property
    def in_play(self) -> bool:
        """Whether such a place can be pointed at."""
        return self in (Kind.LAND, Kind.BARREN, Kind.SEA, Kind.OCEAN)


@dataclass(frozen=True)
class Place:
    id: str
    kind: Kind
    outline: str  # WKT
    name: str = ""
    anchor: tuple[float, float] | None = None
    radius: float | None = None  # the room around the anchor
    tint: str | None = None  # #rrggbb; a heavier line parts lands of different tints
    resource: bool = False


@dataclass(frozen=True)
class Barrier:
    """Terrain that stands in `place`, along its border with `facing`."""

    place: str
    facing: str
    kind: str  # mountain, forest or wall


@dataclass(frozen=True)
class MapDescription:
    places: tuple[Place, ...]
    barriers: tuple[Barrier, ...] = ()
    straits: tuple[tuple[str, str, str], ...] = ()  # two lands, and the water between them
    title: str = ""  # lettered in open water, if there is room
    links: tuple[tuple[str, str], ...] = ()  # neighbours; a passage joins any whose shapes do not touch
    usual_radius: float | None = (
        None  # of a land; among larger or smaller ones, counters and names are so too
    )


def places_from_shapes(shapes: Iterable[Row]) -> list[Place]:
    """Unnamed, untinted places for a `shapes` table, every water a sea. Games add the rest with `replace`."""
    kinds = {kind.value: kind for kind in Kind} | {"water": Kind.SEA}
    return [
        Place(row["id"], kinds[row["kind"]], row["outline"], anchor=_anchor(row), radius=row["radius"])
        for row in shapes
        if row["kind"] in kinds and row["outline"]
    ]


def _anchor(row: Row) -> tuple[float, float] | None:
    x, y = row["anchor_x"], row["anchor_y"]
    return None if x is None or y is None else (x, y)
