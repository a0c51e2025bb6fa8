"""Keeps a new map's starter empires and cards fitted to it, for as long as nobody has changed them.

Nothing marks them as starters. They are starters while they are exactly what the map would be given.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

import shapely

from hotw_qt.editor.changes.belongings import belongings
from hotw_qt.editor.changes.rows import appended
from hotw_qt.storage import rule_sets
from rules_db.geometry.chart import Chart, Region
from rules_db.history.schema import SCHEMA
from rules_db.history.starter.areas import with_areas, with_resources
from rules_db.history.starter.board import board_tables
from rules_db.history.starter.rule_set import peopled, rules_for_map, with_starters
from rules_db.history.starter.survey import Survey
from rules_db.rows import RuleSet, Tables

_MAP = ("lands", "waters", "borders", "coasts", "water_borders", "straits", "terrain", "shapes", "areas")
_STARTERS = (
    *("epochs", "area_values", "empires", "start_lands", "navigation", "empire_limits", "encyclopedia"),
    *("extents", "abilities", "event_groups", "events", "event_parameters", "parts", "part_parameters"),
    *("card_looks", "deals"),
)


class Starters:
    """It is the editor's `MapMaker`."""

    def __init__(self, standard: RuleSet) -> None:
        self._standard = standard
        self._last: tuple[Tables, Tables] = {}, {}  # a map, and its starters

    def blank(self, name: str, width: int, height: int) -> RuleSet:
        ocean = Region(shapely.box(0, 0, width, height), "Great Ocean", kind="ocean")
        tables: Tables = {table: [] for table in self._standard.tables}
        tables |= board_tables(Chart((), (ocean,))) | _only(self._standard, ("constants",))
        return RuleSet(self._standard.game, name, tables)

    def from_file(self, name: str, path: Path) -> tuple[RuleSet, tuple[str, ...]]:
        from rules_db.geometry.sources.reading import read_map  # its libraries are slow to import

        made = rules_for_map(read_map(path), self._standard, name)
        return made.rule_set, made.notes

    def starters_follow(self, rule_set: RuleSet) -> bool:
        return not rule_set.tables["extents"] and _only(rule_set, _STARTERS) == self._for(rule_set)

    def after_reshaping(self, before: RuleSet, after: RuleSet) -> RuleSet:
        return self._refitted(before, after, [_grouped, _enriched])

    def after_edit(self, before: RuleSet, after: RuleSet) -> RuleSet:
        """Whatever the edit itself has changed is the maker's own."""
        if _only(before, _STARTERS) != _only(after, _STARTERS) or _inputs(before) == _inputs(after):
            return after
        if _renames_only_lands(before, after):  # as at each key press, so it must be quick
            return self._refitted(before, after, [])
        arrangers = [
            arrange
            for arrange, of in ((_grouped, _areas), (_enriched, _resources))
            if of(before) == of(after)
        ]
        return self._refitted(before, after, arrangers)

    def with_new_starters(self, rule_set: RuleSet) -> RuleSet:
        """New starters, whatever was there, but with the cards that the maker has put together from parts."""
        fitted, tables = with_starters(rule_set, self._standard), rule_set.tables
        made = {row["event"] for row in tables["parts"]}
        last, groups = len(fitted.tables["epochs"]), [row["group"] for row in fitted.tables["event_groups"]]
        taken = {row["id"] for row in fitted.tables["events"]}
        cards = [
            row
            | {
                "group": row["group"] if row["group"] in (None, *groups) else groups[0],
                "first_epoch": min(row["first_epoch"] or 1, last),
                "last_epoch": last
                if row["last_epoch"] == len(tables["epochs"])
                else min(row["last_epoch"] or 1, last),
            }
            for row in tables["events"]
            if row["id"] in made - taken and row["copies"]
        ]
        kept = belongings(SCHEMA, tables, "events", {row["id"] for row in cards}) | {"events": cards}
        for table, rows in kept.items():
            fitted = appended(fitted, table, *rows)
        return fitted

    def _refitted(
        self, before: RuleSet, after: RuleSet, arrangers: Iterable[Callable[[Tables], Tables]]
    ) -> RuleSet:
        """The lands' areas follow too, and their resources, each until it is first chosen by hand."""
        if not self.starters_follow(before):
            return after
        for arrange in arrangers:
            if arrange(before.tables) == before.tables:
                after = replace(after, tables=arrange(after.tables))
        return replace(after, tables=after.tables | self._for(after))

    def _for(self, rule_set: RuleSet) -> Tables:
        if (inputs := _inputs(rule_set)) != self._last[0]:
            if Survey(rule_set.tables).lands:
                self._last = inputs, _only(peopled(rule_set, self._standard.tables), _STARTERS)
            else:
                self._last = inputs, {name: [] for name in _STARTERS}
        return self._last[1]


@cache
def starters() -> Starters:
    return Starters(rule_sets.standard(SCHEMA.game))


def _only(rule_set: RuleSet, names: tuple[str, ...]) -> Tables:
    return {name: rule_set.tables[name] for name in names}


def _inputs(rule_set: RuleSet) -> Tables:
    return _only(rule_set, (*_MAP, "constants"))


def _renames_only_lands(before: RuleSet, after: RuleSet) -> bool:
    """And none that an area is named after."""
    old, new = before.tables["lands"], after.tables["lands"]
    if len(old) != len(new) or _inputs(before) | {"lands": new} != _inputs(after):
        return False
    areas = " ".join(row["name"] or "" for row in before.tables["areas"])
    return all(
        was == now or (was | {"name": now["name"]} == now and (was["name"] or was["id"] or "") not in areas)
        for was, now in zip(old, new, strict=True)
    )


def _areas(rule_set: RuleSet) -> object:
    return _only(rule_set, ("areas", "area_colours")), [row["area"] for row in rule_set.tables["lands"]]


def _resources(rule_set: RuleSet) -> object:
    return [row["resource"] for row in rule_set.tables["lands"]]


def _grouped(tables: Tables) -> Tables:
    lands = [row | {"area": None} for row in tables["lands"]]
    tables = tables | {"lands": lands, "areas": [], "area_colours": []}
    return with_areas(tables, divides_one=False) if Survey(tables).lands else tables


def _enriched(tables: Tables) -> Tables:
    return with_resources(tables | {"lands": [row | {"resource": False} for row in tables["lands"]]})
