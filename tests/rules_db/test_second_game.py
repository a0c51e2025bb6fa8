"""The same machinery on a schema with other conventions."""

import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from rules_db.checks import generic_faults
from rules_db.diff import differences
from rules_db.exchange.exporting import export_rules
from rules_db.exchange.importing import Spreadsheets
from rules_db.references import renamed
from rules_db.rows import RuleSetError
from tests.rules_db.edits import row_of


@pytest.fixture(scope="module")
def pax():
    return rule_sets.standard("pax")


@pytest.mark.parametrize("name", ["tables", "tables.xlsx"])
def test_export_then_import_loses_nothing(pax, tmp_path, name):
    export_rules(pax, GAMES.checker.schema("pax"), tmp_path / name)
    sheets = Spreadsheets(tmp_path / name)
    assert sheets.game == "pax"
    assert sheets.imported(GAMES.checker.schema("pax"), inherited={}).rule_set == pax


def test_a_borrowed_id_may_be_typed_as_a_name(pax, tmp_path):
    export_rules(pax, GAMES.checker.schema("pax"), tmp_path)
    powers = tmp_path / "powers.csv"
    powers.write_bytes(powers.read_bytes().replace(b"\ngreat-britain,", b"\nGREAT BRITAIN,"))
    assert Spreadsheets(tmp_path).imported(GAMES.checker.schema("pax"), inherited={}).rule_set == pax


@pytest.mark.parametrize("table", ["areas", "powers"])
def test_a_power_and_its_home_country_are_renamed_together(pax, table):
    variant = renamed(pax, GAMES.checker.schema("pax"), table, "france", "gaul")
    assert row_of(variant, "areas", "gaul") and row_of(variant, "powers", "gaul")
    assert generic_faults(variant, GAMES.checker.schema("pax")) == []


def test_one_games_rules_do_not_pass_for_the_others(pax, standard, schema, variant_file):
    with pytest.raises(RuleSetError, match="different games"):
        differences(standard, pax, schema)
    with pytest.raises(RuleSetError, match="'history', not 'pax'"):
        rule_sets.open_rules(variant_file, "pax")
