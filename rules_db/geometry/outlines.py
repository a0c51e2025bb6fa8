"""Checks that an outline can be drawn."""

import re
from functools import lru_cache

import numpy
import shapely

from rules_db.geometry.shapes import PLANE_LIMIT

# Only flat shapes of these kinds reach the parser, so that nothing can nest without end.
_PLAIN_WKT = re.compile(r"(MULTI)?(POLYGON|LINESTRING) ?\([-+0-9.,e() \n]+\)", re.IGNORECASE)
_MOST_EDGES_ABREAST = 300
_CROSSING = re.compile(r"\[(\S+) (\S+)\]")


@lru_cache(maxsize=4096)  # the editor checks at every key press, and outlines seldom change
def outline_problem(outline: str, shape_kind: object) -> str | None:
    """The end of a sentence that begins with "outline", or None if all is well."""
    plain = _PLAIN_WKT.fullmatch(outline)
    with numpy.errstate(all="ignore"):
        shape = shapely.from_wkt(outline, on_invalid="ignore") if plain else None
    if plain is None or shape is None or shape.is_empty or shape.has_z:
        return "cannot be read. It should look like POLYGON ((0 0, 90 0, 90 60, 0 0))."
    if (plain[2].upper() == "LINESTRING") != (shape_kind == "river"):
        return "must be a line for a river, and a polygon for anything else."
    points = shapely.get_coordinates(shape)
    if not ((points >= 0) & (points <= PLANE_LIMIT)).all():
        return f"leaves the map: every coordinate must be from 0 to {PLANE_LIMIT}."
    if _is_tangled(shape):
        return "doubles back on itself too often to be checked. Draw it more simply."
    if shape.is_valid:
        return None
    place = _CROSSING.search(shapely.is_valid_reason(shape))
    near = f" near {float(place[1]):.0f}, {float(place[2]):.0f}" if place else ""
    return f"crosses or overlaps itself{near}."


def _is_tangled(shape: shapely.Geometry) -> bool:
    """Looking for crossings compares edges that lie abreast, so bounding those keeps it linear."""
    points, rings = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(shape)), return_index=True)
    edges = numpy.sort([points[:-1, 0], points[1:, 0]], axis=0)[:, rings[:-1] == rings[1:]]
    lefts, rights = numpy.sort(edges, axis=1)
    abreast = numpy.searchsorted(lefts, rights, side="right") - numpy.arange(len(lefts))
    return bool(abreast.sum() > _MOST_EDGES_ABREAST * len(lefts))
