"""Who holds each part of the map's sheet."""

from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.outlines import GAP, Point, outline_of
from rules_db.rows import RuleSet, RuleSetError


class Ground:
    """The outlines of a rule set, without its rivers and whatever cannot be drawn."""

    def __init__(self, rule_set: RuleSet, tables: MapTables) -> None:
        self.rule_set, self._tables = rule_set, tables
        self.outlines: dict[str, BaseGeometry] = {}
        self.kinds: dict[str, str] = {}
        for row in rule_set.tables["shapes"]:
            if row["id"] and row["kind"] not in (None, "river") and (outline := outline_of(row)):
                self.outlines[row["id"]], self.kinds[row["id"]] = outline, row["kind"]
        self._tree = shapely.STRtree(list(self.outlines.values()))

    @cached_property
    def sheet(self) -> BaseGeometry:
        if not self.outlines:
            raise RuleSetError("These rules have no map to draw on. Begin one with New map.")
        return shapely.box(*shapely.total_bounds(self._tree.geometries))

    @cached_property
    def in_play(self) -> set[str]:
        """The shapes that are places of the rules, and not decorations."""
        return {
            row["id"]
            for kind in ("land", "water")
            for row in self.rule_set.tables[self._tables.table_of(kind)]
            if self.kinds.get(row["id"]) == kind
        }

    def outline(self, place: str) -> BaseGeometry:
        if place not in self.in_play:
            raise RuleSetError(f"{self._tables.name_of(self.rule_set, place)} has no shape on the map.")
        return self.outlines[place]

    def rings(self, place: str) -> list[list[Point]]:
        outline = self.outlines.get(place, shapely.Polygon())
        return [list(ring.coords) for ring in shapely.get_rings(shapely.get_parts(outline))]

    def is_dry(self, shape: str) -> bool:
        return self.kinds[shape].endswith("land")

    def place_at(self, point: Point) -> str | None:
        return next((each for each in self.near(shapely.Point(point), 0) if each in self.in_play), None)

    def snapped(self, point: Point, reach: float) -> Point:
        """The nearest point of any outline, if one is within reach."""
        spot = shapely.Point(point)
        ways = (shapely.shortest_line(spot, self.outlines[each].boundary) for each in self.near(spot, reach))
        way = min(ways, key=lambda each: each.length, default=None)
        x, y = way.coords[1] if way is not None and way.length <= reach else point
        return x, y

    def near(self, region: BaseGeometry, distance: float = GAP) -> list[str]:
        ids = list(self.outlines)
        return [ids[index] for index in sorted(self._tree.query(region, "dwithin", distance))]
