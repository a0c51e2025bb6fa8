"""Drops detail that cannot be seen, so that what follows costs the same however many points were given."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.polygons import pieces

_RUN = 400  # points; simplifying a line can cost the square of its length
_CELLS = 500  # along the map's longer side
_LONGEST_OUTLINES = 600  # times that side
_MOST_MEETINGS = 6_000_000


class TangledError(Exception):
    """The outlines are too crowded to mend."""


def thinned(shape: BaseGeometry, tolerance: float) -> BaseGeometry:
    """The outline may cross itself, before and after. A ring that would vanish becomes a triangle."""
    if shape.geom_type.endswith("LineString"):
        return shapely.MultiLineString([_line(part, tolerance) for part in shapely.get_parts(shape)])
    return shapely.MultiPolygon(
        [
            (_ring(each.exterior, tolerance), [_ring(hole, tolerance) for hole in each.interiors])
            for each in pieces(shape)
        ]
    )


def is_tangled(shapes: Sequence[BaseGeometry], side: float) -> bool:
    """Whether so many lines crowd together that finding their crossings could take minutes."""
    if shapely.length(shapes).sum() > _LONGEST_OUTLINES * side:
        return True
    if not shapes:
        return False
    cell = side / _CELLS
    lines = [shape.boundary if shape.geom_type.endswith("Polygon") else shape for shape in shapes]
    points = shapely.get_coordinates(shapely.segmentize(lines, cell))
    _, crowds = np.unique(np.floor(points / cell) @ np.array([1, 1j]), return_counts=True)
    return bool((crowds**2).sum() > _MOST_MEETINGS)


def _ring(ring: BaseGeometry, tolerance: float) -> NDArray[np.float64]:
    if len(points := _line(ring, tolerance)) > 3:
        return points
    points = shapely.get_coordinates(ring)
    return points[[0, len(points) // 3, 2 * len(points) // 3, 0]]


def _line(line: BaseGeometry, tolerance: float) -> NDArray[np.float64]:
    points = shapely.get_coordinates(line)
    runs = [shapely.LineString(points[start : start + _RUN + 1]) for start in range(0, len(points) - 1, _RUN)]
    simple = shapely.simplify(runs, tolerance, preserve_topology=False)
    return np.vstack([*(shapely.get_coordinates(run)[:-1] for run in simple), points[-1:]])
