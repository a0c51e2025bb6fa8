"""How large a map's file may be."""

from rules_db.limits import MEGABYTE
from rules_db.rows import RuleSetError

FILE_BYTES = 32 * MEGABYTE
SHAPES = 2_000
POINTS = 1_000_000  # a curve counts as the points that it is drawn with
RINGS = 20_000  # islands and holes
NESTING = 50
ELEMENTS = 50_000  # of SVG, with every clone counted in full


class MapFileError(RuleSetError):
    """What is wrong, as the end of a sentence that begins with the file's name."""


def require_at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise MapFileError(f"has too many {what}: the limit is {limit:,}.")


class Tally:
    """Counts outlines as they are read, and refuses as soon as there is too much."""

    def __init__(self) -> None:
        self._rings = 0
        self._points = 0

    def count_ring(self, points: int) -> None:
        self._rings += 1
        self._points += points
        require_at_most(self._rings, RINGS, "outlines, counting islands and holes")
        require_at_most(self._points, POINTS, "points")
