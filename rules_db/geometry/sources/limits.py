"""How large a map's file may be."""

from rules_db.limits import MEGABYTE
from rules_db.rows import RuleSetError

FILE_BYTES = 32 * MEGABYTE
SHAPES = 2_000
POINTS = 1_000_000  # a curve counts as the points that it is drawn with
RINGS = 20_000  # islands and holes
RINGS_NOUN = "outlines, counting islands and holes"
NEAREST, FARTHEST = 1e-9, 1e12  # the size of a whole map, and of a coordinate
OVERLAPS = 1_000
NESTING = 50
ELEMENTS = 50_000  # of SVG, with every clone counted in full


class MapFileError(RuleSetError):
    """What is wrong, as the end of a sentence that begins with the file's name."""


def require_at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise MapFileError(f"has too many {what}: the limit is {limit:,}.")


def require_few_overlaps(overlaps: int, shapes: int) -> None:
    """However many there are, all may lie on one background."""
    if overlaps > max(OVERLAPS, 1.5 * shapes):
        raise MapFileError("has too many shapes on top of one another to be a map. Keep one layer of lands.")


def require_shallow(depth: int) -> None:
    if depth > NESTING:
        raise MapFileError(f"is nested too deeply: the limit is {NESTING} levels.")


class Tally:
    """Counts outlines as they are read, and refuses as soon as there is too much."""

    def __init__(self) -> None:
        self._rings = 0
        self._points = 0

    def count_ring(self, points: int) -> None:
        self._rings += 1
        require_at_most(self._rings, RINGS, RINGS_NOUN)
        self.count_points(points)

    def count_points(self, points: int) -> None:
        self._points += points
        require_at_most(self._points, POINTS, "points")
