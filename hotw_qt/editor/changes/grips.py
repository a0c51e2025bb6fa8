"""The points by which an outline can be dragged."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy
import shapely

from hotw_qt.editor.changes.ground import Ground
from hotw_qt.editor.changes.outlines import GAP, Point
from rules_db.geometry.polygons import pieces


class Grip(NamedTuple):
    """The outline is held at one point, and stays as it is beyond the other two."""

    before: Point
    held: Point
    after: Point


@lru_cache(maxsize=4)
def handles(ground: Ground, place: str, detail: float) -> list[list[Point]]:
    """For each ring: the bends that are larger than `detail`, and the points where three places meet."""
    if (outline := ground.outlines.get(place)) is None:
        return []
    others = numpy.array([ground.outlines[each].boundary for each in ground.near(outline) if each != place])
    shapely.prepare(others)
    found = []
    for ring in shapely.get_rings(pieces(outline)):
        points = shapely.get_coordinates(ring)
        meeting = sum((shapely.dwithin(other, shapely.points(points), GAP / 2) for other in others), 0)
        stops = sorted({0, len(points) - 1, *numpy.flatnonzero(numpy.greater(meeting, 1)).tolist()})
        stretches = (shapely.LineString(points[start : end + 1]) for start, end in pairwise(stops))
        found.append([(x, y) for each in stretches for x, y in each.simplify(detail).coords[:-1]])
    return [ring for ring in found if len(ring) > 2]


def grip_near(rings: list[list[Point]], point: Point, reach: float) -> Grip | None:
    """On a handle if one is within reach, or else on the edge between two."""
    on_handles = [
        Grip(ring[at - 1], held, ring[(at + 1) % len(ring)]) for ring in rings for at, held in enumerate(ring)
    ]
    between = (Grip(grip.before, _nearest(grip.before, grip.held, point), grip.held) for grip in on_handles)
    for grips in (on_handles, between):
        grip = min(grips, key=lambda each: math.dist(each.held, point), default=None)
        if grip and math.dist(grip.held, point) <= reach:
            return grip
    return None


def _nearest(start: Point, end: Point, point: Point) -> Point:
    x, y = shapely.shortest_line(shapely.LineString([start, end]), shapely.Point(point)).coords[0]
    return x, y
