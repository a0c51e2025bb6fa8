"""Describes a rule set's map to the atlas."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from hotw_qt.games.pax.colours import Liveries
from hotw_qt.games.pax.ui.board.liveries import livery
from hotw_qt.ui.map.description import Kind, MapDescription, Place, places_from_shapes
from hotw_qt.ui.map.stand_ins import with_stand_ins
from rules_db.rows import RuleSet

AREA_TINTS = {
    "unorganized": "#dcc79a",
    "independent": "#b3bd94",
    "chinese-empire": "#d9c97c",
    "chinese-vassal": "#ece3ae",
    "ottoman": "#c79a76",
}

_TOUCHING = 0.5  # shapes that the editor has split need not share their vertices
_OFFSHORE = 13  # the room that fleets need, which keeps them out of rivers and narrow gulfs
_OCEAN_RADIUS = 80  # a zone with this much open water is drawn and lettered as an ocean

Point = tuple[float, float]


@dataclass(frozen=True)
class Connector:
    """Joins two places that adjoin in the rules but not on the map."""

    start: Point
    end: Point
    needs_canal: bool


def describe_map(rule_set: RuleSet) -> MapDescription:
    """An area with several coasts has a speck of sea off each for its fleets, such as russia/baltic."""
    areas = {row["id"]: row for row in rule_set.tables["areas"]}
    zones = {row["id"]: row for row in rule_set.tables["sea_zones"]}
    places, liveries = {}, Liveries(rule_set.tables)
    shapes = with_stand_ins(*(rule_set.tables[name] for name in ("shapes", "areas", "sea_zones")))
    for place in places_from_shapes(shapes):
        if place.kind is Kind.LAND and (area := areas.get(place.id)):
            tint = livery(liveries, place.id).wash if area["type"] == "home" else AREA_TINTS.get(area["type"])
            place = replace(place, name=area["name"] or "", tint=tint)
        elif place.kind is Kind.SEA and (zone := zones.get(place.id)):
            wide = zone["kind"] != "cape" and (place.radius or 0) > _OCEAN_RADIUS
            place = replace(place, kind=Kind.OCEAN if wide else Kind.SEA, name=zone["name"] or "")
        elif place.kind.in_play:  # a shape that the rules do not know
            place = replace(place, kind=Kind.CLOSED_LAND if place.kind.is_land else Kind.CLOSED_WATER)
        places[place.id] = place
    # A plain tile has no shore, so the fleets of such a coast stand with the armies.
    drawn = places.keys() & {row["id"] for row in rule_set.tables["shapes"]}
    berths = [
        _berth(f"{area}/{coast}", places[area], places[zone])
        for (area, coast), zone in _separate_coasts(rule_set).items()
        if area in drawn and zone in drawn
    ]
    return MapDescription((*places.values(), *filter(None, berths)), title="Pax Britannica")


def place_names(rule_set: RuleSet) -> dict[str, str]:
    """The name of everything that can be pointed at."""
    names = {row["id"]: row["name"] for table in ("areas", "sea_zones") for row in rule_set.tables[table]}
    return names | {
        f"{area}/{coast}": f"{names[area]}, {coast.replace('-', ' ').title()} coast"
        for area, coast in _separate_coasts(rule_set)
    }


def connectors(rule_set: RuleSet) -> list[Connector]:
    tables = rule_set.tables
    outlines = {row["id"]: row["outline"] for row in tables["shapes"] if row["outline"]}
    pairs = [(row["area_a"], row["area_b"], False) for row in tables["area_borders"]]
    pairs += [(row["area_id"], row["sea_zone_id"], False) for row in tables["area_coasts"]]
    pairs += [(row["sea_a"], row["sea_b"], row["passage"] == "canal") for row in tables["sea_borders"]]
    found = []
    for first, second, needs_canal in pairs:
        if first in outlines and second in outlines and (gap := _gap(outlines[first], outlines[second])):
            found.append(Connector(*gap, needs_canal))
    return found


@lru_cache(maxsize=1024)
def _gap(first: str, second: str) -> tuple[Point, Point] | None:
    """The shortest way between two outlines, unless they touch."""
    if _shape(first).intersects(_shape(second)):
        return None
    line = shapely.shortest_line(_shape(first), _shape(second))
    if line is None or line.length <= _TOUCHING:
        return None
    (left, top), (right, bottom) = line.coords
    return (left, top), (right, bottom)


def _separate_coasts(rule_set: RuleSet) -> dict[tuple[str, str], str]:
    """The last listed zone off each coast of the areas that have several."""
    coasts: dict[str, dict[str, str]] = defaultdict(dict)
    for row in rule_set.tables["area_coasts"]:
        coasts[row["area_id"]][row["coast"]] = row["sea_zone_id"]
    return {
        (area, coast): zone
        for area, zones in coasts.items()
        if len(zones) > 1
        for coast, zone in zones.items()
    }


@lru_cache(maxsize=64)
def _berth(berth: str, area: Place, zone: Place) -> Place | None:
    """A little way out to sea, from the shore that lies between the two anchors."""
    land, sea = _shape(area.outline), _shape(zone.outline)
    if land.is_empty or sea.is_empty or not area.anchor or not zone.anchor:
        return None
    mainland = max(shapely.get_parts(land), key=shapely.area)
    corners = shapely.get_parts(shapely.extract_unique_points(mainland))
    way = shapely.distance(corners, shapely.Point(area.anchor))
    way += 0.9 * shapely.distance(corners, shapely.Point(zone.anchor))
    way += np.where(shapely.intersects(sea, corners), 0, way.max())  # the shore first
    offings = (_offing(sea, corner) for corner in corners[way.argsort()][:200:5])
    roomy = next((offing for offing in offings if offing.length > _OFFSHORE), corners[way.argmin()])
    x, y = roomy.coords[0]
    speck = shapely.box(x - 0.3, y - 0.3, x + 0.3, y + 0.3)
    return Place(berth, Kind.SEA, speck.wkt, anchor=(x, y), radius=0)


def _offing(sea: BaseGeometry, shore: shapely.Point) -> shapely.LineString:
    """The radius of the widest water near a point of the shore, from its centre."""
    near = shapely.clip_by_rect(sea, *shore.buffer(2.5 * _OFFSHORE).bounds).buffer(0)
    return shapely.maximum_inscribed_circle(near, 1) if near.area else shapely.LineString()


@lru_cache(maxsize=256)
def _shape(outline: str) -> BaseGeometry:
    shape = shapely.from_wkt(outline, on_invalid="ignore") or shapely.Polygon()
    shapely.prepare(shape)
    return shape
