"""Pax Britannica, as the rules editor knows it. Its pages are made from its schema."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

from hotw_qt.editor.changes.operations import Link, Operations
from hotw_qt.editor.changes.rows import where, with_cells
from hotw_qt.editor.changes.split_merge import MapTables
from hotw_qt.editor.document import Document
from hotw_qt.editor.pages.constants_page import ConstantsPage
from hotw_qt.editor.pages.form_page import FormPage
from hotw_qt.editor.pages.page import Page
from hotw_qt.editor.playtest.figures import Estimate, Measure, averaged
from hotw_qt.editor.playtest.games import Played
from hotw_qt.editor.plugin import EditorPlugin, PagePlan
from hotw_qt.games.pax.editor.event_text import EFFECTS, event_title, unused_details
from hotw_qt.games.pax.editor.events_page import EventsPage
from hotw_qt.games.pax.ui.board.geography import describe_map
from rules_db.rows import Row, RuleSet

_CONSTANTS = {
    "Diplomacy": {
        "negotiation_rounds": "Rounds of negotiation in a turn",
        "offers_per_round": "Offers that a player may make in a round",
        "clauses_per_offer": "Most clauses in an offer",
        "longest_treaty": "Most turns that a treaty lasts",
        "shortest_defensive_treaty": "Fewest turns that a defensive treaty lasts",
    },
    "War": {
        "war_rounds": "Most rounds in a war",
        "large_battle_strength": "Strength that each side needs for the large combat table",
        "great_war_tension": "Tension at which the Great War begins",
        "great_war_powers": "European powers in one war that make it the Great War",
        "great_war_blame_multiplier": "Times the penalty for whoever is blamed for it",
    },
    "China and the Ottomans": {
        "rebellion_resentment": "Resentment at which China rebels",
        "chinese_host": "Strength of the Chinese host",
        "ottoman_host": "Strength of the Ottoman host",
        "rising_rounds": "Rounds of fighting against a host",
    },
    "The turn": {
        "die_sides": "Sides of a die",
        "movement_rounds": "Rounds of movement in a turn",
        "canal_cost": "Pounds that a canal costs",
        "large_fleet_strength": "Least strength of a large fleet",
        "final_income_multiplier": "Times its income that a power scores at the end",
    },
    "Minor powers": {
        "minor_army_strength": "Strongest army that a minor power raises",
        "minor_force_multiplier": "Times an area’s strength that it sends there",
    },
}
_WORDS = {
    **{("constant", name): text for names in _CONSTANTS.values() for name, text in names.items()},
    **{("effect", name): effect.label for name, effect in EFFECTS.items()},
}


class PaxOperations(Operations):
    def __init__(self) -> None:
        super().__init__("pax")

    def add(self, rule_set: RuleSet, table: str, cells: Row) -> RuleSet:
        """A new coast is part of the anchorage that the area already has."""
        if table == "area_coasts":
            coasts = where(rule_set, table, area_id=cells.get("area_id"))
            cells = {"coast": coasts[0]["coast"] if coasts else "main"} | cells
        elif table == "events":
            cells = {"tension": 0, "resentment": 0} | cells
        return super().add(rule_set, table, cells)

    def set_cell(self, rule_set: RuleSet, table: str, index: int, column: str, value: Any) -> RuleSet:
        """An event drops the details that its new effect has no use for."""
        rule_set = super().set_cell(rule_set, table, index, column, value)
        if (table, column) == ("events", "effect"):
            rule_set = with_cells(rule_set, table, index, **dict.fromkeys(unused_details(value)))
        return rule_set


def _power_points(rule_set: RuleSet, games: Sequence[Played]) -> list[Estimate]:
    points = defaultdict(list)
    for game in games:
        for power, score in game.scores.items():
            points[power].append(score)
    powers = (row for row in rule_set.tables["powers"] if row["id"] in points)
    return [averaged(row["id"], row["name"], points[row["id"]]) for row in powers]


def _constants_page(document: Document) -> Page:
    return ConstantsPage(document, {heading: list(names) for heading, names in _CONSTANTS.items()})


def _form_page(table: str, title: str, icon: str) -> PagePlan:
    return PagePlan(table, title, icon, partial(FormPage, table=table), (table,))


EDITOR = EditorPlugin(
    operations=PaxOperations,
    pages=(
        _form_page("powers", "Powers", "crown"),
        PagePlan("events", "Events", "cards", EventsPage, ("events", "event_rolls")),
        _form_page("unit_types", "Units", "sword"),
        _form_page("marker_types", "Status markers", "flag"),
        PagePlan("constants", "Constants", "sliders-horizontal", _constants_page, ("constants",)),
    ),
    describe_map=describe_map,
    map_tables=MapTables(
        lands="areas",
        waters="sea_zones",
        borders=Link("area_borders", "area_a", "area_b"),
        coasts=Link("area_coasts", "area_id", "sea_zone_id"),
        water_borders=Link("sea_borders", "sea_a", "sea_b"),
        regions=(Link("area_groups", "group_id", "area_id"), Link("spheres", "power_id", "area_id")),
    ),
    words=_WORDS,
    titles={"events": event_title},
    measures=(Measure("Points of each power", "Its victory points when the game ends.", _power_points),),
    playtest_players=7,
)
