import pytest

from hotw_qt.editor.changes.rows import where
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from rules_db.exchange.exporting import export_rules
from rules_db.exchange.importing import FaultyTablesError, Spreadsheets
from tests.editor.ui_driver import answer, choose_file, dialog_of, row, rows

INVENTION = RESOURCES / "history" / "variants" / "age-of-invention.hotwrules"
EMPIRES = (
    "name,kind,epoch,order,strength,start_lands,capital\n"
    "Atlantis,major,I,2,5,Crete,yes\nRomans,major,3,6,18,Crete,yes\n"
)


def added(rule_set, path):
    return Spreadsheets(path).added_to(GAMES.checker.schema(rule_set.game), rule_set).rule_set


def test_a_table_adds_to_the_open_variant_and_says_what_it_replaces(editor, qtbot, tmp_path):
    before = editor.document.rule_set
    (tmp_path / "empires.csv").write_text(EMPIRES)
    editor.commands["add-workbook"].trigger()
    choose_file(qtbot, editor, tmp_path / "empires.csv")
    assert "1 added, 1 replaced and 6 moved to make room" in dialog_of(qtbot, editor).text.text()
    lines = answer(qtbot, editor, "Import")
    assert {"• Added the empire Atlantis.", "• Replaced the empire Romans: strength, start lands."} < set(
        lines
    )
    assert len(rows(editor, "empires")) == len(before.tables["empires"]) + 1
    assert row(editor, "start_lands", empire="romans")["land"] == "crete"
    assert row(editor, "empires", epoch=1, order=2)["id"] == "atlantis"
    assert GAMES.checker.playable(editor.document.rule_set)
    editor.commands["undo"].trigger()
    assert editor.document.rule_set == before


@pytest.mark.parametrize(("spec", "game"), [(INVENTION, "history"), ("standard", "pax")])
def test_adding_a_variants_own_tables_changes_nothing(tmp_path, spec, game):
    rule_set = rule_sets.open_rules(spec, game)
    export_rules(rule_set, GAMES.checker.schema(game), tmp_path / "tables")
    assert added(rule_set, tmp_path / "tables") == rule_set


def test_a_cards_parts_are_replaced_whole_and_no_others_are_touched(tmp_path):
    old = rule_sets.open_rules(INVENTION)
    taken = where(old, "parts", event="scholars")[0]["id"]
    (tmp_path / "parts.csv").write_text(f"event,id,kind,parameters\nTribute,{taken},points,amount=7\n")
    new = added(old, tmp_path / "parts.csv")
    (part,) = where(new, "parts", event="tribute")
    assert [each["value"] for each in where(new, "part_parameters", part=part["id"])] == ["7"]
    assert where(new, "part_parameters", part=taken) == where(old, "part_parameters", part=taken)


def test_a_wrong_cell_is_named(tmp_path):
    (tmp_path / "empires.csv").write_text(EMPIRES.replace("5,Crete", "5,Creet"))
    with pytest.raises(FaultyTablesError, match=r"empires\.csv, row 2, column start_lands.*Creet"):
        added(rule_sets.standard("history"), tmp_path / "empires.csv")


def test_pax_offers_nothing_that_it_cannot_do(edit):
    commands = edit("pax").commands
    assert "add-workbook" in commands and not {"bring", "print"} & commands.keys()
