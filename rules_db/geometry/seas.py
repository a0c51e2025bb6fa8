"""Fills what is not land with seas, oceans and lakes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from statistics import fmean

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.basins import basins
from rules_db.geometry.chart import Kind, Region
from rules_db.geometry.contacts import shared_length
from rules_db.geometry.polygons import GRID, anchor_of, gathered, mainland, on_grid, pieces
from rules_db.ids import unused

_LARGEST_LAKE = 0.0012  # of the map
_SMALLEST_OCEAN = 0.04
_MOST_WATERS = 24


def fill_sea(
    lands: Sequence[Region],
    frame: BaseGeometry,
    waters: Sequence[Region] = (),
    *,
    count: int | None = None,
    wraps: bool = False,
    landmarks: Sequence[Region] = (),
) -> list[Region]:
    """The named seas and oceans that fill the frame around the lands and any `waters`, then the lakes.

    There are about `count`, or as many as suit the lands. A map of the whole world `wraps` around.
    A water takes the name of the first of the `landmarks`, which are points, that lies in it.
    """
    covered = shapely.union_all([each.shape for each in (*lands, *waters)])
    rest = pieces(shapely.set_precision(shapely.difference(frame, covered, grid_size=GRID), 0))
    smallest = _LARGEST_LAKE * frame.area
    lakes = [piece for piece in rest if piece.area < smallest]
    shapes: list[BaseGeometry] = []
    if len(lakes) < len(rest):
        water = gathered(piece for piece in rest if piece.area >= smallest)
        if count is None:
            count = min(round(1.4 * len(lands) ** 0.5), _MOST_WATERS) - sum(
                each.kind != "lake" for each in waters
            )
        shapes = _cut(water, basins(water, [land.shape for land in lands], frame, count, wraps), smallest)
    usual = (
        fmean(each.area for each in shapes) if len(shapes) > 1 else 0
    )  # so that some are seas, which score
    taken, found = {each.name for each in (*lands, *waters)}, []
    for shape in sorted(shapes, key=lambda each: -each.area):
        kind = kind_of_water(shape, frame, wraps=wraps) if shape.area > usual else "sea"
        name = _landmark(shape, [mark for mark in landmarks if mark.kind == kind and mark.name not in taken])
        found.append(Region(shape, name, kind=kind))
        taken.add(name)
    return [*named_waters(found, lands, frame, taken), *(Region(lake, kind="lake") for lake in lakes)]


def kind_of_water(shape: BaseGeometry, frame: BaseGeometry, *, wraps: bool = False) -> Kind:
    """An ocean is wide and, unless the map is of the whole world, runs off it."""
    is_open = wraps or shared_length(frame, shape) > 0.1 * shape.convex_hull.length
    return "ocean" if is_open and shape.area > _SMALLEST_OCEAN * frame.area else "sea"


def _landmark(water: BaseGeometry, marks: Sequence[Region]) -> str:
    """It must be near where the name will be written."""
    x, y, radius = anchor_of(water)
    near = shapely.Point(x, y).buffer(max(1.6 * radius, 0.6 * water.area**0.5))
    return next((mark.name for mark in marks if near.contains(mark.shape) and water.contains(mark.shape)), "")


def named_waters(
    waters: Iterable[Region], lands: Sequence[Region], frame: BaseGeometry, taken: Collection[str]
) -> list[Region]:
    """A sea with no name takes that of its longest coast, and an ocean that of its quarter of the map."""
    tree, names, named = shapely.STRtree([land.shape for land in lands]), set(taken), []
    for water in waters:
        if not water.name:
            shores = [lands[index] for index in sorted(tree.query(water.shape, "intersects"))]
            shores.sort(key=lambda land: -shared_length(land.shape, water.shape))
            choices = [f"Sea of {land.name}" for land in shores if land.name and water.kind == "sea"]
            choices.append(f"{bearing(water.shape, frame)} {water.kind.title()}")
            choices += [f"{land.name} Ocean" for land in shores if land.name and water.kind == "ocean"]
            name = next((each for each in choices if each not in names), unused(choices[0], names, " "))
            water = replace(water, name=name)
        names.add(water.name)
        named.append(water)
    return named


def bearing(shape: BaseGeometry, frame: BaseGeometry) -> str:
    """Which part of the frame it lies in, as in "North-Western"."""
    left, top, right, bottom = frame.bounds
    centre = mainland(shape).centroid
    column = min(max(int(3 * (centre.x - left) / (right - left)), 0), 2)
    row = min(max(int(3 * (centre.y - top) / (bottom - top)), 0), 2)
    parts = filter(None, (("North", "", "South")[row], ("West", "", "East")[column]))
    return f"{quarter}ern" if (quarter := "-".join(parts)) else "Central"


def _cut(water: BaseGeometry, covers: Sequence[BaseGeometry], smallest: float) -> list[BaseGeometry]:
    """A cover may also clip the head of a neighbour's inlet, which belongs with the rest of it."""
    bodies: list[list[Polygon]] = []
    offcuts: list[Polygon] = []
    for cover in covers:
        parts = pieces(shapely.intersection(water, cover, grid_size=GRID))
        offcuts += [part for part in parts if part.area < smallest / 2]
        if body := [part for part in parts if part.area >= smallest / 2]:
            bodies.append(body)
    if not bodies:
        return [water]
    owned = [(owner, part) for owner, body in enumerate(bodies) for part in body]
    while offcuts:
        tree, apart = shapely.STRtree([part for _, part in owned]), []
        for offcut in offcuts:
            if len(touching := tree.query(offcut, "intersects")):
                beside = max(sorted(touching), key=lambda index: shared_length(offcut, owned[index][1]))
                owned.append((owned[beside][0], offcut))
            else:
                apart.append(offcut)
        if len(apart) == len(offcuts):
            owned += [(owned[int(tree.nearest(offcut))][0], offcut) for offcut in apart]
            break
        offcuts = apart
    return [
        on_grid(shapely.union_all([part for each, part in owned if each == owner], grid_size=GRID))
        for owner in range(len(bodies))
    ]
