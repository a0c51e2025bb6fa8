from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLabel

from hotw_qt.editor import library
from hotw_qt.editor.changes.rows import put
from hotw_qt.editor.drafts import Draft, abandoned_drafts, drafts_folder
from hotw_qt.storage import folders, rule_sets
from tests.editor.ui_driver import answer, click, click_line, retype, shortcut, summed_up, texts, turn_to

SHIPPED = [
    "With the game",
    "Standard",
    "Age of Calamity",
    "Age of Invention",
    "Ancient World",
    "2001 Edition",
    "Lean Empires",
    "Mediterranean",
]


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    copy, left = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton
    window.dropEvent(QDropEvent(QPointF(), copy, data, left, Qt.KeyboardModifier.NoModifier))


def own_files():
    return sorted(path.name for path in folders.variants_folder().glob("*"))


def test_variants_are_duplicated_renamed_and_deleted(window, windows, qtbot):
    window.action("rules-editor").trigger()
    dialog = windows.library
    assert texts(dialog.list) == SHIPPED
    click_line(dialog.list, "Lean Empires")
    assert not dialog.buttons["Delete…"].isEnabled() and not dialog.buttons["Rename…"].isEnabled()
    assert "A free fleet in each water that an empire sails" in summed_up(dialog.differences)
    click(dialog.buttons["Duplicate…"])
    answer(qtbot, dialog, "Duplicate", "Mine")
    click(dialog.buttons["Rename…"])
    answer(qtbot, dialog, "Rename", "<b>x: a/b")
    assert texts(dialog.list) == [*SHIPPED, "Your variants", "<b>x: a/b"]
    assert own_files() == ["b x a b.hotwrules"] and dialog.chosen.open().tables["pre_eminence"]
    click(dialog.buttons["Delete…"])
    answer(qtbot, dialog, "Delete")
    assert texts(dialog.list) == SHIPPED and own_files() == []


def test_a_new_variant_opens_for_editing_and_cannot_be_deleted_meanwhile(windows, qtbot):
    dialog = windows.show_library("pax")
    click(dialog.buttons["New variant…"])
    answer(qtbot, dialog, "Create", "Short peace")
    qtbot.waitUntil(lambda: bool(windows.editors))
    assert (windows.editors[0].document.rule_set.game, own_files()) == ("pax", ["Short peace.hotwrules"])
    click_line(windows.show_library("pax").list, "Short peace")
    click(dialog.buttons["Delete…"])
    assert "is open in the editor" in answer(qtbot, dialog, "Close")[0]


def test_editing_a_variant_that_comes_with_the_game_makes_a_copy(windows, qtbot):
    path = rule_sets.variant_files("history")[0]
    before = path.read_bytes()
    editor = windows.open_file(path)
    retype(turn_to(editor, "Constants").fields["army_cost"].widget, "2")
    shortcut(editor, Qt.Key.Key_S)
    qtbot.waitUntil(lambda: not editor.isWindowModified())
    assert own_files() == ["Age of Calamity copy.hotwrules"] and path.read_bytes() == before


@pytest.mark.parametrize(("name", "stem"), [("CON", "CON variant"), ("../..", "Variant"), ("玩家?", "玩家")])
def test_a_file_name_suits_every_system(name, stem):
    assert library.file_stem(name) == stem


def test_a_dropped_variant_opens_once_and_can_be_kept(window, windows, qtbot, tmp_path):
    path = tmp_path / "Gift.HOTWRULES"
    rule_sets.save_rules(replace(rule_sets.standard("history"), name="A gift"), path)
    drop(window, path)
    (editor,) = windows.editors
    drop(editor, path)
    assert windows.editors == [editor]
    click(editor.pages.show_page("overview").keep)
    qtbot.waitUntil(lambda: own_files() == ["A gift.hotwrules"])


def test_a_file_that_is_no_variant_is_refused_by_name(window, windows, tmp_path):
    (path := tmp_path / "letter.hotwrules").write_text("Dear Ada")
    drop(window, path)
    assert "letter.hotwrules is not a rule set." in [each.text() for each in window.findChildren(QLabel)]
    assert windows.editors == []


def test_unsaved_work_is_kept_by_itself_and_closing_asks(editor, windows, qtbot):
    retype(turn_to(editor, "Constants").fields["army_cost"].widget, "2")
    qtbot.waitUntil(lambda: any(drafts_folder().glob("*.hotwrules")), timeout=30_000)
    assert abandoned_drafts() == []  # its editor is still open
    editor.close()
    answer(qtbot, editor, "Cancel")
    editor.close()
    answer(qtbot, editor, "Discard")
    qtbot.waitUntil(lambda: not windows.editors)
    assert list(drafts_folder().iterdir()) == own_files() == []


def test_work_left_by_a_crash_is_offered_and_saves_to_its_own_file(window, windows, qtbot):
    saved = replace(rule_sets.standard("history"), name="Mine")
    path, draft = library.save(saved), Draft()
    draft.write(unsaved := put(saved, "empires", {"id": "romans"}, strength=None), path)
    draft.release()
    window.launch()
    qtbot.waitUntil(lambda: any("has been kept" in each.text() for each in window.findChildren(QLabel)))
    click(windows.show_library().buttons["Recover"])
    qtbot.waitUntil(lambda: bool(windows.editors))
    assert windows.editors[0].isWindowModified()
    shortcut(windows.editors[0], Qt.Key.Key_S)
    qtbot.waitUntil(lambda: not windows.editors[0].isWindowModified())
    assert rule_sets.open_rules(path) == unsaved and abandoned_drafts() == []


def test_a_failed_save_says_so_and_keeps_the_work(editor, qtbot):
    retype(turn_to(editor, "Constants").fields["army_cost"].widget, "2")
    folders.variants_folder().write_text("a file where the folder should be")
    shortcut(editor, Qt.Key.Key_S)
    qtbot.waitUntil(lambda: editor.faults.remark.text().startswith("Not saved."))
    assert editor.isWindowModified()
    folders.variants_folder().unlink()


def test_exit_closes_the_editors_too_unless_their_question_is_cancelled(editor, window, windows, qtbot):
    editor.document.edit("rename", lambda rule_set: replace(rule_set, name="Mine"))
    window.action("exit").trigger()
    answer(qtbot, editor, "Cancel")
    assert window.isVisible() and editor.isVisible()
    window.action("exit").trigger()
    answer(qtbot, editor, "Save")
    qtbot.waitUntil(lambda: not window.isVisible())
    assert windows.editors == [] and own_files() == ["Mine.hotwrules"]
