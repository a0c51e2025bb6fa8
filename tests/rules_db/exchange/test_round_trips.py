import codecs
import csv
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hotw_qt.storage.folders import RESOURCES
from rules_db import limits
from rules_db.exchange.cells import guarded, unguarded
from rules_db.exchange.exporting import export_rules
from rules_db.exchange.importing import Spreadsheets
from rules_db.rows import RuleSetError
from tests.rules_db.edits import added, changed, with_rows

AWKWARD_NAMES = [
    *("=1+1", "+x", "-x", "@SUM(A1)", "'=1+1", "'Abbasids", "'", " padded ", "' x '", "\t=1", "<b>x"),
    *('a, "b"; c', "007", "4.0", "TRUE", "#N/A", "_x0041_", "_x005F_", "玩家 José", "a\u2028b"),
    *("c\u00a0d", "e\u0301", "1-Mar", "'#REF!", "50%", "None", "_x0041\x7e", "Total"),
]


@pytest.fixture(scope="module")
def awkward(standard):
    rows = standard.tables["empires"]
    named = [row | {"name": name} for row, name in zip(rows, AWKWARD_NAMES, strict=False)]
    variant = with_rows(standard, "empires", named + rows[len(named) :])
    points = ", ".join(f"{step / 4} {step % 7}.125" for step in range(9000))
    variant = changed(variant, "shapes", "river-nile", outline=f"LINESTRING ({points})")
    variant = changed(variant, "shapes", "crete", anchor_x=0.1 + 0.2, anchor_y=1.125)
    variant = changed(variant, "encyclopedia", "romans", history='One.\n\n"Two", three.\n', leader=None)
    variant = added(variant, "pre_eminence", position=1, points=3)
    return replace(variant, name="=Mine", description="First\nsecond")


@pytest.mark.parametrize("name", ["tables", "tables.xlsx"])
def test_export_then_import_loses_nothing(awkward, schema, tmp_path, name):
    export_rules(awkward, schema, tmp_path / name)
    imported = Spreadsheets(tmp_path / name).imported(schema, inherited={})
    assert imported.rule_set == awkward
    assert imported.notes == []


@pytest.mark.parametrize("name", ["tables", "tables.xlsx"])
def test_any_character_and_length_that_the_check_allows_comes_back(standard, schema, tmp_path, name):
    longest = limits.PROSE_CHARACTERS
    variant = changed(standard, "empires", "romans", name="Rome\uffff\ufffe")
    variant = changed(
        variant,
        "encyclopedia",
        "romans",
        history=("_x0041_" * longest)[:longest],
        summary="😀" * longest,
        leader_history=" " + "\uffff" * (longest - 1),
    )
    far = [f"{number}".ljust(limits.NAME_CHARACTERS, "x") for number in range(90)]
    lands = [standard.tables["lands"][0] | {"id": land, "name": land} for land in far]
    variant = with_rows(variant, "lands", standard.tables["lands"] + lands)
    starts = [{"empire": "romans", "land": land} for land in far]
    variant = with_rows(variant, "start_lands", standard.tables["start_lands"] + starts)
    variant = replace(
        variant, name="a\rb", description="".join(map(chr, range(0x300))) + "\r\n_x000D\r" * 2000
    )
    export_rules(variant, schema, tmp_path / name)
    assert Spreadsheets(tmp_path / name).imported(schema, inherited={}).rule_set == variant


def test_every_csv_file_begins_with_a_byte_order_mark(standard, schema, tmp_path):
    export_rules(standard, schema, tmp_path)
    assert {path.read_bytes()[:3] for path in tmp_path.glob("*.csv")} == {codecs.BOM_UTF8}


def test_no_csv_cell_would_run_or_overflow_in_a_spreadsheet(awkward, schema, tmp_path):
    export_rules(awkward, schema, tmp_path)
    for name in ("about", "empires", "shapes"):
        with (tmp_path / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            cells = [cell for row in csv.reader(file) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@")) or len(cell) > 32_767]


def test_a_workbook_holds_names_as_text(awkward, schema, tmp_path):
    export_rules(awkward, schema, tmp_path / "mine.xlsx")
    names = openpyxl.load_workbook(tmp_path / "mine.xlsx")["empires"]["B"]
    assert {cell.data_type for cell in names} == {"s"}
    assert names[1].value == "=1+1"


def test_exported_files_are_laid_out_as_the_standard_tables(standard, schema, tmp_path):
    export_rules(standard, schema, tmp_path)
    for path in (RESOURCES / "history" / "tables").glob("*.csv"):
        exported = (tmp_path / path.name).read_text(encoding="utf-8-sig")
        assert list(csv.reader(exported.splitlines())) == list(
            csv.reader(path.read_text("utf-8-sig").splitlines())
        )


def test_rows_that_no_sheet_could_hold_stop_the_export(standard, schema, tmp_path):
    with pytest.raises(RuleSetError, match="“atlanteans”, which does not exist"):
        export_rules(
            added(standard, "start_lands", empire="atlanteans", land="crete"), schema, tmp_path / "out"
        )
    assert not (tmp_path / "out").exists()


@given(st.lists(st.text("'= a-\t\u200b\u00a0\u0301\r#1%", max_size=6), min_size=20), st.booleans())
@example(["' '", "''", "'= '", " '", "'' ="], True)
def test_guarding_text_can_always_be_undone(texts, formulas):
    assert [unguarded(guarded(text, formulas=formulas)) for text in texts] == texts
