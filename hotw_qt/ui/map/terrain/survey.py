"""Works out a map's coasts, borders and ripples. It is slow, so `linework` keeps the result."""

import json
import struct
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Points = NDArray[np.float64]
Line = tuple[str, str, str, Points]  # layer, place, neighbour, points

_RIPPLE_DISTANCES = (6, 13, 22, 34)
_PIECE = 40  # points; short pieces let a tile skip most of a long line


def survey(outlines: Sequence[tuple[str, str, str]]) -> bytes:
    """Takes (id, land | water | river, WKT). Gives a line of JSON that names each polyline,
    then the polylines as QDataStream writes them."""
    shapes: dict[str, dict[str, BaseGeometry]] = {"land": {}, "water": {}, "river": {}}
    for place, surface, text in outlines:
        shape = shapely.from_wkt(text, on_invalid="ignore")
        if shape is not None and not shape.is_empty and np.isfinite(shapely.get_coordinates(shape)).all():
            shapes[surface][place] = shape
    drawn = [shape for group in shapes.values() for shape in group.values()]
    left, top, right, bottom = shapely.total_bounds(drawn).tolist() if drawn else (0, 0, 4000, 2200)
    bounds = [left, top, max(right - left, 1), max(bottom - top, 1)]
    lines = list(_lines(shapes, shapely.box(left, top, right, bottom), max(bounds[2:]) / 4000))
    header = json.dumps({"bounds": bounds, "lines": [line[:3] for line in lines]})
    body = (struct.pack(">I", len(points)) + points.astype(">f8").tobytes() for *_, points in lines)
    return header.encode() + b"\n" + b"".join(body)


def _lines(shapes: dict[str, dict[str, BaseGeometry]], plane: BaseGeometry, unit: float) -> Iterator[Line]:
    lands, waters = _tidied(shapes["land"], unit), _tidied(shapes["water"], unit)
    for place, shape in (waters | lands).items():
        yield from (("ring", place, "", ring) for ring in _polylines(shape.boundary))
    for place, shape in lands.items():
        yield from (("outline", place, "", piece) for piece in _pieces(shape.boundary))
    swollen = {place: shape.buffer(0.7 * unit, quad_segs=1) for place, shape in (lands | waters).items()}
    yield from (("touch", first, second, np.empty((0, 2))) for first, second in _touching(swollen))
    for first, second, line in _shared_edges(lands, swollen, unit):
        yield from (("border", first, second, points) for points in _polylines(line))
    joined = shapely.union_all([swollen[place] for place in lands])
    ground = joined.buffer(-0.7 * unit, quad_segs=1).simplify(0.2 * unit)
    for first, second, line in _shared_edges(waters, swollen, unit):
        yield from (("limit", first, second, points) for points in _polylines(line.difference(ground)))
    for place, river in shapes["river"].items():
        yield from (("river", place, "", _rounded(points)) for points in _polylines(river))
    if ground.is_empty:
        return
    inside = plane.buffer(-unit)
    yield from (("coast", "", "", piece) for piece in _pieces(ground.boundary.intersection(inside)))
    reach, reached = ground, 0
    for number, distance in enumerate(_RIPPLE_DISTANCES):
        reach = reach.simplify(0.8 * unit).buffer((distance - reached) * unit, quad_segs=5)
        reached = distance
        ripple = reach.boundary.simplify(0.15 * unit).intersection(inside)
        yield from ((f"ripple{number}", "", "", piece) for piece in _pieces(ripple))
    yield from _open_water(reach.simplify(5 * unit), plane, unit)


def _tidied(shapes: dict[str, BaseGeometry], unit: float) -> dict[str, BaseGeometry]:
    areas = {place: shapely.make_valid(shape).buffer(0) for place, shape in shapes.items()}
    return {place: area.simplify(0.2 * unit) for place, area in areas.items() if not area.is_empty}


def _touching(swollen: Mapping[str, BaseGeometry]) -> list[tuple[str, str]]:
    ids, shapes = list(swollen), list(swollen.values())
    pairs = shapely.STRtree(shapes).query(shapes, predicate="intersects").T.tolist() if shapes else []
    return [(ids[first], ids[second]) for first, second in sorted(pairs) if first < second]


def _shared_edges(
    shapes: dict[str, BaseGeometry], swollen: Mapping[str, BaseGeometry], unit: float
) -> Iterator[tuple[str, str, BaseGeometry]]:
    """Neighbours need not share their vertices: after a land is split, they do not."""
    ids = list(shapes)
    tree = shapely.STRtree(list(shapes.values()))
    for index, first in enumerate(ids):
        for other in sorted(tree.query(swollen[first], predicate="intersects")):
            if other > index:
                edge = shapely.line_merge(shapes[first].boundary.intersection(swollen[ids[other]]))
                if edge.length > 3 * unit:
                    yield first, ids[other], edge


def _open_water(ground: BaseGeometry, plane: BaseGeometry, unit: float) -> Iterator[Line]:
    """Roomy spots for ornaments, each as a line from its centre to the edge of its room."""
    left, top, right, bottom = plane.bounds
    xs, ys = np.meshgrid(np.arange(left, right, 50 * unit), np.arange(top, bottom, 50 * unit))
    spots = shapely.points(xs.ravel(), ys.ravel())
    rooms = np.minimum(shapely.distance(spots, ground), shapely.distance(spots, plane.boundary))
    for x, y, room in zip(xs.ravel(), ys.ravel(), rooms, strict=True):
        if room > 110 * unit:
            yield "open", "", "", np.array([[x, y], [x + room, y]])


def _polylines(shape: BaseGeometry) -> list[Points]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [shapely.get_coordinates(part) for part in parts if part.length > 0]


def _pieces(shape: BaseGeometry) -> Iterator[Points]:
    for points in _polylines(shape):
        for start in range(0, len(points) - 1, _PIECE):
            yield points[start : start + _PIECE + 1]


def _rounded(points: Points) -> Points:
    """Chaikin's corner cutting."""
    for _ in range(2):
        cuts = np.stack([points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75], 1)
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points
