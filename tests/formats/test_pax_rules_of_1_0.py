"""Pax Britannica's rules have gained tables and a correction since release 1.0, whose files still work."""

from dataclasses import asdict, replace
from pathlib import Path

import openpyxl
import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.host.simulation import default_setup
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.new_game import plan
from hotw_qt.ui.settings import Setting
from rules_db.upgrades import added_tables, upgraded
from tests.games.pax.engine.situations import standard_rules, variant
from tests.reading import open_match

FOLDER = Path(__file__).parent / "release-1.0"
DIGEST_IN_RECORDS = "f8290455cac8136b"


def test_a_save_gets_the_standard_colours_and_revision_and_is_of_the_standard_game():
    rule_set = open_match(FOLDER / "pax" / "war.hotw").origin.rule_set
    assert all(rule_set.tables[name] == standard_rules().tables[name] for name in added_tables("pax"))
    assert rule_sets.is_standard(rule_set)


def test_high_scores_stay_with_the_standard_game():
    assert rule_sets.rules_digest(standard_rules()) == DIGEST_IN_RECORDS


def test_colours_follow_to_the_seats_but_only_a_revised_value_makes_another_game():
    rule_set = variant()
    rule_set.tables["liveries"][0]["colour"] = "#123456"
    setup = default_setup(DEFINITION, DEFINITION.load(rule_set), [None] * 4, frozenset())
    assert setup.seats[0].colour == "#123456"
    assert rule_sets.is_standard(rule_set)
    rule_set.tables["revised_values"] = []
    assert not rule_sets.is_standard(rule_set)


def test_a_variant_with_a_guiana_of_its_own_keeps_its_value():
    tables = {name: rows for name, rows in variant().tables.items() if name not in added_tables("pax")}
    next(row for row in tables["areas"] if row["id"] == "guiana")["economic_value"] = 7
    assert upgraded(replace(standard_rules(), tables=tables), 1).tables["revised_values"] == []


@pytest.mark.parametrize(("name", "revised"), [("guiana", ["guiana"]), ("surinam", [])])
def test_a_workbook_imports_with_or_without_guiana(tmp_path, name, revised):
    workbook = openpyxl.load_workbook(FOLDER / "tables" / "pax.xlsx")
    for cell in (cell for sheet in workbook for row in sheet.iter_rows() for cell in row):
        if str(cell.value).casefold() == "guiana":
            cell.value = name
    workbook.save(tmp_path / "pax.xlsx")
    imported = GAMES.checker.import_rules(tmp_path / "pax.xlsx", "unused")
    assert [row["area_id"] for row in imported.rule_set.tables["revised_values"]] == revised
    assert imported.rule_set.tables["liveries"] == standard_rules().tables["liveries"]
    assert imported.notes == []


def test_a_remembered_plan_gains_the_new_default_option_until_it_is_turned_off(qapp):
    window = GAMES["pax"].window()
    old = asdict(plan.default_plan(window)) | {"options": ["passwords"]}
    del old["offered"]
    Setting("new_game.pax", {}).set(old)
    remembered = plan.last_plan(window)
    assert remembered.options == ["revised-codominions", "passwords"]
    plan.remember(replace(remembered, options=[]))
    assert plan.last_plan(window).options == []
