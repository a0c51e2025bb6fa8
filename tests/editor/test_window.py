import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QSpinBox, QWidget

from hotw_qt.editor.changes.rows import put
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.help.browser import HelpBrowser
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from tests.editor import ui_driver
from tests.editor.ui_driver import click, click_line, faults, retype, row, rows, shortcut, turn_to


def grid_of(editor, table):
    page = turn_to(editor, "All tables")
    click_line(page.list, table)
    return page.grid


def cell(grid, line, column):
    return grid.model.index(line, grid.model.columns.index(column))


def test_a_run_of_typing_is_one_step_of_undo(editor):
    page = turn_to(editor, "Overview")
    retype(page.form.fields["name"].widget, "Bronze Age")
    strength = turn_to(editor, "Constants").fields["army_cost"].widget
    retype(strength, "3")
    assert editor.windowTitle().startswith("Bronze Age") and editor.isWindowModified()
    shortcut(editor, Qt.Key.Key_Z)
    assert (strength.value(), editor.document.rule_set.name) == (1, "Bronze Age")
    shortcut(editor, Qt.Key.Key_Z)
    assert editor.document.rule_set.name == "My variant" and not editor.isWindowModified()
    assert not editor.commands["undo"].isEnabled()
    shortcut(editor, Qt.Key.Key_Y)
    shortcut(editor, Qt.Key.Key_Y)
    assert strength.value() == 3
    assert ui_driver.summed_up(turn_to(editor, "Overview").differences) == [
        "Strength that an army costs: 3, not 1"
    ]


def test_a_constant_goes_back_to_its_standard_value(editor):
    page = turn_to(editor, "Constants")
    retype(page.fields["max_players"].widget, "5")
    assert faults(editor) == [] and editor.faults.verdict.text() == "Ready to play, for 2 to 5 players"
    click(page.resets["max_players"])
    assert not editor.document.is_modified and page.resets["max_players"].isHidden()


def test_search_leads_to_the_field(editor):
    shortcut(editor, Qt.Key.Key_F)
    QTest.keyClicks(editor.search, "sides die")
    QTest.keyClick(editor.search, Qt.Key.Key_Return)
    assert editor.pages.contents.key == "constants"
    assert editor.focusWidget().accessibleName() == "Sides of a die"


def test_a_fault_appears_by_itself_blocks_play_and_leads_to_its_cell(editor, qtbot):
    retype(turn_to(editor, "Constants").fields["start_army_cost"].widget, "5")
    qtbot.waitUntil(editor.faults.list.isVisible)
    assert not editor.play_button.isEnabled()
    click_line(editor.faults.list, "Minoans has too little strength")
    assert editor.pages.show_page("empires").record_id == "minoans"
    assert editor.focusWidget().accessibleName() == "Strength"


def test_a_number_that_is_out_of_range_is_shown_as_it_is_and_can_be_mended(edit):
    editor = edit(put(rule_sets.standard("history"), "constants", {"name": "die_sides"}, value=20))
    click_line(editor.faults.list, "The rule “die sides”")
    spin = editor.focusWidget()
    assert isinstance(spin, QSpinBox) and spin.text() == "20"
    retype(spin, "12")
    assert faults(editor) == []


def test_changing_an_id_keeps_references_whole(editor):
    grid = grid_of(editor, "Empires")
    ui_driver.type_in_cell(grid.view, cell(grid, 0, "id"), "egypt")
    assert "already has the id" in editor.faults.remark.text() and not editor.document.is_modified
    ui_driver.type_in_cell(grid.view, cell(grid, 0, "id"), "ur")
    assert row(editor, "start_lands", empire="ur")["land"] == "lower-tigris"
    assert faults(editor) == []


def test_saving_takes_in_a_cell_that_is_still_being_typed(editor, qtbot):
    grid = grid_of(editor, "Empires")
    ui_driver.click_index(grid.view, cell(grid, 0, "name"))
    QTest.keyClick(grid.view, Qt.Key.Key_F2)
    retype(grid.view.focusWidget(), "Ur")
    shortcut(editor, Qt.Key.Key_S)
    qtbot.waitUntil(lambda: editor.document.path is not None)
    assert rule_sets.open_rules(editor.document.path).tables["empires"][0]["name"] == "Ur"


def test_deleting_lists_what_depends_on_the_thing(editor, qtbot):
    page = turn_to(editor, "All tables")
    click_line(page.list, "Empires")
    retype(page.filter, "hittites")
    ui_driver.click_index(page.grid.view, cell(page.grid, 0, "name"))
    click(page.grid.commands.buttons["Delete"])
    assert ui_driver.answer(qtbot, editor, "Cancel")[0] == "The card Hittites goes too."
    assert not editor.document.is_modified
    click(page.grid.commands.buttons["Delete"])
    ui_driver.answer(qtbot, editor, "Delete")
    assert rows(editor, "empires", id="hittites") == rows(editor, "events", id="hittites") == []


def test_rows_go_to_a_spreadsheet_and_come_back(editor):
    grid = grid_of(editor, "Empires")
    ui_driver.type_in_cell(grid.view, cell(grid, 0, "name"), "=1+1")
    grid.view.setFocus()
    shortcut(editor, Qt.Key.Key_C)
    clipboard = QGuiApplication.clipboard()
    assert clipboard.text().splitlines()[1] == "sumeria\t'=1+1\tmajor\t1\t1\t4\tyes"
    clipboard.setText(clipboard.text().replace("\t4\tyes", "\t9.0\tTRUE"))
    shortcut(editor, Qt.Key.Key_V)
    assert [row(editor, "empires", id="sumeria")[name] for name in ("name", "strength")] == ["=1+1", 9]
    before = editor.document.rule_set
    clipboard.setText("milk\teggs")
    shortcut(editor, Qt.Key.Key_V)
    assert editor.faults.remark.text().startswith("Nothing was pasted") and editor.document.rule_set is before


def test_play_saves_the_variant_and_starts_a_game_with_it(editor, window, qtbot):
    retype(turn_to(editor, "Constants").fields["army_cost"].widget, "2")
    click(editor.play_button)
    dialog = ui_driver.dialog_of(qtbot, window, NewGameDialog)
    assert dialog.rules_picker.currentText() == "My variant"
    click(dialog.start_button)
    qtbot.waitUntil(lambda: window.session is not None, timeout=30_000)
    assert window.session.view.state.rules.constants.army_cost == 2


def test_the_guide_opens_in_help(editor):
    editor.commands["guide"].trigger()
    assert "Making a variant" in editor.findChild(HelpBrowser).reader.toPlainText()


@pytest.mark.parametrize("game", ["history", "pax"])
def test_every_page_fits_a_small_screen_and_shows_names_as_plain_text(edit, game):
    rule_set = rule_sets.standard(game)
    for table in GAMES.checker.schema(game).tables.values():
        for each in rule_set.tables[table.name] if table.display else ():
            each[table.display] = "<b>x {0} & =1+1" + " very long" * 30
    editor = edit(rule_set)
    for line in editor.pages.contents.lines:
        turn_to(editor, line.text)
        assert editor.size().toTuple() == (1280, 700), line.text
    showing = [each for each in editor.findChildren(QLabel) if "<b>x" in each.text()]
    assert showing or game == "pax"  # whose pages have names only in lists and fields
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in showing)
    assert not any("<b>" in each.toolTip() for each in editor.findChildren(QWidget))
