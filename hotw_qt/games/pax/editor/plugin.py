"""Pax Britannica, as the rules editor knows it. Its pages are made from its schema."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.operations import Link, Operations
from hotw_qt.editor.changes.rows import where, with_cells
from hotw_qt.editor.document import Document
from hotw_qt.editor.page import Page
from hotw_qt.editor.pages.constants_page import ConstantsPage
from hotw_qt.editor.pages.form_page import FormPage
from hotw_qt.editor.playtest.figures import Estimate, Measure, averaged
from hotw_qt.editor.playtest.games import Played
from hotw_qt.editor.plugin import EditorPlugin, MapPlan, PagePlan, PlaytestPlan
from hotw_qt.games.pax.editor.event_text import unused_details
from hotw_qt.games.pax.editor.events_page import EventsPage
from hotw_qt.games.pax.rule_columns import CONSTANTS_BY_TOPIC
from hotw_qt.games.pax.summary import summarise
from hotw_qt.games.pax.ui.board.geography import describe_map
from rules_db.pax.events import event_title
from rules_db.rows import Cell, Row, RuleSet
from rules_db.summary.topics import Topic

_MAP_TABLES = MapTables(
    lands="areas",
    waters="sea_zones",
    borders=Link("area_borders", "area_a", "area_b"),
    coasts=Link("area_coasts", "area_id", "sea_zone_id"),
    water_borders=Link("sea_borders", "sea_a", "sea_b"),
    regions=(Link("area_groups", "group_id", "area_id"), Link("spheres", "power_id", "area_id")),
)


class PaxOperations(Operations):
    def summary(self, old: RuleSet, new: RuleSet) -> list[Topic]:
        return summarise(self.schema, old, new)

    def add(self, rule_set: RuleSet, table: str, cells: Row) -> RuleSet:
        """A new coast is part of the anchorage that the area already has."""
        if table == "area_coasts":
            coasts = where(rule_set, table, area_id=cells.get("area_id"))
            cells = {"coast": coasts[0]["coast"] if coasts else "main"} | cells
        elif table == "events":
            cells = {"tension": 0, "resentment": 0} | cells
        return super().add(rule_set, table, cells)

    def set_cell(self, rule_set: RuleSet, table: str, index: int, column: str, value: Cell) -> RuleSet:
        """An event drops the details that its new effect has no use for."""
        rule_set = super().set_cell(rule_set, table, index, column, value)
        if (table, column) == ("events", "effect"):
            rule_set = with_cells(rule_set, table, index, **dict.fromkeys(unused_details(value)))
        return rule_set


def _power_points(rule_set: RuleSet, games: Sequence[Played]) -> list[Estimate]:
    points: dict[str, dict[int, float]] = defaultdict(dict)
    for number, game in enumerate(games):
        for power, score in game.scores.items():
            points[power][number] = score
    powers = (row for row in rule_set.tables["powers"] if row["id"] in points)
    return [averaged(row["id"], row["name"], points[row["id"]]) for row in powers]


def _constants_page(document: Document) -> Page:
    return ConstantsPage(document, {heading: list(names) for heading, names in CONSTANTS_BY_TOPIC.items()})


def _form_page(table: str, title: str, icon: str) -> PagePlan:
    return PagePlan(table, title, icon, partial(FormPage, table=table), (table,))


_POWER_POINTS = Measure("Points of each power", "Its victory points when the game ends.", _power_points)

EDITOR = EditorPlugin(
    operations=PaxOperations,
    pages=(
        _form_page("powers", "Powers", "crown"),
        PagePlan("events", "Events", "cards", EventsPage, ("events", "event_rolls")),
        _form_page("unit_types", "Units", "sword"),
        _form_page("marker_types", "Status markers", "flag"),
        PagePlan("constants", "Constants", "sliders-horizontal", _constants_page, ("constants",)),
    ),
    map=MapPlan(describe_map, _MAP_TABLES),
    playtest=PlaytestPlan(players=7, measures=(_POWER_POINTS,)),
    titles={"events": event_title},
)
