"""Splitting and merging lands, so that borders and coasts still agree with the map."""

from collections import defaultdict
from dataclasses import dataclass, replace

import shapely
from shapely.geometry.base import BaseGeometry

from hotw_qt.editor.changes import outlines
from hotw_qt.editor.changes.operations import Link, Operations
from hotw_qt.editor.changes.outlines import Point
from hotw_qt.editor.changes.rows import appended, find, put, where, with_cells, with_rows, without
from rules_db.references import referring_cells
from rules_db.rows import Row, RuleSet, RuleSetError
from rules_db.schema import key_of


@dataclass(frozen=True)
class MapTables:
    """Which of a game's tables make its map."""

    lands: str
    waters: str
    borders: Link
    coasts: Link
    water_borders: Link
    crossings: tuple[Link, ...] = ()  # join lands that do not touch
    sides: tuple[Link, ...] = ()  # describe one side of a border
    regions: tuple[Link, ...] = ()  # sets of lands; both halves of a split stay in them
    single_flags: tuple[
        str, ...
    ] = ()  # flags of a land that a split does not double and a merge does not lose

    @property
    def shores(self) -> Link:
        """The coasts, as a water has them."""
        return Link(self.coasts.table, self.coasts.item, self.coasts.owner)


class PlaceEdits:
    def __init__(self, operations: Operations, tables: MapTables) -> None:
        self._operations = operations
        self._map = tables

    def move_anchor(self, rule_set: RuleSet, place: str, point: Point) -> RuleSet:
        outline = self._outline(rule_set, place)
        if not outline.contains(shapely.Point(point)):
            raise RuleSetError(f"The pieces must stand inside {self._name(rule_set, place)}.")
        cells = outlines.anchor_cells(outline, point)
        if where(rule_set, "shapes", id=place)[0]["radius"] is None:
            del cells["radius"]
        return put(rule_set, "shapes", {"id": place}, **cells)

    def split(self, rule_set: RuleSet, land: str, start: Point, end: Point) -> RuleSet:
        """The larger part stays the land that it was. The other is a new land, last in its table."""
        row, shape = self._land(rule_set, land), self._outline(rule_set, land)
        kept, cut = sorted(outlines.halves(shape, start, end), key=lambda half: -half.area)
        wanted = f"{outlines.bearing(kept, cut)} {row['name'] or land}"
        name = self._operations.fresh_name(rule_set, self._map.lands, wanted)
        new = str(self._operations.fresh_id(rule_set, self._map.lands, name))
        halves = {land: kept, new: cut}
        for link in (self._map.borders, self._map.coasts, *self._map.sides, *self._map.crossings):
            shared = [
                each
                for old in rule_set.tables[link.table]
                for each in self._shared(rule_set, link, old, halves)
            ]
            rule_set = with_rows(rule_set, link.table, shared)
        for link in self._map.regions:
            members = where(rule_set, link.table, **{link.item: land})
            rule_set = appended(rule_set, link.table, *(each | {link.item: new} for each in members))
        new_row = row | {"id": new, "name": name} | dict.fromkeys(self._map.single_flags, False)
        rule_set = appended(rule_set, self._map.lands, new_row)
        for id_, half in halves.items():
            rule_set = put(rule_set, "shapes", {"id": id_}, kind="land", **outlines.shape_cells(half))
        if outlines.adjoin(kept, cut):
            rule_set = self._operations.toggle(rule_set, self._map.borders, land, new)
        return rule_set

    def merge(self, rule_set: RuleSet, land: str, other: str) -> RuleSet:
        """`land` takes in `other`, and whatever named that now names `land`."""
        if land == other:
            raise RuleSetError("Pick a different land to merge it with.")
        row, gone = self._land(rule_set, land), self._land(rule_set, other)
        outline = outlines.joined(self._outline(rule_set, land), self._outline(rule_set, other))
        rule_set = without(without(rule_set, self._map.lands, id=other), "shapes", id=other)
        rule_set = put(rule_set, "shapes", {"id": land}, **outlines.shape_cells(outline))
        single_flags = {flag: bool(row[flag] or gone[flag]) for flag in self._map.single_flags}
        rule_set = put(rule_set, self._map.lands, {"id": land}, **single_flags)
        rule_set = self._redirected(rule_set, other, land, gone["name"])
        for link in (self._map.borders, *self._map.sides, *self._map.crossings):
            rule_set = without(rule_set, link.table, **{link.owner: land, link.item: land})
        neighbours = self._operations.linked(rule_set, self._map.borders, land)
        for link in self._map.crossings:
            crossed = self._operations.linked(rule_set, link, land)
            needless = {index for far, index in crossed.items() if far in neighbours}
            rows = enumerate(rule_set.tables[link.table])
            rule_set = with_rows(rule_set, link.table, (each for at, each in rows if at not in needless))
        return rule_set

    def _shared(self, rule_set: RuleSet, link: Link, row: Row, halves: dict[str, BaseGeometry]) -> list[Row]:
        """A link goes to each half that touches its other end, or failing that to the nearer."""
        land = next(iter(halves))
        if land not in (row[link.owner], row[link.item]):
            return [row]
        near, far = (link.owner, link.item) if row[link.owner] == land else (link.item, link.owner)
        if (target := _drawn(rule_set, row[far])) is None:
            return [row]
        touching = [id_ for id_, half in halves.items() if outlines.adjoin(half, target)]
        nearest = min(halves, key=lambda id_: halves[id_].distance(target))
        return [row | {near: id_} for id_ in touching or [nearest]]

    def _redirected(self, rule_set: RuleSet, old: str, new: str, old_name: str) -> RuleSet:
        schema = self._operations.schema
        moved: dict[str, set[int]] = defaultdict(set)
        for (table, index), name, column in list(referring_cells(schema, rule_set.tables)):
            if column.reference == self._map.lands and rule_set.tables[table][index][name] == old:
                if name == self._operations.id_column(table):
                    noun = schema.tables[table].noun
                    raise RuleSetError(f"{old_name} is also a {noun}. Merge the other way round.")
                rule_set = with_cells(rule_set, table, index, **{name: new})
                moved[table].add(index)
        tables = dict(rule_set.tables)
        for table, indexes in moved.items():
            declared, rows = schema.tables[table], tables[table]
            keys = {key_of(declared, row) for at, row in enumerate(rows) if at not in indexes}
            repeats = {at for at in indexes if declared.key and key_of(declared, rows[at]) in keys}
            tables[table] = [row for at, row in enumerate(rows) if at not in repeats]
        return replace(rule_set, tables=tables)

    def _land(self, rule_set: RuleSet, place: str) -> Row:
        index = find(rule_set, self._map.lands, id=place)
        if index is None:
            raise RuleSetError(f"{self._name(rule_set, place)} is water. Only lands can be split or merged.")
        return rule_set.tables[self._map.lands][index]

    def _outline(self, rule_set: RuleSet, place: str) -> BaseGeometry:
        if (outline := _drawn(rule_set, place)) is None:
            raise RuleSetError(f"{self._name(rule_set, place)} has no shape on the map.")
        return outline

    def _name(self, rule_set: RuleSet, place: str) -> str:
        rows = where(rule_set, self._map.lands, id=place) + where(rule_set, self._map.waters, id=place)
        return str(rows[0]["name"]) if rows else place


def _drawn(rule_set: RuleSet, place: str) -> BaseGeometry | None:
    return next(map(outlines.outline_of, where(rule_set, "shapes", id=place)), None)
