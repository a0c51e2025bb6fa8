"""Splitting and merging places, so that borders and coasts still agree with the map."""

import shapely
from shapely.geometry.base import BaseGeometry

from hotw_qt.editor.changes import outlines, strokes
from hotw_qt.editor.changes.following import with_link, with_outline
from hotw_qt.editor.changes.ground import Ground
from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.operations import Link, Operations
from hotw_qt.editor.changes.outlines import Point
from hotw_qt.editor.changes.rows import appended, put, where, with_rows, without
from hotw_qt.editor.changes.succession import in_regions_of, redirected
from rules_db.geometry.contacts import adjoin
from rules_db.geometry.seas import kind_of_water
from rules_db.references import referring_cells
from rules_db.rows import Row, RuleSet, RuleSetError

_LAND_HINT = "Draw from edge to edge."
_WATER_HINT = "For a channel, go on over land and back across its other end, then press Enter."


class PlaceEdits:
    def __init__(self, operations: Operations, tables: MapTables) -> None:
        self._operations = operations
        self._map = tables

    def move_anchor(self, rule_set: RuleSet, place: str, point: Point | None) -> RuleSet:
        """With no point, to where there is most room."""
        outline = Ground(rule_set, self._map).outline(place)
        point = point or outlines.roomiest(outline)
        if not outline.contains(shapely.Point(point)):
            raise RuleSetError(f"The pieces must stand inside {self._map.name_of(rule_set, place)}.")
        cells = outlines.anchor_cells(outline, point)
        if where(rule_set, "shapes", id=place)[0]["radius"] is None:
            del cells["radius"]
        return put(rule_set, "shapes", {"id": place}, **cells)

    def split(self, rule_set: RuleSet, place: str, *line: Point) -> RuleSet:
        """The larger part stays the place that it was. The other is a new one, last in its table."""
        before, ground = rule_set, Ground(rule_set, self._map)
        outline, kind = ground.outline(place), ground.kinds[place]
        hint = _LAND_HINT if kind == "land" else _WATER_HINT
        kept, cut = sorted(strokes.halves(outline, line, hint), key=lambda half: -half.area)
        table = self._map.table_of(kind)
        row = where(rule_set, table, id=place)[0]
        name = f"{outlines.bearing(kept, cut)} {row['name'] or place}"
        column = self._map.water_kind
        if column and row.get(column) == "ocean" and kind_of_water(cut, ground.sheet) == "sea":
            row, name = row | {column: "sea"}, f"Sea {len(rule_set.tables[table]) + 1}"
        name = self._operations.fresh_name(rule_set, table, name)
        new = str(self._operations.fresh_id(rule_set, table, name))
        halves = {place: kept, new: cut}
        for link in self._map.links:
            shared = [
                each for old in rule_set.tables[link.table] for each in _shared(ground, link, old, halves)
            ]
            rule_set = with_rows(rule_set, link.table, shared)
        rule_set = in_regions_of(self._map, rule_set, place, new)
        flags = {flag: False for flag in self._map.single_flags if flag in row}
        rule_set = appended(rule_set, table, row | {"id": new, "name": name} | flags)
        for id_, half in halves.items():
            rule_set = with_outline(rule_set, id_, kind, half)
        if adjoin(kept, cut):
            link = self._map.link_between(kind, kind)
            rule_set = with_link(self._operations, self._map, rule_set, link, (place, new), True)
        return self._operations.after_reshaping(before, rule_set)

    def merge(self, rule_set: RuleSet, place: str, other: str) -> RuleSet:
        """`place` takes in `other`, and whatever named that now names `place`."""
        if place == other:
            raise RuleSetError("Pick a different place to merge it with.")
        before, ground = rule_set, Ground(rule_set, self._map)
        outline, kind = outlines.joined(ground.outline(place), ground.outline(other)), ground.kinds[place]
        if kind != ground.kinds[other]:
            raise RuleSetError("A land merges only with a land, and a water with a water.")
        table = self._map.table_of(kind)
        row, gone = (where(rule_set, table, id=each)[0] for each in (place, other))
        if (barren := self._map.barren_flag) and row.get(barren) and not gone[barren]:
            self._require_unnamed(rule_set, gone, row)
        rule_set = without(without(rule_set, table, id=other), "shapes", id=other)
        rule_set = with_outline(rule_set, place, kind, outline)
        flags = {flag: bool(row[flag] or gone[flag]) for flag in self._map.single_flags if flag in row}
        rule_set = put(rule_set, table, {"id": place}, **flags)
        rule_set = redirected(self._operations, rule_set, table, other, place, gone["name"])
        for link in self._map.links:
            rule_set = without(rule_set, link.table, **{link.owner: place, link.item: place})
        borders = self._map.borders
        for neighbour in self._operations.linked(rule_set, borders, place):  # which need no crossing now
            rule_set = with_link(
                self._operations, self._map, rule_set, borders, (place, str(neighbour)), True
            )
        return self._operations.after_reshaping(before, rule_set)

    def _require_unnamed(self, rule_set: RuleSet, land: Row, barren: Row) -> None:
        harmless = {"shapes", *(link.table for link in (*self._map.links, *self._map.regions))}
        for (table, index), name, column in referring_cells(self._operations.schema, rule_set.tables):
            is_naming = (
                column.reference == self._map.lands and rule_set.tables[table][index][name] == land["id"]
            )
            if is_naming and table not in harmless:
                raise RuleSetError(
                    f"{barren['name']} is barren, and an empire or a card needs {land['name']}. "
                    "Merge the other way round."
                )


def _shared(ground: Ground, link: Link, row: Row, halves: dict[str, BaseGeometry]) -> list[Row]:
    """A link goes to each half that touches its other end, or failing that to the nearer."""
    place = next(iter(halves))
    if place not in (row[link.owner], row[link.item]):
        return [row]
    near, far = (link.owner, link.item) if row[link.owner] == place else (link.item, link.owner)
    if (target := ground.outlines.get(row[far])) is None:
        return [row]
    touching = [id_ for id_, half in halves.items() if adjoin(half, target)]
    return [
        row | {near: id_} for id_ in touching or [min(halves, key=lambda id_: halves[id_].distance(target))]
    ]
