"""Keeps borders, coasts and anchors in step with the shapes.

An override is not stored: it is wherever the rules and the shapes disagree. An edit changes a link only if
it changes whether the two places touch, so a disagreement lasts until the shapes come to agree with it.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from hotw_qt.editor.changes import outlines
from hotw_qt.editor.changes.ground import Ground
from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.operations import Link, Operations
from hotw_qt.editor.changes.rows import put, where, without
from rules_db.geometry.contacts import adjoin
from rules_db.geometry.outlines import outline_problem
from rules_db.rows import Row, RuleSet, RuleSetError

_SAME_SPOT = 3.0
_LEAST_ROOM_KEPT = 0.5  # of what an anchor had, for it to stay where it was put


@dataclass(frozen=True)
class Override:
    link: Link
    other: str
    is_joined: bool  # by the rules, though the shapes do not touch; or else the other way about


def overrides(operations: Operations, tables: MapTables, ground: Ground, place: str) -> list[Override]:
    rule_set = ground.rule_set
    if place not in ground.in_play:
        return []
    outline, found = ground.outlines[place], []
    near = [other for other in ground.near(outline) if other != place and other in ground.in_play]
    touching = {other for other in near if _adjoin(outline, ground.outlines[other])}
    for kind in ("land", "water"):
        link = tables.link_between(ground.kinds[place], kind)
        joined = {str(other) for other in operations.linked(rule_set, link, place)} & ground.in_play
        alike = {other for other in touching if ground.kinds[other] == kind}
        found += [Override(link, other, other in joined) for other in sorted(joined ^ alike)]
    return found


def has_own_anchor(shape: Row) -> bool:
    """Whether it stands anywhere but where the outline would put it."""
    outline = outlines.outline_of(shape)
    if outline is None or None in (spot := (shape["anchor_x"], shape["anchor_y"])):
        return False
    return math.dist(spot, outlines.roomiest(outline)) > _SAME_SPOT


def with_outline(rule_set: RuleSet, place: str, kind: str, outline: BaseGeometry) -> RuleSet:
    """An anchor that was put by hand stays, unless it is left with too little room."""
    text = outlines.as_text(outline)
    if problem := outline_problem(text, kind):
        raise RuleSetError(f"That cannot be drawn: the new outline {problem}")
    cells: Row = dict.fromkeys(("anchor_x", "anchor_y", "radius"))
    if kind in ("land", "water"):
        stored = outlines.parsed(text)
        cells = outlines.anchor_cells(stored, outlines.roomiest(stored))
        for old in filter(has_own_anchor, where(rule_set, "shapes", id=place)):
            spot = old["anchor_x"], old["anchor_y"]
            kept = outlines.anchor_cells(stored, spot)
            least = _LEAST_ROOM_KEPT * min(old["radius"] or 0, cells["radius"])
            if stored.contains(shapely.Point(spot)) and kept["radius"] >= least:
                cells = kept
    return put(rule_set, "shapes", {"id": place}, kind=kind, **cells, outline=text)


def relinked(
    operations: Operations,
    tables: MapTables,
    rule_set: RuleSet,
    was: Mapping[str, BaseGeometry],
    around: BaseGeometry,
) -> RuleSet:
    """Joins places that have come to touch, and parts those that no longer do. `was` is the old outlines."""
    ground = Ground(rule_set, tables)
    near = [place for place in ground.near(around, 4 * outlines.GAP) if place in ground.in_play]
    for number, place in enumerate(near):
        for other in near[number + 1 :]:
            now, before = (ground.outlines[place], ground.outlines[other]), (was.get(place), was.get(other))
            if now[0] is before[0] and now[1] is before[1]:
                continue
            touches = _adjoin(*now)
            if touches != (None not in before and _adjoin(*before)):
                link = tables.link_between(ground.kinds[place], ground.kinds[other])
                rule_set = with_link(operations, tables, rule_set, link, (place, other), touches)
    return rule_set


def with_link(
    operations: Operations,
    tables: MapTables,
    rule_set: RuleSet,
    link: Link,
    ends: tuple[str, str],
    joined: bool,
) -> RuleSet:
    """Lands that touch need no crossing, and lands that are parted have no sides."""
    place, other = ends
    if joined and other not in operations.linked(rule_set, link, place):
        rule_set = operations.add(rule_set, link.table, {link.owner: place, link.item: other})
    is_crossed = any(other in operations.linked(rule_set, each, place) for each in tables.crossings)
    for each in tables.crossings if joined else (link, *(() if is_crossed else tables.sides)):
        for first, second in ((place, other), (other, place)):
            rule_set = without(rule_set, each.table, **{each.owner: first, each.item: second})
    return rule_set


_adjoin = lru_cache(maxsize=2048)(adjoin)
