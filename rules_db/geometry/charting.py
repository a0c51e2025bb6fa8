"""Turns loose shapes into a chart: fitted to the plane, named, mended, and with sea around them."""

from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.chart import Chart, Region
from rules_db.geometry.mending import mended
from rules_db.geometry.notes import Notes
from rules_db.geometry.polygons import GRID, gathered, on_grid, pieces
from rules_db.geometry.seas import fill_sea, kind_of_water, named_waters
from rules_db.ids import numbered

Bounds = tuple[float, float, float, float]

PLANE = 4000  # the longer side of a new map
_SHORTEST_SIDE = 800
_MARGIN = 0.05
_SMALLEST_WATER = 100.0


def with_margin(regions: Sequence[Region]) -> Bounds:
    left, top, right, bottom = shapely.total_bounds([each.shape for each in regions]).tolist()
    margin = _MARGIN * max(right - left, bottom - top)
    return left - margin, top - margin, right + margin, bottom + margin


def charted(regions: Sequence[Region], bounds: Bounds, notes: Notes, *, wraps: bool = False) -> Chart:
    """`bounds` become the edges of the map. The regions may be at any scale, with y running down."""
    frame, regions = _on_plane(_named(regions, notes), bounds)
    lands = mended([each for each in regions if each.is_land], frame, notes)
    lakes = shapely.union_all([on_grid(each.shape) for each in regions if each.kind == "lake"])
    waters = _given_waters(regions, lands, frame, notes)
    filling = fill_sea(lands, frame, waters, wraps=wraps)
    taken = {each.name for each in (*lands, *waters, *filling)}
    rivers = (
        replace(each, shape=line)
        for each in regions
        if each.kind == "river" and (line := _river(each.shape, frame)).length
    )
    return Chart(
        lands=tuple(lands),
        waters=(
            *named_waters(waters, lands, frame, taken),
            *(each for each in filling if each.kind != "lake"),
        ),
        scenery=(
            *(each for each in filling if each.kind == "lake"),
            *(Region(lake, kind="lake") for lake in pieces(on_grid(lakes & frame))),
            *rivers,
        ),
        notes=notes.lines(),
    )


def _on_plane(regions: Sequence[Region], bounds: Bounds) -> tuple[BaseGeometry, list[Region]]:
    left, top, right, bottom = bounds
    scale = PLANE / max(right - left, bottom - top)
    sides = (right - left) * scale, (bottom - top) * scale
    width, height = (max(round(side), _SHORTEST_SIDE) for side in sides)
    x, y = (width - sides[0]) / 2 - left * scale, (height - sides[1]) / 2 - top * scale
    matrix = [scale, 0, 0, scale, x, y]
    placed = [replace(each, shape=affine_transform(each.shape, matrix)) for each in regions]
    return shapely.box(0, 0, width, height), placed


def _named(regions: Sequence[Region], notes: Notes) -> list[Region]:
    given = {each.name.casefold() for each in regions}
    seen: set[str] = set()
    named = []
    for region in regions:
        name = region.name
        is_repeated = name.casefold() in seen and region.kind not in ("lake", "river")
        if is_repeated or (region.is_land and not name):
            spare = (each if each != "Land" else "Land 1" for each in numbered(name or "Land", " "))
            name = next(each for each in spare if each.casefold() not in given)
            notes.about(
                "Numbered, having another's name" if is_repeated else "Numbered, having no name", name
            )
        if name and region.kind not in ("lake", "river"):
            given.add(name.casefold())
            seen.add(name.casefold())
        named.append(replace(region, name=name))
    return named


def _given_waters(
    regions: Sequence[Region], lands: Sequence[Region], frame: BaseGeometry, notes: Notes
) -> list[Region]:
    """A water may be drawn roughly: the land, and any smaller water, is cut out of it."""
    given = [each for each in regions if each.kind in ("water", "sea", "ocean")]
    if not given:
        return []
    rough = [on_grid(shapely.simplify(each.shape, 2 * GRID)) for each in given]
    rough = list(shapely.coverage_clean(rough, gap_width=5, snapping_distance=0.6, merge_strategy="min_area"))
    sea = shapely.difference(frame, shapely.union_all([land.shape for land in lands]), grid_size=GRID)
    waters = []
    for water, outline in zip(given, rough, strict=True):
        parts = pieces(on_grid(shapely.intersection(on_grid(outline), sea, grid_size=GRID)))
        shape = gathered(part for part in parts if part.area > _SMALLEST_WATER)
        if shape.is_empty:
            notes.about("Left out, being hidden under other shapes", water.name or "a water")
        else:
            kind = kind_of_water(shape, frame) if water.kind == "water" else water.kind
            waters.append(replace(water, shape=shape, kind=kind))
    return waters


def _river(line: BaseGeometry, frame: BaseGeometry) -> BaseGeometry:
    inside = shapely.clip_by_rect(shapely.simplify(line, 1, preserve_topology=False), *frame.bounds)
    return shapely.set_precision(inside, GRID)
