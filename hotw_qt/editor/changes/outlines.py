"""Outlines as they are stored, and how they are joined and tidied."""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.outlines import outline_problem
from rules_db.geometry.polygons import GRID, anchor_of, pieces
from rules_db.rows import Row

Point = tuple[float, float]

GAP = 0.6  # neighbours need not share their vertices
_LARGEST_SLIVER = 30.0


def outline_of(shape: Row) -> BaseGeometry | None:
    if not shape["outline"] or outline_problem(shape["outline"], shape["kind"]):
        return None
    return parsed(shape["outline"])


def as_text(outline: BaseGeometry) -> str:
    return str(shapely.to_wkt(outline, rounding_precision=1, trim=True))


@lru_cache(maxsize=256)
def roomiest(outline: BaseGeometry) -> Point:
    """Where a place's anchor is, unless it has been moved."""
    anchor = anchor_of(outline)
    return anchor.x, anchor.y


def anchor_cells(outline: BaseGeometry, point: Point) -> Row:
    room = outline.boundary.distance(shapely.Point(point))
    return {"anchor_x": round(point[0], 1), "anchor_y": round(point[1], 1), "radius": round(room, 1)}


def joined(first: BaseGeometry, second: BaseGeometry) -> BaseGeometry:
    """`second` should be the smaller. Rounding leaves no seam between them."""
    rim = second.buffer(2 * GRID, quad_segs=1)
    near = first.intersection(rim.envelope.buffer(GAP))
    whole = first.union(second)
    whole = whole.union(shapely.intersection_all([rim, near.buffer(2 * GRID, quad_segs=1), whole.envelope]))

    def is_crack(hole: shapely.LinearRing) -> bool:
        return bool(
            shapely.Polygon(hole).area < _LARGEST_SLIVER and hole.intersects(rim) and hole.intersects(near)
        )

    solid = [
        shapely.Polygon(piece.exterior, [hole for hole in piece.interiors if not is_crack(hole)])
        for piece in pieces(whole)
    ]
    return tidied(shapely.union_all(solid))


def bearing(origin: BaseGeometry, target: BaseGeometry) -> str:
    x, y = target.centroid.x - origin.centroid.x, target.centroid.y - origin.centroid.y
    if abs(x) > abs(y):
        return "East" if x > 0 else "West"
    return "South" if y > 0 else "North"


def room_in(outline: BaseGeometry) -> float:
    """The radius of the largest circle that fits inside its mainland."""
    return anchor_of(outline).radius


def tidied(outline: BaseGeometry) -> BaseGeometry:
    """On the grid that it is stored on, without the hairlines and specks that cutting leaves."""
    snapped = shapely.set_precision(shapely.union_all(pieces(outline)), GRID)
    kept = [piece for piece in pieces(snapped) if piece.area > GRID * piece.length]
    tidy: BaseGeometry = shapely.set_precision(shapely.union_all(kept), 0)
    return tidy


@lru_cache(maxsize=1024)
def parsed(text: str) -> BaseGeometry:
    return shapely.from_wkt(text)
