"""Divides the board among overlapping claims, so that neighbours share their borders exactly."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import shapely
from projection import HEIGHT, WIDTH
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

GRID = 0.1  # every vertex lies on this grid, which is the precision of shapes.csv
FRAME = shapely.box(0, 0, WIDTH, HEIGHT)

Regions = dict[str, BaseGeometry]


def partition(shapes: Iterable[BaseGeometry], owner_at: Callable[[Point], str | None]) -> Regions:
    """Cuts the board along every shape's outline, and joins the pieces that have the same owner."""
    lines = shapely.union_all([FRAME.boundary, *(shape.boundary for shape in shapes)], grid_size=GRID)
    pieces = defaultdict(list)
    for piece in polygons(shapely.polygonize([lines])):
        inside = piece.representative_point()
        if FRAME.contains(inside) and (owner := owner_at(inside)):
            pieces[owner].append(piece)
    return {owner: shapely.union_all(owned) for owner, owned in pieces.items()}


def topmost(layers: list[tuple[str, BaseGeometry]]) -> Callable[[Point], str | None]:
    """Finds the name of the last layer that covers a point."""
    tree = shapely.STRtree([shape for _, shape in layers])
    shapely.prepare(tree.geometries)

    def name_at(point: Point) -> str | None:
        covering = [index for index in tree.query(point) if layers[index][1].intersects(point)]
        return layers[max(covering)][0] if covering else None

    return name_at


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]
