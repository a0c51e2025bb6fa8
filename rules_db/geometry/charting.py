"""Turns loose shapes into a chart: fitted to the plane, named, mended, and with sea around them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

import shapely
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.chart import Chart, Region
from rules_db.geometry.mending import mended
from rules_db.geometry.notes import Notes
from rules_db.geometry.polygons import GRID, gathered, on_grid, pieces, untangled
from rules_db.geometry.seas import fill_sea, kind_of_water, named_waters
from rules_db.geometry.thinning import TangledError, is_tangled, thinned

Bounds = tuple[float, float, float, float]

PLANE = 4000  # the longer side of a new map
_SHORTEST_SIDE = 800
_DETAIL = 0.25  # finer wiggles than this cannot be seen
_MARGIN = 0.05
_SMALLEST_WATER = 100.0


def edges_of(regions: Sequence[Region]) -> Bounds:
    """Those of the frame, if there is one. Otherwise they leave room for sea all around."""
    frames = [each.shape for each in regions if each.kind == "frame" and each.shape.envelope.area]
    shapes = frames or [each.shape for each in regions if each.kind not in ("lake", "river", "frame")]
    left, top, right, bottom = shapely.total_bounds(shapes).tolist()
    margin = 0 if frames else _MARGIN * max(right - left, bottom - top)
    return left - margin, top - margin, right + margin, bottom + margin


def charted(
    regions: Sequence[Region],
    bounds: Bounds,
    notes: Notes,
    *,
    wraps: bool = False,
    landmarks: Sequence[Region] = (),
) -> Chart:
    """`bounds` become the edges of the map. The regions may be at any scale, with y running down.

    A landmark is a point that names the water around it. Raises TangledError.
    """
    frame, placed = _on_plane(_named(regions, notes), bounds)
    regions = [replace(each, shape=thinned(each.shape, _DETAIL)) for each in _inside(frame, placed, notes)]
    if is_tangled([each.shape for each in regions], PLANE):
        raise TangledError
    lands = mended([each for each in regions if each.is_land], frame, notes)
    drawn = (replace(each, shape=_scenery(each, frame)) for each in regions if each.kind in ("lake", "river"))
    scenery = [each for each in drawn if not each.shape.is_empty]
    given = _given_waters(regions, lands, frame, notes)
    lakes = [each for each in scenery if each.kind == "lake"]
    filling = fill_sea(lands, frame, given + lakes, wraps=wraps, landmarks=_on_plane(landmarks, bounds)[1])
    waters = named_waters(given, lands, frame, {each.name for each in (*lands, *given, *filling)})
    waters += [each for each in filling if each.kind != "lake"]
    scenery += [each for each in filling if each.kind == "lake"]
    return Chart(tuple(lands), tuple(waters), tuple(scenery), notes.lines())


def _inside(frame: BaseGeometry, regions: Sequence[Region], notes: Notes) -> Iterator[Region]:
    for region in (each for each in regions if each.kind != "frame"):
        if frame.intersects(region.shape.envelope):
            yield region
        else:
            notes.about("Left out, being outside the frame", region.name or f"a {region.kind}")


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
    numbers: dict[str, Iterator[int]] = {}
    named = []
    for region in regions:
        name = region.name
        is_repeated = name.casefold() in seen and region.kind not in ("lake", "river")
        if is_repeated or (region.is_land and not name):
            stem = name or "Land"
            spare = (f"{stem} {number}" for number in numbers.setdefault(stem, count(2 if name else 1)))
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
    rough = [on_grid(each.shape) for each in given]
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


def _scenery(region: Region, frame: BaseGeometry) -> BaseGeometry:
    if region.kind == "lake":
        return on_grid(untangled(region.shape) & frame)
    inside = shapely.set_precision(shapely.clip_by_rect(region.shape, *frame.bounds), GRID)
    return shapely.MultiLineString([part for part in shapely.get_parts(inside) if part.length])
