"""The geometry of cutting and joining places."""

import math

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from rules_db.geometry.outlines import outline_problem
from rules_db.geometry.shapes import PLANE_LIMIT
from rules_db.rows import Row, RuleSetError

Point = tuple[float, float]

_GRID = 0.1
_GAP = 0.6  # neighbours need not share their vertices
_SHORTEST_BORDER = 3.0
_SMALLEST_SHARE = 0.03
_LARGEST_SLIVER = 30.0


def outline_of(shape: Row) -> BaseGeometry | None:
    if not shape["outline"] or outline_problem(shape["outline"], shape["kind"]):
        return None
    return shapely.from_wkt(shape["outline"])


def shape_cells(outline: BaseGeometry) -> Row:
    """An outline as it is stored, with its anchor where there is most room."""
    anchor = polylabel(max(_pieces(outline), key=lambda piece: piece.area), tolerance=0.5)
    text = shapely.to_wkt(outline, rounding_precision=1, trim=True)
    return {"outline": text} | anchor_cells(outline, (anchor.x, anchor.y))


def anchor_cells(outline: BaseGeometry, point: Point) -> Row:
    room = outline.boundary.distance(shapely.Point(point))
    return {"anchor_x": round(point[0], 1), "anchor_y": round(point[1], 1), "radius": round(room, 1)}


def adjoin(first: BaseGeometry, second: BaseGeometry) -> bool:
    """Whether they share a border, and not just a corner."""
    near = second.intersection(first.envelope.buffer(2 * _GAP))
    return first.boundary.intersection(near.buffer(_GAP)).length > _SHORTEST_BORDER


def halves(outline: BaseGeometry, start: Point, end: Point) -> tuple[BaseGeometry, BaseGeometry]:
    """The parts on either side of the straight line through two points."""
    length = math.dist(start, end)
    if length < 1:
        raise RuleSetError("The two ends of the line are in the same spot.")
    x, y = ((to - at) / length * 3 * PLANE_LIMIT for at, to in zip(start, end, strict=True))
    line = [(start[0] - x, start[1] - y), (start[0] + x, start[1] + y)]
    side = shapely.Polygon(line + [(at_x - y, at_y + x) for at_x, at_y in reversed(line)])
    first, second = _tidied(outline.intersection(side)), _tidied(outline.difference(side))
    if min(first.area, second.area) < _SMALLEST_SHARE * outline.area:
        raise RuleSetError("That line misses it, or cuts off only a sliver. Draw the line across its middle.")
    first, second = _without_offcuts(first, second)
    second, first = _without_offcuts(second, first)
    return first, second


def joined(first: BaseGeometry, second: BaseGeometry) -> BaseGeometry:
    seam = first.buffer(_GRID, join_style="mitre").intersection(second.buffer(_GRID, join_style="mitre"))
    whole = shapely.union_all([first, second])
    if len(_pieces(whole)) >= len(_pieces(first)) + len(_pieces(second)):
        whole = whole.union(seam.intersection(whole.envelope))
    solid = [
        shapely.Polygon(
            piece.exterior, [hole for hole in piece.interiors if shapely.Polygon(hole).area > _LARGEST_SLIVER]
        )
        for piece in _pieces(whole)
    ]
    return _tidied(shapely.union_all(solid))


def bearing(origin: BaseGeometry, target: BaseGeometry) -> str:
    x, y = target.centroid.x - origin.centroid.x, target.centroid.y - origin.centroid.y
    if abs(x) > abs(y):
        return "East" if x > 0 else "West"
    return "South" if y > 0 else "North"


def _without_offcuts(half: BaseGeometry, other: BaseGeometry) -> tuple[BaseGeometry, BaseGeometry]:
    """The line may also clip a peninsula, whose tip belongs with the rest of it."""
    main, *rest = sorted(_pieces(half), key=lambda piece: -piece.area)
    offcuts = [piece for piece in rest if piece.distance(other) < _GRID]
    if not offcuts:
        return half, other
    kept = shapely.union_all([main, *(piece for piece in rest if piece not in offcuts)])
    return kept, joined(other, shapely.union_all(offcuts))


def _pieces(outline: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(outline))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def _tidied(outline: BaseGeometry) -> BaseGeometry:
    tidy: BaseGeometry = shapely.set_precision(shapely.union_all(_pieces(outline)), _GRID)
    return shapely.set_precision(tidy, 0)
