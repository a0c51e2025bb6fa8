"""Polygons as the map stores them: valid, on a grid, and each with a spot for its pieces."""

from collections.abc import Iterable
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from rules_db.rows import Row

GRID = 0.1  # every stored vertex lies on it


class Anchor(NamedTuple):
    x: float
    y: float
    radius: float  # the free room around it


def pieces(shape: BaseGeometry) -> list[Polygon]:
    """Its mainland and islands, without the stray lines and points that an overlay leaves."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def gathered(polygons: Iterable[Polygon]) -> BaseGeometry:
    """One shape of polygons that do not overlap."""
    parts = list(polygons)
    return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)


def mainland(shape: BaseGeometry) -> Polygon:
    return max(pieces(shape), key=lambda piece: piece.area)


def untangled(shape: BaseGeometry) -> BaseGeometry:
    """The ground that an outline encloses, even if it crosses itself."""
    if not shape.is_valid:
        try:
            shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
        except (
            shapely.errors.GEOSException
        ):  # the other method leaves holes where loops overlap, but is surer
            shape = shapely.make_valid(shape)
    return gathered(pieces(shape))


def on_grid(shape: BaseGeometry) -> BaseGeometry:
    """Rounded so that it is still valid once stored. It may be empty."""
    return gathered(pieces(shapely.set_precision(shapely.set_precision(untangled(shape), GRID), 0)))


def anchor_of(shape: BaseGeometry) -> Anchor:
    """Where there is most room."""
    ground = mainland(shape)
    reach = shapely.maximum_inscribed_circle(ground, tolerance=max(GRID, ground.area**0.5 / 100))
    x, y = reach.coords[0]
    return Anchor(round(x, 1), round(y, 1), round(reach.length, 1))


def shape_row(id_: str, kind: str, shape: BaseGeometry) -> Row:
    """A row of `shapes`, for a shape that is on the grid. Only a land or a water has an anchor."""
    x, y, radius = anchor_of(shape) if kind in ("land", "water") else (None, None, None)
    outline = shapely.to_wkt(shape, rounding_precision=1, trim=True)
    return {"id": id_, "kind": kind, "anchor_x": x, "anchor_y": y, "radius": radius, "outline": outline}
