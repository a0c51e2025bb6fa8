"""Divides open water where it is narrowest.

The water is laid with triangles between its shores. Neighbours are then joined, the most open first, so
the lines that are left run straight across straits and the mouths of gulfs.
"""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.polygons import pieces

_SHORE_POINTS = 1500  # bounds the work, however ragged the coast
_FINEST_STEP = 1 / 130  # of the map's longer side
_SMALLEST_BASIN = 0.0012  # of the map

Mouths = dict[int, dict[int, float]]  # how long a line each basin shares with each of its neighbours


def basins(
    water: BaseGeometry, lands: Sequence[BaseGeometry], frame: BaseGeometry, count: int, wraps: bool
) -> list[BaseGeometry]:
    """About `count` shapes that cover the water, and reach over the land. If the map `wraps`, one may
    lie at both of its ends."""
    triangles = shapely.get_parts(shapely.delaunay_triangles(_shore_points(water, frame)))
    centres = shapely.centroid(triangles)
    shapely.prepare(water)
    is_wet = shapely.contains(water, centres)
    if count < 2 or not is_wet.any():
        return [frame]
    wet = triangles[is_wet]
    mouths = _mouths(wet, frame, wraps)
    owners = _joined(
        shapely.area(wet).tolist(),
        _shores(centres[is_wet], lands),
        mouths,
        count,
        _SMALLEST_BASIN * frame.area,
    )
    kept = np.flatnonzero(owners >= 0)
    if not len(kept):
        return [frame]
    _, nearest = shapely.STRtree(centres[is_wet][kept]).query_nearest(centres, all_matches=False)
    owner_of = owners[kept][nearest]
    return [shapely.coverage_union_all(triangles[owner_of == owner]) for owner in np.unique(owner_of)]


def _shore_points(water: BaseGeometry, frame: BaseGeometry) -> BaseGeometry:
    left, top, right, bottom = frame.bounds
    finest = _FINEST_STEP * max(right - left, bottom - top)
    rings = [ring for ring in shapely.get_rings(pieces(water)) if ring.length > 3 * finest]
    shores = shapely.simplify(shapely.MultiLineString(rings), finest / 3)
    step = max(finest, shores.length / _SHORE_POINTS)
    points = np.vstack([shapely.get_coordinates(shapely.segmentize(each, step)) for each in (shores, frame)])
    _, apart = np.unique(np.round(points / (step / 3)), axis=0, return_index=True)
    return shapely.MultiPoint(np.vstack([points[apart], shapely.get_coordinates(frame)]))


def _shores(centres: NDArray[np.object_], lands: Sequence[BaseGeometry]) -> list[set[int]]:
    """The land that is nearest to each triangle."""
    if not lands:
        return [{0} for _ in centres]
    points, owners = shapely.get_coordinates(lands, return_index=True)
    stride = len(points) // (4 * _SHORE_POINTS) + 1
    _, nearest = shapely.STRtree(shapely.get_parts(shapely.MultiPoint(points[::stride]))).query_nearest(
        centres, all_matches=False
    )
    return [{land} for land in owners[::stride][nearest].tolist()]


def _mouths(triangles: NDArray[np.object_], frame: BaseGeometry, wraps: bool) -> Mouths:
    mouths: Mouths = {index: defaultdict(float) for index in range(len(triangles))}
    sides: dict[tuple[complex, ...], int] = {}
    corners = (shapely.get_coordinates(triangles) @ np.array([1, 1j])).reshape(-1, 4).tolist()
    for index, ring in enumerate(corners):
        for start, end in pairwise(ring):
            if (other := sides.pop((end, start), sides.pop((start, end), None))) is None:
                sides[start, end] = index
            else:
                mouths[index][other] = mouths[other][index] = abs(end - start)
    if wraps:
        west, east = (
            [(a.imag + b.imag, abs(a - b), index) for (a, b), index in sides.items() if a.real == b.real == x]
            for x in frame.bounds[::2]
        )
        for height, length, index in west if east else ():
            other = min(east, key=lambda side: abs(side[0] - height))[2]
            if other != index:
                mouths[index][other] = mouths[other][index] = mouths[index][other] + length
    return mouths


def _joined(
    areas: list[float], shores: list[set[int]], mouths: Mouths, count: int, smallest: float
) -> NDArray[np.int_]:
    """The basin of each triangle, or -1 for a pool that is too small to be one.

    A basin is worth keeping if it is large, has many lands on its shores, and has a narrow mouth.
    """

    def priority(a: int, b: int) -> tuple[bool, float, int, int]:
        area = max(min(areas[a], areas[b]), 1e-9)
        if area < smallest:
            return False, -mouths[a][b] / area**0.75, a, b
        return True, -mouths[a][b] / min(areas[each] ** 0.6 * len(shores[each]) for each in (a, b)), a, b

    queue = [priority(a, b) for a in mouths for b in mouths[a] if a < b]
    heapq.heapify(queue)
    members = {index: [index] for index in mouths}
    large = sum(area >= smallest for area in areas)
    while queue:
        entry = both_large, _, a, b = heapq.heappop(queue)
        if a not in mouths or b not in mouths:
            continue
        if entry != priority(a, b):
            heapq.heappush(queue, priority(a, b))
            continue
        if both_large and large <= count:
            break
        if len(members[a]) < len(members[b]):
            a, b = b, a
        large += (areas[a] + areas[b] >= smallest) - (areas[a] >= smallest) - (areas[b] >= smallest)
        areas[a] += areas[b]
        shores[a] |= shores[b]
        members[a] += members.pop(b)
        for other, length in mouths.pop(b).items():
            del mouths[other][b]
            if other != a:
                mouths[a][other] = mouths[other][a] = mouths[a][other] + length
                heapq.heappush(queue, priority(a, other))
    owners = np.full(len(areas), -1)
    for basin, triangles in members.items():
        if areas[basin] >= smallest:
            owners[triangles] = basin
    return owners
