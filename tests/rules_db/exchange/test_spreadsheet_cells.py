"""What spreadsheets do to cells: merging, hiding, and turning them into errors, dates and the like."""

import datetime

import pytest
from openpyxl.cell.cell import ERROR_CODES

from rules_db.exchange.importing import FaultyTablesError
from rules_db.rows import RuleSetError
from tests.rules_db.edits import row_of
from tests.rules_db.exchange.sheets import book_of, noted, table


def test_a_merged_value_fills_its_range(load_book, standard):
    book = book_of("areas", "empires", "lands")
    for name, cells in (
        ("areas", "D2:F2"),
        ("areas", "D3:H3"),
        ("areas", "E4:I5"),
        ("empires", "C2:C8"),
        ("lands", "E2:E3"),
    ):
        book[name].merge_cells(cells)
    assert load_book(book).rule_set.tables == standard.tables


def test_a_header_may_be_merged_both_ways(load_book, standard):
    book = book_of("areas")
    sheet = book["areas"]
    sheet.insert_rows(1, 2)
    sheet["A1"], sheet["A2"], sheet["B2"], sheet["C2"] = "My areas", "id", "name", "Epoch"
    for epoch in range(1, 8):
        sheet.cell(3, 2 + epoch, epoch)
    for cells in ("A1:I1", "A2:A3", "B2:B3", "C2:I2"):
        sheet.merge_cells(cells)
    assert load_book(book).rule_set.tables == standard.tables


def test_a_column_or_a_row_may_be_two_cells_thick(load_book, standard):
    book = book_of("event_groups")
    sheet = book["event_groups"]
    for cells in ("B1:C1", "B2:D2", "A10:A11", "B10:B11"):
        sheet.merge_cells(cells)
    assert load_book(book).rule_set.tables == standard.tables
    sheet["C3"] = "Another name"
    with pytest.raises(FaultyTablesError, match=r"row 3, column 3: .*“Combat Modifiers” and “Another name”"):
        load_book(book)


def test_a_value_under_a_merged_cell_is_noted(load_book):
    book = book_of("areas")
    book["areas"].merged_cells.add("C2:D2")  # as LibreOffice merges, keeping what is covered
    imported = load_book(book)
    assert row_of(imported.rule_set, "area_values", "middle-east", 2)["value"] == 2
    assert noted(imported, "row 2, column D", "“3” is covered")


def test_a_vast_merged_range_is_refused(load_book):
    book = book_of("epochs")
    book["epochs"].merged_cells.add("A8:XFD1048576")
    with pytest.raises(RuleSetError, match="past the limit"):
        load_book(book)


def test_what_is_hidden_is_read_and_noted(load_book, standard):
    book = book_of("epochs", "areas")
    book["areas"].sheet_state = "hidden"
    book["epochs"].row_dimensions[3].hidden = book["epochs"].column_dimensions["B"].hidden = True
    imported = load_book(book)
    assert imported.rule_set.tables == standard.tables
    assert noted(imported, "sheet areas is hidden") and noted(imported, "sheet epochs", "row 3, column B")


ODD_VALUES = [
    *((code, "error value") for code in ERROR_CODES),
    ("=A1&B1", "no saved result"),
    (datetime.date(2024, 3, 1), "date"),
    (datetime.time(12, 30), "time"),
    (datetime.timedelta(hours=30), "time"),
    (True, "yes or no"),
    (0.5, "percentage"),
]


def test_no_odd_cell_becomes_a_name(load_book):
    book = book_of("empires")
    for row, (value, _) in enumerate(ODD_VALUES, 2):
        cell = book["empires"].cell(row, 2, value)
        cell.number_format = "0%" if value == 0.5 else cell.number_format
    with pytest.raises(FaultyTablesError) as refusal:
        load_book(book)
    for row, ((_, said), problem) in enumerate(zip(ODD_VALUES, refusal.value.problems, strict=True), 2):
        assert f"sheet empires, row {row}, column name" in problem and said in problem


@pytest.mark.parametrize(
    ("name", "cell", "value", "number_format", "place"),
    [
        ("empires", "F2", 4, "0%", "row 2, column strength: “400%”"),
        ("empires", "F2", 4, "d-mmm", "row 2, column strength: “1900-01-04”"),
        ("empires", "F2", True, "General", "row 2, column strength: .*“TRUE”"),
        ("empires", "G2", "#N/A", "General", "row 2, column start_lands: “#N/A”"),
        ("areas", "C2", "=1+1", "General", "row 2, column epoch_1: “=1\\+1”"),
        ("encyclopedia", "C2", "#REF!", "General", "row 2, column summary: “#REF!”"),
        ("about", "C2", "#NAME?", "General", "row 2, column name: “#NAME\\?”"),
    ],
)
def test_an_odd_cell_is_named_in_any_column(load_book, name, cell, value, number_format, place):
    book = book_of(*{name, "epochs"})
    book[name][cell] = value
    book[name][cell].number_format = number_format
    with pytest.raises(FaultyTablesError, match=f"sheet {name}, {place}"):
        load_book(book)


def test_a_multiplier_may_be_a_percentage_and_a_flag_a_truth_value(load_book, standards):
    book = book_of("events", "powers", game="pax")
    book["events"]["F4"], book["powers"]["E2"] = 0.5, True
    book["events"]["F4"].number_format = "0%"
    imported = load_book(book, "pax")
    assert imported.rule_set.tables == standards["pax"].tables
    assert noted(imported, "row 4, column office_multiplier: “50%” was read as 0.5")


@pytest.mark.parametrize(
    "text",
    ["#REF!", "#N/A", "#SPILL!", "#ССЫЛКА!", "Err:502", "#####", "=B3", "2024-03-01", "1-Mar", "12:30"],
)
def test_what_a_spreadsheet_spoilt_in_csv_is_a_fault_unless_marked_as_text(load, text):
    with pytest.raises(FaultyTablesError, match=r"event_groups\.csv, row 4, column name"):
        load(event_groups=table("event_groups").replace("Revolts", text))
    marked = load(event_groups=table("event_groups").replace("Revolts", f"'{text}")).rule_set
    assert row_of(marked, "event_groups", 3)["name"] == text


@pytest.mark.parametrize("text", ["TRUE", "50%"])
def test_a_name_in_csv_that_may_be_meant_is_kept_with_a_note(load, text):
    imported = load(event_groups=table("event_groups").replace("Revolts", text))
    assert row_of(imported.rule_set, "event_groups", 3)["name"] == text
    assert noted(imported, "row 4, column name", text)
