import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.editor.ui_driver import click_index, click_line, retype, row, shortcut, tick, turn_to


@pytest.fixture
def overview(editor):
    return turn_to(editor, "Overview").form.fields


def test_saving_ends_a_run_of_typing(editor, overview, qtbot):
    retype(overview["name"].widget, "Bronze")
    shortcut(editor, Qt.Key.Key_S)
    qtbot.waitUntil(lambda: not editor.isWindowModified())
    QTest.keyClicks(overview["name"].widget, " Age")
    assert editor.isWindowModified()
    shortcut(editor, Qt.Key.Key_Z)
    assert editor.document.rule_set.name == "Bronze" and not editor.isWindowModified()
    shortcut(editor, Qt.Key.Key_Z)
    assert editor.document.rule_set.name == "My variant" and editor.isWindowModified()


def test_undoing_ends_a_run_of_typing(editor, overview):
    retype(overview["name"].widget, "Bronze")
    retype(overview["description"].widget, "Short")
    shortcut(editor, Qt.Key.Key_Z)
    retype(overview["name"].widget, "Iron")
    shortcut(editor, Qt.Key.Key_Z)
    assert editor.document.rule_set.name == "Bronze"


def test_typing_that_ends_where_it_began_leaves_nothing_to_undo(editor, overview):
    retype(overview["name"].widget, "My variant")
    assert not editor.commands["undo"].isEnabled() and not editor.isWindowModified()


def test_a_change_that_is_made_and_unmade_needs_no_saving(editor):
    capital = turn_to(editor, "Empires").form.fields["capital"].box
    modified = []
    for step in [lambda: tick(capital)] * 2 + [editor.commands["undo"].trigger] * 2:
        step()
        modified.append(editor.isWindowModified())
    assert modified == [True, False, True, False]


def test_the_menu_names_the_step_in_full(editor):
    editor.document.set_cell("empires", 0, "name", "Ur")
    editor.document.edit("rename Ur &\nUruk", lambda rules: editor.document.operations.standard)
    assert editor.commands["undo"].text() == "&Undo rename Ur && Uruk"
    editor.commands["undo"].trigger()
    assert editor.commands["undo"].text() == "&Undo change the name of the empire Sumeria"
    assert editor.commands["redo"].text() == "&Redo rename Ur && Uruk"
    assert editor.faults.remark.text() == "Undone: rename Ur & Uruk."


def test_undo_takes_back_a_cell_that_is_still_being_typed(editor, overview):
    retype(overview["name"].widget, "Bronze")
    page = turn_to(editor, "All tables")
    click_line(page.list, "Empires")
    click_index(page.grid.view, page.grid.model.index(0, 1))
    QTest.keyClick(page.grid.view, Qt.Key.Key_F2)
    retype(page.grid.view.focusWidget(), "Ur")
    shortcut(editor, Qt.Key.Key_Z)
    assert (editor.document.rule_set.name, row(editor, "empires", id="sumeria")["name"]) == (
        "Bronze",
        "Sumeria",
    )
