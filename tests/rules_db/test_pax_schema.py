import csv
from dataclasses import replace

import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.folders import RESOURCES
from hotw_qt.storage.rule_sets import standard
from rules_db.checks import generic_faults
from rules_db.diff import differences
from rules_db.exchange.exporting import export_rules
from rules_db.exchange.importing import Spreadsheets
from rules_db.references import deleted, renamed

TABLES = RESOURCES / "pax" / "tables"
SCHEMA = GAMES.checker.schema("pax")


@pytest.fixture(scope="module")
def rules():
    return standard("pax")


def edited(rules, table, **cells):
    first, *rest = rules.tables[table]
    return replace(rules, tables=rules.tables | {table: [first | cells, *rest]})


def test_the_schema_has_every_shipped_table_and_column():
    shipped = {
        path.stem: next(csv.reader(path.read_text(encoding="utf-8").splitlines()))
        for path in TABLES.glob("*.csv")
        if path.stem != "about"
    }
    assert {name: list(table.columns) for name, table in SCHEMA.tables.items()} == shipped


def test_the_standard_rules_have_no_faults(rules):
    assert generic_faults(rules, SCHEMA) == []


@pytest.mark.parametrize("name", ["folder", "rules.xlsx"])
def test_export_then_import_loses_nothing(rules, tmp_path, name):
    export_rules(rules, SCHEMA, tmp_path / name)
    assert Spreadsheets(tmp_path / name).imported(SCHEMA, inherited={}).rule_set.tables == rules.tables


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("area_borders", "area_b", "atlantis"),
        ("areas", "type", "colony"),
        ("powers", "id", "prussia"),
        ("powers", "vp_divisor", 0.0),
        ("event_rolls", "die_1", 7),
        ("merchant_fleet_arrivals", "year", 1885),
        ("setup_units", "unit_type_id", "a5"),
    ],
)
def test_a_bad_cell_is_found(rules, table, column, value):
    faults = generic_faults(edited(rules, table, **{column: value}), SCHEMA)
    assert (table, 0, column) in [(fault.table, fault.row, fault.column) for fault in faults]


def test_a_difference_is_put_in_words(rules):
    (difference,) = differences(rules, edited(rules, "areas", economic_value=9), SCHEMA)
    assert all(word in difference for word in ("Abyssinia", "economic value", "4", "9"))


@pytest.mark.parametrize(("table", "old"), [("areas", "egypt"), ("areas", "france"), ("powers", "france")])
def test_renaming_keeps_references_whole(rules, table, old):
    assert generic_faults(renamed(rules, SCHEMA, table, old, "elsewhere"), SCHEMA) == []


def test_deleting_a_home_country_takes_its_power_with_it(rules):
    row = [area["id"] for area in rules.tables["areas"]].index("spain")
    smaller = deleted(rules, SCHEMA, "areas", row)
    assert "spain" not in [power["id"] for power in smaller.tables["powers"]]
    assert generic_faults(smaller, SCHEMA) == []
