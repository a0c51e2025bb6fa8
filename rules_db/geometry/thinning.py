"""Drops detail that cannot be seen, so that what follows costs the same however many points were given."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.polygons import pieces

Points = NDArray[np.float64]

_RUN = 400  # points; simplifying a line can cost the square of its length
_CELLS = 500  # along the map's longer side
_LONGEST_OUTLINES = 600  # times that side
_MOST_MEETINGS = 6_000_000


class TangledError(Exception):
    """The outlines are too crowded to mend."""


def redrawn(shape: BaseGeometry, change: Callable[[Points], Points]) -> BaseGeometry:
    """Each line or ring anew. Unlike Shapely's own operations, this neither needs nor makes it valid."""
    if shape.geom_type.endswith("LineString"):
        return shapely.MultiLineString(
            [change(shapely.get_coordinates(line)) for line in shapely.get_parts(shape)]
        )
    polygons = (
        [change(shapely.get_coordinates(ring)) for ring in shapely.get_rings(each)] for each in pieces(shape)
    )
    return shapely.MultiPolygon([(shell, holes) for shell, *holes in polygons])


def densified(points: Points, step: float) -> Points:
    """With more points, so that no edge is longer than `step`."""
    edges = np.diff(points, axis=0)
    counts = np.maximum(np.ceil(np.hypot(*edges.T) / step), 1).astype(int)
    owners = np.repeat(np.arange(len(edges)), counts)
    shares = (np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]) / counts[owners]
    return np.vstack([points[owners] + edges[owners] * shares[:, None], points[-1:]])


def thinned(shape: BaseGeometry, tolerance: float) -> BaseGeometry:
    """The outline may cross itself, before and after. A ring that would vanish becomes a triangle."""

    def thin(points: Points) -> Points:
        runs = [
            shapely.LineString(points[start : start + _RUN + 1]) for start in range(0, len(points) - 1, _RUN)
        ]
        simple = shapely.simplify(runs, tolerance, preserve_topology=False)
        kept = np.vstack([*(shapely.get_coordinates(run)[:-1] for run in simple), points[-1:]])
        return kept if len(kept) > 3 else points[[0, len(points) // 3, 2 * len(points) // 3, -1]]

    return redrawn(shape, thin)


def is_tangled(shapes: Sequence[BaseGeometry], side: float) -> bool:
    """Whether so many lines crowd together that finding their crossings could take minutes."""
    if shapely.length(shapes).sum() > _LONGEST_OUTLINES * side:
        return True
    cell = side / _CELLS
    points = shapely.get_coordinates([redrawn(shape, partial(densified, step=cell)) for shape in shapes])
    _, crowds = np.unique(np.floor(points / cell) @ np.array([1, 1j]), return_counts=True)
    return bool((crowds**2).sum() > _MOST_MEETINGS)
