from dataclasses import replace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from hotw_qt.editor import library
from hotw_qt.editor.changes.rows import put
from hotw_qt.editor.drafts import Draft
from hotw_qt.editor.widgets.form import show_and_focus
from hotw_qt.storage import rule_sets
from tests.editor.ui_driver import choose_file, click, click_line, dialog_of, turn_to

ROOM = QSize(910, 430)  # 1366×768 at 150%, less a title bar and a task bar


def shrunk(window):
    window.resize(ROOM)
    QApplication.processEvents()
    return window.size()


def out_of_reach(window):
    """The buttons that no scrolling brings into view."""

    def is_reachable(button):
        show_and_focus(button)
        return button.visibleRegion().contains(button.rect().center())

    buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
    assert buttons
    return [each.accessibleName() or each.text() for each in buttons if not is_reachable(each)]


@pytest.mark.parametrize("game", ["history", "pax"])
def test_every_page_can_be_used_above_the_list_of_faults(edit, game):
    editor = edit(put(rule_sets.standard(game), "constants", {"name": "die_sides"}, value=999))
    for line in editor.pages.contents.lines:
        assert shrunk(editor) == ROOM
        turn_to(editor, line.text)
        assert shrunk(editor) == ROOM and editor.faults.list.isVisible()
        assert out_of_reach(editor) == [], line.text
        assert editor.pages.currentWidget().horizontalScrollBar().maximum() == 0, line.text
    assert editor.search.isVisible() and editor.play_button.isVisible()


def test_the_tools_of_the_map_have_their_words_where_there_is_room(editor):
    split = turn_to(editor, "Map").buttons["Split"]
    styles = [split.toolButtonStyle()]
    for size in (ROOM * 0.75, editor.size()):
        editor.resize(size)
        QApplication.processEvents()
        styles.append(split.toolButtonStyle())
    words, icon = Qt.ToolButtonStyle.ToolButtonTextBesideIcon, Qt.ToolButtonStyle.ToolButtonIconOnly
    assert styles == [words, icon, words]


def test_the_library_fits_with_all_that_it_can_show(windows):
    variant = put(rule_sets.standard("history"), "constants", {"name": "army_cost"}, value=2)
    variant = replace(variant, name="Long name " * 39, description="Long story. " * 500)
    draft = Draft()
    draft.write(variant, library.save(variant))
    draft.release()
    dialog = windows.show_library("history")
    assert dialog.width() <= dialog.screen().availableSize().width()
    click_line(dialog.list, "Long name")
    assert shrunk(dialog) == ROOM and dialog.notice.isVisible() and dialog.differences.isVisible()
    assert out_of_reach(dialog) == []


@pytest.mark.parametrize("command", ["check", "save-as", "import-workbook"])
def test_a_question_opens_no_larger_than_the_room(edit, qtbot, tmp_path, command):
    rule_set = rule_sets.standard("history")
    editor = edit(replace(rule_set, tables=rule_set.tables | {"lands": []}))
    editor.commands[command].trigger()
    if command == "import-workbook":
        (path := tmp_path / "empire_limits.csv").write_text("empire;area;max_armies\n" + "no;such;1\n" * 99)
        choose_file(qtbot, editor, path)
    question = dialog_of(qtbot, editor)
    assert question.size().boundedTo(ROOM) == question.size() and out_of_reach(question) == []
    click(list(question.buttons.values())[-1])
