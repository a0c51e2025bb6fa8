"""Plain tiles below the map for the places that have no shape, so that they can be seen and played."""

import math
from collections.abc import Mapping, Sequence

from rules_db.rows import Row

_EMPTY_MAP = (0.0, 0.0, 4000.0, 0.0)
_FEWEST_ACROSS = 8
_WIDTH_TO_HEIGHT = 1.5  # of a tile, which leaves room for its name
_GAP = 0.07  # in a tile's width; tiles that touched would seem to adjoin


def with_stand_ins(shapes: Sequence[Row], lands: Sequence[Row], waters: Sequence[Row]) -> list[Row]:
    """The rows of a `shapes` table, and one more for each land or water that it leaves out."""
    drawn = {(row["kind"], row["id"]) for row in shapes if row["outline"]}
    places = (("land", lands), ("water", waters))
    missing = {
        row["id"]: kind
        for kind, rows in places
        for row in rows
        if row["id"] and (kind, row["id"]) not in drawn
    }
    if not missing:
        return list(shapes)
    # A decoration may have taken the id.
    kept = [row | {"id": f"{row['id']} (drawn only)"} if row["id"] in missing else row for row in shapes]
    return kept + _tiles(missing, _bounds(shapes))


def _bounds(shapes: Sequence[Row]) -> tuple[float, ...]:
    import shapely  # slow to import, and most maps need no stand-in

    outlines = shapely.from_wkt([row["outline"] for row in shapes] or [None], on_invalid="ignore")
    bounds = tuple(shapely.bounds(shapely.geometrycollections(outlines)).tolist())
    return bounds if all(map(math.isfinite, bounds)) else _EMPTY_MAP


def _tiles(kinds: Mapping[str, str], bounds: tuple[float, ...]) -> list[Row]:
    left, top, right, bottom = bounds
    across = max(_FEWEST_ACROSS, math.ceil(math.sqrt(1.5 * len(kinds))))
    width = max(right - left, bottom - top, 1) / across
    height, gap = width / _WIDTH_TO_HEIGHT, width * _GAP
    tiles = []
    for number, (place, kind) in enumerate(kinds.items()):
        line, column = divmod(number, across)
        x, y = left + (column + 0.5) * width, bottom + gap + (line + 0.5) * height
        dx, dy = width / 2 - gap, height / 2 - gap
        corners = ((x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy), (x - dx, y - dy))
        outline = f"POLYGON (({', '.join(f'{east} {south}' for east, south in corners)}))"
        tiles.append(
            {"id": place, "kind": kind, "anchor_x": x, "anchor_y": y, "radius": dy, "outline": outline}
        )
    return tiles
