"""Keeps a new map's starter empires and cards fitted to it, for as long as nobody has changed them.

Nothing marks them as starters. They are starters while they are exactly what the map would be given.
Cards and groups that the maker has added beside them do not count, and are carried along.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

import shapely

from hotw_qt.editor.changes.belongings import belongings
from hotw_qt.editor.changes.rows import with_rows
from hotw_qt.games.history.ui.board.geography import area_tints
from hotw_qt.storage import rule_sets
from rules_db.geometry.chart import Chart, Region
from rules_db.history.schema import SCHEMA
from rules_db.history.starter.areas import with_areas, with_resources
from rules_db.history.starter.board import board_tables
from rules_db.history.starter.names import with_names_following
from rules_db.history.starter.rule_set import peopled, rules_for_map, with_starters
from rules_db.history.starter.seats import most_players, room_for_players
from rules_db.history.starter.survey import Survey
from rules_db.rows import Cell, RuleSet, Tables
from rules_db.wording import counted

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
        self._recent: deque[tuple[Tables, Tables]] = deque(maxlen=2)  # maps, and their starters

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
        if rule_set.tables["extents"]:
            return False
        added = self._added(rule_set)
        return all(
            [row for row in rule_set.tables[name] if row not in added.get(name, ())] == rows
            for name, rows in self._for(rule_set).items()
        )

    def advice(self, rule_set: RuleSet) -> str:
        lands = len(Survey(rule_set.tables).lands)
        room = room_for_players(rule_set.tables, self._standard.tables)
        if not lands or room >= (most_players(rule_set.tables) or 0):
            return ""
        return f"With {counted(lands, 'land')} there is room for {room} players. More will be crowded."

    def remark_on(self, before: RuleSet, after: RuleSet) -> str:
        if self.starters_follow(before) and not self.starters_follow(after):
            return "The empires and cards are now yours, and will not be made afresh when the map changes."
        return ""

    def after_reshaping(self, before: RuleSet, after: RuleSet) -> RuleSet:
        return self._refitted(before, after, [_grouped, _enriched])

    def after_edit(self, before: RuleSet, after: RuleSet) -> RuleSet:
        """Whatever the edit itself has changed is the maker's own."""
        if _inputs(before) == _inputs(after):
            return after
        if not self.starters_follow(before):
            return _with_names(before, after)
        if _only(before, _STARTERS) != _only(after, _STARTERS) and not _renames_an_area(before, after):
            return after
        arrangers: list[Callable[[Tables], Tables]] = []
        if not _renames_only_lands(before, after):  # as at each key press, so it must be quick
            aspects = ((_grouped, _areas), (_enriched, _resources))
            arrangers = [arrange for arrange, of in aspects if of(before) == of(after)]
        return self._refitted(before, after, arrangers)

    def with_new_starters(self, rule_set: RuleSet) -> RuleSet:
        """New starters, whatever was there, but with the cards that the maker has put together from parts."""
        tints = [{"area": area, "colour": tint} for area, tint in area_tints(rule_set).items()]
        fitted = with_starters(with_rows(rule_set, "area_colours", tints), self._standard)
        tables, taken = rule_set.tables, {row["id"] for row in fitted.tables["events"]}
        made = {row["event"] for row in tables["parts"]} & {
            row["id"] for row in tables["events"] if row["copies"]
        }
        return _with_cards(fitted, tables, _cards(tables, made - taken))

    def _refitted(
        self, before: RuleSet, after: RuleSet, arrangers: Iterable[Callable[[Tables], Tables]]
    ) -> RuleSet:
        """The lands' areas follow too, and their resources, each until it is chosen by hand."""
        if not self.starters_follow(before):
            return after
        added, fitted = self._added(before), after
        for arrange in arrangers:
            if arrange(before.tables) == before.tables:
                fitted = replace(fitted, tables=arrange(fitted.tables))
        fitted = replace(fitted, tables=fitted.tables | self._for(fitted))
        if not any(added.values()):
            return fitted
        cards = _cards(after.tables, {row["id"] for row in added["events"]})
        fitted = _with_cards(fitted, after.tables, cards | {"event_groups": added["event_groups"]})
        if _breaks(cards, after.tables, fitted.tables):  # the maker's cards come first
            return _with_names(before, after)
        return fitted

    def _added(self, rule_set: RuleSet) -> Tables:
        """The cards and groups that are no starters."""
        given, tables = self._for(rule_set), rule_set.tables
        own = {row["id"] for row in tables["events"]} - {row["id"] for row in given["events"]}
        numbers = {row["group"] for row in given["event_groups"]}
        groups = [row for row in tables["event_groups"] if row["group"] not in numbers]
        return _cards(tables, own) | {"event_groups": groups}

    def _for(self, rule_set: RuleSet) -> Tables:
        inputs = _inputs(rule_set)
        given = next((given for known, given in self._recent if known == inputs), None)
        if given is None:
            given = {name: [] for name in _STARTERS}
            if Survey(rule_set.tables).lands:
                given = _only(peopled(rule_set, self._standard.tables), _STARTERS)
            self._recent.append((inputs, given))
        return given


@cache
def starters() -> Starters:
    return Starters(rule_sets.standard(SCHEMA.game))


def _only(rule_set: RuleSet, names: tuple[str, ...]) -> Tables:
    return {name: rule_set.tables[name] for name in names}


def _inputs(rule_set: RuleSet) -> Tables:
    return _only(rule_set, (*_MAP, "constants"))


def _cards(tables: Tables, ids: Collection[Cell]) -> Tables:
    cards = [row for row in tables["events"] if row["id"] in ids]
    return belongings(SCHEMA, tables, "events", ids) | {"events": cards}


def _with_cards(fitted: RuleSet, source: Tables, added: Tables) -> RuleSet:
    """They are moved into epochs and groups that there still are."""
    last = len(fitted.tables["epochs"]) or 1
    groups = [row["group"] for row in (*fitted.tables["event_groups"], *added.get("event_groups", ()))]
    cards = [
        row
        | {
            "group": row["group"] if row["group"] in (None, *groups) else next(iter(groups), None),
            "first_epoch": min(row["first_epoch"] or 1, last),
            "last_epoch": last
            if row["last_epoch"] == len(source["epochs"])
            else min(row["last_epoch"] or 1, last),
        }
        for row in added["events"]
    ]
    joined = {name: fitted.tables[name] + rows for name, rows in (added | {"events": cards}).items()}
    return replace(fitted, tables=fitted.tables | joined)


def _breaks(cards: Tables, old: Tables, new: Tables) -> bool:
    """Whether one of them names an empire or an area that has gone, or now shares its id or its group's."""
    was, now = ({row["id"] for row in (*each["empires"], *each["areas"])} for each in (old, new))
    named = {row["value"] for row in (*cards["event_parameters"], *cards["part_parameters"])}
    keys = (("events", "id"), ("event_groups", "group"))
    return bool(named & (was - now)) or any(
        len({row[key] for row in new[name]}) < len(new[name]) for name, key in keys
    )


def _with_names(before: RuleSet, after: RuleSet) -> RuleSet:
    """If the map's shapes are as they were, a row with another name has been renamed."""
    if before.tables["shapes"] != after.tables["shapes"]:
        return after
    return replace(after, tables=with_names_following(before.tables, after.tables))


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


def _renames_an_area(before: RuleSet, after: RuleSet) -> bool:
    """Its id may follow its name, and that changes the starters that refer to it."""
    old, new = before.tables["areas"], after.tables["areas"]
    is_reshaped = before.tables["shapes"] != after.tables["shapes"]
    if is_reshaped or len(old) != len(new) or before.tables["empires"] != after.tables["empires"]:
        return False
    return sum(was != now for was, now in zip(old, new, strict=True)) == 1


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
