"""Whatever the editor shows can be typed into a table. Each test copies the words off real pages."""

import csv
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox

from hotw_qt.editor.changes import clipboard
from hotw_qt.editor.widgets.fields import options_for
from hotw_qt.editor.widgets.grid_model import GridModel
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.engine.rules import Rules
from rules_db.diff import differences
from rules_db.exchange.cells import typed_cell
from tests.editor.ui_driver import turn_to

ACROSS, DOWN, ROLE = Qt.Orientation.Horizontal, Qt.Orientation.Vertical, Qt.ItemDataRole


@pytest.fixture
def imported(tmp_path):
    def import_(game, sheets):
        (folder := tmp_path / "typed").mkdir()
        for title, rows in sheets.items():
            with (folder / f"{title}.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
        return GAMES.checker.import_rules(folder, "Typed", game).rule_set

    return import_


def shown_cell(index):
    if (ticked := index.data(ROLE.CheckStateRole)) is not None:
        return "x" if Qt.CheckState(ticked) == Qt.CheckState.Checked else ""
    whole = index.data(ROLE.EditRole)
    return whole if isinstance(whole, str) and len(whole) > 100 else index.data()  # a long one is cut short


def shown_grid(model):
    columns = range(model.columnCount())
    rows = ([shown_cell(model.index(row, column)) for column in columns] for row in range(model.rowCount()))
    return [[model.headerData(column, ACROSS) for column in columns], *rows]


def cards_of(rule_set):
    return [replace(card, script=card.script.parts) for card in Rules(rule_set).cards]


def shown_field(field):
    widget = field.widget
    if isinstance(widget, QCheckBox):
        return "yes" if widget.isChecked() else "no"
    return widget.currentText() if isinstance(widget, QComboBox) else widget.text()


@pytest.mark.parametrize("game", ["history", "pax"])
def test_every_grid_of_all_tables(edit, imported, game):
    document = edit(game).document
    sheets = {}
    for table in document.schema.tables.values():
        model = GridModel(document, table.name, (), document)
        model.refresh()
        sheets[table.label] = shown_grid(model)
    assert imported(game, sheets).tables == document.rule_set.tables


@pytest.mark.parametrize("game", ["history", "pax"])
def test_every_choice_of_every_list(edit, game):
    document = edit(game).document
    schema, tables = document.schema, document.rule_set.tables
    columns = {
        column
        for table in schema.tables.values()
        for name in table.columns
        for column in schema.declarations(tables, table.name, name)
        if column.choices
    }
    offered = [(column, *option) for column in columns for option in options_for(document, column)]
    assert len(offered) > 50
    assert [text for column, value, text in offered if typed_cell(text, column) != value] == []


@pytest.mark.parametrize("game", ["history", "pax"])
def test_the_constants_page(edit, imported, game):
    editor = edit(game)
    fields = turn_to(editor, "Constants").fields.values()
    rows = [(field.widget.accessibleName(), shown_field(field)) for field in fields]
    variant = imported(game, {"Constants": [("Constant", "Value"), *rows]})
    assert len(rows) > 20 and differences(editor.document.rule_set, variant, editor.document.schema) == []


def test_the_form_of_every_card(editor, imported):
    page, rows = turn_to(editor, "Event cards"), []
    for index in range(len(editor.document.rows("events"))):
        page.choose(index)
        fields = (page.form.fields | page.when.fields).values()
        terms = {field.widget.accessibleName(): shown_field(field) for field in fields}
        effect, parameters = page.effect, page.ready_made.form.fields.values()
        settings = " ".join(f"{field.widget.accessibleName()}={shown_field(field)}" for field in parameters)
        rows.append(terms | {"Effect": shown_field(effect), "Card parameters": settings})
    variant = imported("history", {"Event cards": [rows[0], *(row.values() for row in rows)]})
    assert cards_of(variant) == cards_of(editor.document.rule_set)


def test_the_area_values_years_and_house_rules(editor, imported):
    model = turn_to(editor, "Area values").model
    header, *values = shown_grid(model)
    years = ["3000 BC", "1400 BC", "450 BC", "AD 300", "AD 750", "AD 1300", "AD 1550", "AD 1914"]
    sheets = {
        "Area values": [
            ["", *header],
            *([model.headerData(at, DOWN), *row] for at, row in enumerate(values)),
        ],
        "Epochs": [("Epoch", "From year", "To year"), *zip(header, years, years[1:], strict=False)],
        "Constants": [("Constant", "Value"), (turn_to(editor, "House rules").free_fleets.text(), "No")],
    }
    assert imported("history", sheets).tables == editor.document.rule_set.tables


def test_the_same_words_can_be_pasted(editor):
    document = editor.document
    text = "levy\tLevy\tRevolts\t1\tII\tEpoch VII\tWhile it builds\tFree units\n"
    card = clipboard.pasted(document.operations, document.rule_set, "events", text).tables["events"][-1]
    assert list(card.values()) == ["levy", "Levy", 3, 1, 2, 7, "during", "grant"]
