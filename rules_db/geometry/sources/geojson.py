"""Reads the features of a GeoJSON file, in its own coordinates."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.chart import Region
from rules_db.geometry.notes import Notes
from rules_db.geometry.sources import labels, limits
from rules_db.geometry.sources.limits import MapFileError, Tally, require_at_most, require_shallow

_MOST_BRACKETS = 2 * limits.POINTS  # parsing costs memory for each, so they are counted first
_DEGREE_SYSTEMS = ("crs84", "4326", "4269", "4258", "4283", "4674")


@dataclass(frozen=True)
class Features:
    regions: list[Region]  # their outlines may still cross themselves
    in_degrees: bool


def read_geojson(data: bytes, notes: Notes) -> Features:
    document, tally = _parsed(data), Tally()
    if document.get("type") == "Topology":
        raise MapFileError("is TopoJSON. Convert it to GeoJSON first, as mapshaper or QGIS can.")
    features = document.get("features") if "features" in document else [document]
    if not isinstance(features, list):
        raise MapFileError("is not GeoJSON: its features are not a list.")
    require_at_most(len(features), limits.SHAPES, "shapes")
    found: list[tuple[labels.Properties, BaseGeometry]] = []
    for number, feature in enumerate(features, 1):
        properties = _properties(feature)
        title = labels.name_of(properties) or f"feature {number}"
        geometry = feature.get("geometry", feature) if isinstance(feature, dict) else None
        try:
            shape = _shape(geometry, labels.kind_of(properties) == "river", tally)
        except (ValueError, TypeError, OverflowError) as error:
            raise MapFileError(f"has coordinates that cannot be read, in {title}.") from error
        if shape.is_empty:
            notes.about("Left out, having no polygon", title)
        else:
            found.append((properties, shape))
    key = labels.area_key([each for each, _ in found if labels.kind_of(each) == "land"])
    if key not in (None, "area"):
        notes.say(f"The areas are taken from the property “{key}”.")
    regions = [
        Region(shape, labels.name_of(each), labels.text_of(each.get(key or "")), labels.kind_of(each))
        for each, shape in found
    ]
    return Features(regions, bool(regions) and _in_degrees(document, regions))


def _parsed(data: bytes) -> dict[str, object]:
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        require_at_most(_MOST_BRACKETS, limits.POINTS, "points")
    try:
        try:
            document = json.loads(data)
        except UnicodeDecodeError:
            document = json.loads(data.decode("cp1252", "replace"))
    except RecursionError as error:
        raise MapFileError(f"is nested too deeply: the limit is {limits.NESTING} levels.") from error
    except json.JSONDecodeError as error:
        raise MapFileError(f"is damaged or cut off at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise MapFileError("has a number that is too long to read.") from error
    return document if isinstance(document, dict) else {"features": document}


def _properties(feature: object) -> labels.Properties:
    if not isinstance(feature, dict):
        return {}
    given = feature.get("properties")
    pairs = given.items() if isinstance(given, dict) else ()
    return {"id": feature.get("id")} | {key.lower(): value for key, value in pairs if value is not None}


def _shape(geometry: object, is_river: bool, tally: Tally) -> BaseGeometry:
    if is_river:
        lines = (_points(line, tally) for line in _members(geometry, "LineString"))
        return shapely.MultiLineString([line for line in lines if len(line) > 1])
    polygons = []
    for polygon in _members(geometry, "Polygon"):
        rings = [_points(ring, tally) for ring in polygon]
        if rings and len(rings[0]) > 2:
            polygons.append(shapely.Polygon(rings[0], [hole for hole in rings[1:] if len(hole) > 2]))
    return shapely.MultiPolygon(polygons)


def _members(geometry: object, kind: str, depth: int = 0) -> Iterator[list[object]]:
    """The coordinates of each geometry of that kind."""
    require_shallow(depth)
    if not isinstance(geometry, dict):
        return
    if geometry.get("type") == kind:
        yield list(geometry.get("coordinates") or ())
    elif geometry.get("type") == f"Multi{kind}":
        yield from map(list, geometry.get("coordinates") or ())
    elif geometry.get("type") == "GeometryCollection":
        for member in geometry.get("geometries") or ():
            yield from _members(member, kind, depth + 1)


def _points(ring: object, tally: Tally) -> NDArray[np.float64]:
    if not isinstance(ring, list) or not all(isinstance(point, list) for point in ring):
        raise TypeError("not a list of positions")
    tally.count_ring(len(ring))
    points = np.array([point[:2] for point in ring], dtype=float).reshape(len(ring), 2)
    if not (np.abs(points) < limits.FARTHEST).all():
        raise ValueError("not a finite position")
    return points


def _in_degrees(document: dict[str, object], regions: list[Region]) -> bool:
    system = document.get("crs")
    named = system.get("properties") if isinstance(system, dict) else None
    name = labels.text_of(named.get("name")).lower() if isinstance(named, dict) else ""
    west, south, east, north = shapely.total_bounds([each.shape for each in regions]).tolist()
    fits = west > -361 and east < 361 and east - west < 400 and south > -90.1 and north < 90.1
    return fits and (not name or name.endswith(_DEGREE_SYSTEMS))
