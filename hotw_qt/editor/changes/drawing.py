"""Drawing, reshaping and deleting places. Ground only changes hands, so sea fills whatever is not land."""

from collections.abc import Sequence
from itertools import count

import shapely
from shapely.geometry.base import BaseGeometry

from hotw_qt.editor.changes import outlines, strokes
from hotw_qt.editor.changes.following import overrides, relinked, with_link, with_outline
from hotw_qt.editor.changes.ground import Ground
from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.operations import Operations
from hotw_qt.editor.changes.outlines import GAP, Point, room_in, tidied
from hotw_qt.editor.changes.rows import find, where, without
from hotw_qt.editor.changes.strokes import LEAST_ROOM
from hotw_qt.editor.changes.succession import in_regions_of, redirected
from rules_db.geometry.polygons import pieces
from rules_db.rows import Row, RuleSet, RuleSetError

_POCKET_SHARE = 0.35  # water that a new land shuts in is filled, if it is this much narrower than the land


class Redrawing:
    """One edit of the map. Each of the three public methods gives the new rule set."""

    def __init__(self, operations: Operations, tables: MapTables, rule_set: RuleSet) -> None:
        self._operations, self._map = operations, tables
        self._before = self._rule_set = rule_set
        self._ground = Ground(rule_set, tables)
        self._kinds = dict(self._ground.kinds)
        self._changed: dict[str, BaseGeometry] = {}
        self._cut_from: dict[str, str] = {}  # the water that each new sea was part of

    def draw_land(self, points: Sequence[Point], reach: float, cells: Row) -> RuleSet:
        """It stops at other lands, and closes gaps narrower than `reach`. It comes last in its table."""
        ground, drawn = self._ground, strokes.enclosed(points)
        if drawn.is_empty or room_in(drawn) < LEAST_ROOM:
            raise RuleSetError("That is too small or too thin for a land. Draw right round it.")
        margin = ground.sheet.union(drawn).envelope.buffer(4 * reach).difference(ground.sheet)
        lands = [ground.outlines[each] for each in ground.near(drawn, 3 * reach) if ground.is_dry(each)]
        land = strokes.fitted(drawn, shapely.union_all([margin, *lands]), reach)
        if land.is_empty:
            raise RuleSetError("There is no water there to draw on. To divide a land, use Split.")
        new = self._add("land", land, cells)
        self._take(new, land, max(reach, _POCKET_SHARE * room_in(land)))
        return self._finished(self._changed[new])

    def reshape(self, place: str, line: Sequence[Point], held: Point | None = None) -> RuleSet:
        """The line takes the place of a stretch of the outline, and those on its other side follow."""
        outline = self._ground.outline(place)
        region = strokes.swept(outline, line, held).intersection(self._ground.sheet)
        gained, lost = tidied(region.difference(outline)), tidied(region.intersection(outline))
        if gained.is_empty and lost.is_empty:
            raise RuleSetError("That leaves the outline as it was.")
        self._changed[place] = tidied(outline.difference(lost))
        if not gained.is_empty:
            self._give(place, gained)
            self._take(place, gained, LEAST_ROOM)
        for piece in pieces(lost):
            self._hand_out(piece, [each for each in self._ground.near(piece) if each != place])
        for each, shape in self._changed.items():
            if (each == place or self._kinds[each] == "land") and (
                shape.is_empty or room_in(shape) < LEAST_ROOM
            ):
                name = self._map.name_of(self._before, each)
                raise RuleSetError(f"That would leave too little of {name}. Use Merge or Delete instead.")
        return self._finished(region)

    def delete_land(self, land: str) -> RuleSet:
        """It sinks. Start lands and cards that named it name its `heir` instead."""
        ground = self._ground
        self._changed[land] = shapely.Polygon()
        if land not in ground.in_play:
            self._kinds[land] = "land"
            return self._finished(shapely.Polygon())
        for piece in pieces(ground.outlines[land]):
            self._hand_out(piece, [each for each in ground.near(piece) if not ground.is_dry(each)])
        return self._finished(ground.outlines[land])

    def heir(self, place: str) -> str | None:
        """The nearest place of its kind that can stand in for it."""
        kind, outline = self._kinds.get(place, "land"), self._ground.outlines.get(place)
        others = {
            row["id"]: shape
            for row in self._rule_set.tables[self._map.table_of(kind)]
            if row["id"] != place and not row.get(self._map.barren_flag or "")
            if (shape := self._changed.get(row["id"], self._ground.outlines.get(row["id"])))
        }
        middle = outline.centroid if outline else shapely.Point(0, 0)
        return min(others, key=lambda other: others[other].distance(middle), default=None)

    def _outline(self, shape: str) -> BaseGeometry:
        return self._changed[shape] if shape in self._changed else self._ground.outlines[shape]

    def _add(self, kind: str, outline: BaseGeometry, cells: Row) -> str:
        table, noun = self._map.table_of(kind), "Land" if kind == "land" else "Sea"
        rows = self._rule_set.tables[table]
        taken = {row["name"] for row in rows}
        name = next(each for number in count(len(rows) + 1) if (each := f"{noun} {number}") not in taken)
        self._rule_set = self._operations.add(self._rule_set, table, {"name": name} | cells)
        new: str = self._rule_set.tables[table][-1]["id"]
        self._kinds[new], self._changed[new] = kind, outline
        return new

    def _give(self, taker: str, region: BaseGeometry) -> None:
        self._changed[taker] = outlines.joined(self._outline(taker), region)

    def _take(self, taker: str, region: BaseGeometry, pocket: float) -> None:
        """Scraps narrower than `pocket` go with the region. Wider water that is cut off is a new sea."""
        for loser in self._ground.near(region, 0):
            if loser == taker or self._outline(loser).intersection(region).area < GAP * GAP:
                continue
            if self._ground.is_dry(loser) and taker not in self._ground.kinds:
                continue  # a new land was fitted to it, and they overlap only by rounding
            kept = []
            for old in pieces(self._outline(loser)):
                if not old.intersects(region):
                    kept.append(old)
                    continue
                rest = sorted(pieces(tidied(old.difference(region))), key=lambda piece: -piece.area)
                for number, piece in enumerate(rest):
                    if not _is_wider(piece, pocket if number else LEAST_ROOM):
                        self._give(taker, piece)
                    elif number and self._kinds[loser] == "water":
                        self._cut_from[self._add("water", piece, {})] = loser
                    else:
                        kept.append(piece)
            self._changed[loser] = shapely.union_all(kept)

    def _hand_out(self, region: BaseGeometry, takers: list[str]) -> None:
        left = {each: outline for each in takers if not (outline := self._outline(each)).is_empty}
        shares = strokes.shared_out(region, left)
        for taker, share in shares.items():
            self._give(taker, share)
        if not shares and room_in(region) >= LEAST_ROOM:
            self._add("water", region, {})

    def _finished(self, around: BaseGeometry) -> RuleSet:
        for shape, outline in self._changed.items():
            if not outline.is_empty:
                self._rule_set = with_outline(self._rule_set, shape, self._kinds[shape], outline)
        for shape in (each for each, outline in self._changed.items() if outline.is_empty):
            self._remove(shape)
        added = [outline for shape, outline in self._changed.items() if shape not in self._ground.kinds]
        around = shapely.geometrycollections([around, *added])
        rule_set = relinked(self._operations, self._map, self._rule_set, self._ground.outlines, around)
        for sea, parent in self._cut_from.items():
            rule_set = self._inheriting(rule_set, sea, parent)
        return self._operations.after_reshaping(self._before, rule_set)

    def _inheriting(self, rule_set: RuleSet, sea: str, parent: str) -> RuleSet:
        """Whoever sailed the old water sails the new, and a coast that was closed stays closed."""
        for each in overrides(self._operations, self._map, self._ground, parent):
            if not each.is_joined:
                rule_set = with_link(
                    self._operations, self._map, rule_set, each.link, (sea, each.other), False
                )
        return in_regions_of(self._map, rule_set, parent, sea)

    def _remove(self, shape: str) -> None:
        table = self._map.table_of(self._kinds[shape])
        rule_set = without(self._rule_set, "shapes", id=shape)
        for row in where(rule_set, table, id=shape):
            for link in self._map.links:
                rule_set = without(
                    without(rule_set, link.table, **{link.owner: shape}), link.table, **{link.item: shape}
                )
            for link in self._map.regions:
                rule_set = without(rule_set, link.table, **{link.item: shape})
            if heir := self.heir(shape):
                rule_set = redirected(self._operations, rule_set, table, shape, heir, row["name"])
            rule_set = self._operations.delete(rule_set, table, find(rule_set, table, id=shape) or 0)
        self._rule_set = rule_set


def _is_wider(outline: BaseGeometry, room: float) -> bool:
    return bool(outline.area > room * outline.length or room_in(outline) >= room)
