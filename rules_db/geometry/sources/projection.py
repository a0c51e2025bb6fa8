"""From longitude and latitude to a flat map, with y running down.

A region gets Lambert's azimuthal projection about its own centre. Anything wider gets Miller's, which fills
a rectangle and is cut along the meridian that crosses least land.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.chart import Region
from rules_db.geometry.charting import Bounds, edges_of
from rules_db.geometry.notes import Notes
from rules_db.geometry.polygons import mainland, pieces
from rules_db.geometry.sources.limits import POINTS
from rules_db.geometry.thinning import Points, TangledError, densified, redrawn

Projection = Callable[[Points], Points]

_WIDEST_REGION = 130  # degrees
_NARROWEST_WORLD = 320
_BERING_STRAIT = -169.0
_ANTARCTIC = -60.0
_SOUTHERN_EDGE = -74.0  # of a world map, which shows only the coast of Antarctica
_STEP = 2  # a longer edge gains points, so that it can bend
_REACH = 0.25  # how far beyond the mainlands an island may lie, as a share of their extent
_LEAP = 300  # an edge so long really takes the short way, across the 180th meridian


@dataclass(frozen=True)
class Projected:
    regions: list[Region]
    bounds: Bounds
    wraps: bool  # whether the left edge meets the right
    project: Projection


def projected(regions: Sequence[Region], notes: Notes) -> Projected:
    whole = [each if each.kind == "river" else replace(each, shape=unbroken(each.shape)) for each in regions]
    if shapely.length([each.shape for each in whole]).sum() > _STEP * POINTS:
        raise TangledError
    seam = _seam([piece for each in whole if each.is_land for piece in pieces(each.shape)])
    placed = _without_outliers([replace(each, shape=_east_of(seam, each.shape)) for each in whole], notes)
    west, south, east, north = shapely.total_bounds([each.shape for each in placed if each.is_land]).tolist()
    is_world = east - west > _NARROWEST_WORLD and north - south > 90
    if is_world:
        placed = [_antarctic(each, notes) for each in placed]
    is_region = max(east - west, north - south) < _WIDEST_REGION
    flatten = azimuthal((west + east) / 2, (south + north) / 2) if is_region else _miller
    flat = [
        replace(each, shape=redrawn(each.shape, lambda points: flatten(densified(points, _STEP))))
        for each in placed
    ]
    left, top, right, bottom = edges_of(flat)
    if is_world and all(each.kind != "frame" for each in flat):
        edges = [(seam, min(north + 3, 90)), (seam + 360, max(south - 6, -90))]
        if south < _SOUTHERN_EDGE and all(each.shape.bounds[3] > _SOUTHERN_EDGE + 2 for each in placed):
            edges[1] = (edges[1][0], _SOUTHERN_EDGE)
        left, top, right, bottom = _miller(np.array(edges)).ravel().tolist()

    def project(degrees: Points) -> Points:
        return flatten(np.column_stack([(degrees[:, 0] - seam) % 360 + seam, degrees[:, 1]]))

    return Projected(flat, (left, top, right, bottom), is_world, project)


def azimuthal(longitude: float, latitude: float) -> Projection:
    """Keeps areas true, and shapes too near the given centre."""
    sine, cosine = np.sin(np.radians(latitude)), np.cos(np.radians(latitude))

    def project(degrees: Points) -> Points:
        across, up = np.radians(degrees[:, 0] - longitude), np.radians(degrees[:, 1])
        nearness = 1 + sine * np.sin(up) + cosine * np.cos(up) * np.cos(across)
        scale = np.sqrt(2 / np.maximum(nearness, 1e-6))
        northing = cosine * np.sin(up) - sine * np.cos(up) * np.cos(across)
        return np.column_stack([scale * np.cos(up) * np.sin(across), -scale * northing])

    return project


def _miller(degrees: Points) -> Points:
    across, up = np.radians(degrees).T
    return np.column_stack([across, -1.25 * np.log(np.tan(np.pi / 4 + 0.4 * up))])


def unbroken(shape: BaseGeometry) -> BaseGeometry:
    """Its longitudes run on past the 180th meridian, where the file's leap back."""
    polygons = []
    for piece in pieces(shape):
        # On a globe, any ring can be called the outline: some files begin Eurasia with the Caspian Sea.
        shell, *holes = sorted(
            map(_ring, shapely.get_rings(piece)), key=lambda ring: -np.ptp(ring, axis=0).prod()
        )
        turns = [360 * round((shell[:, 0].mean() - hole[:, 0].mean()) / 360) for hole in holes]
        polygons.append(
            Polygon(shell, [hole + np.array([turn, 0]) for hole, turn in zip(holes, turns, strict=True)])
        )
    return shapely.MultiPolygon(polygons)


def _ring(ring: BaseGeometry) -> Points:
    points = shapely.get_coordinates(ring)
    longitudes = np.unwrap(points[:, 0], discont=_LEAP, period=360)
    if np.ptp(longitudes) < 1e-6:  # a band right around the world
        return points
    points = np.column_stack([longitudes, points[:, 1]])
    if abs(longitudes[-1] - longitudes[0]) > _LEAP:  # it goes around a pole
        pole = np.copysign(90, points[:, 1].mean())
        return np.vstack([points, [longitudes[-1], pole], [longitudes[0], pole]])
    return points


def _seam(polygons: Sequence[Polygon]) -> float:
    """The middle of the widest empty ocean. A whole world is cut where it is used to being."""
    meridians = _BERING_STRAIT + np.arange(0, 360, 0.5)
    crossed = np.zeros(len(meridians))
    for west, south, east, north in shapely.bounds(polygons).tolist():
        if east - west < _LEAP:
            crossed += ((meridians - west + 0.25) % 360 <= east - west + 0.5) * (north - south + 0.01)
    if len(occupied := np.flatnonzero(crossed)):
        gaps = np.diff(occupied, append=occupied[0] + len(meridians))
        if gaps.max() / 2 > 360 - _NARROWEST_WORLD:
            return float(meridians[occupied[gaps.argmax()]] + gaps.max() / 4 + 180) % 360 - 180
    return float(meridians[np.flatnonzero(crossed <= crossed.min() + 3)[0]])


def _east_of(seam: float, shape: BaseGeometry) -> BaseGeometry:
    """Each piece goes whole to one side of the map, except one that circles the world."""
    moved: list[BaseGeometry] = []
    for part in shapely.get_parts(shape):
        west, _, east, _ = part.bounds
        if east - west > _LEAP and isinstance(part, Polygon):
            for turn in range(-2, 3):
                moved += pieces(shapely.clip_by_rect(translate(part, 360 * turn), seam, -91, seam + 360, 91))
        else:
            moved.append(translate(part, -360 * (((west + east) / 2 - seam) // 360)))
    if shape.geom_type == "MultiLineString":
        return shapely.MultiLineString([line.coords for line in moved])
    return shapely.MultiPolygon([piece for each in moved for piece in pieces(each)])


def _without_outliers(regions: list[Region], notes: Notes) -> list[Region]:
    """A map of Europe should not be mostly ocean for the sake of French Guiana."""
    regions = [each for each in regions if not each.shape.is_empty]
    west, south, east, north = shapely.total_bounds(
        [mainland(each.shape) for each in regions if each.is_land]
    )
    across, up = _REACH * (east - west) + 3, _REACH * (north - south) + 3
    near = shapely.box(west - across, south - up, east + across, north + up)
    kept = []
    for region in regions:
        parts = pieces(region.shape) if region.is_land else []
        close = [
            part for part in parts if part.area > region.shape.area / 5 or near.intersects(part.envelope)
        ]
        if len(close) < len(parts):
            notes.about("Islands far from the rest of the map were dropped from", region.name or "a land")
            region = replace(region, shape=shapely.MultiPolygon(close))
        kept.append(region)
    return kept


def _antarctic(region: Region, notes: Notes) -> Region:
    west, _, east, north = region.shape.bounds
    if region.kind != "land" or north > _ANTARCTIC + 1 or east - west < _LEAP:
        return region
    notes.about("Made barren, as it covers the South Pole", region.name or "a land")
    return replace(region, kind="barren", area="")
