from dataclasses import replace

import pytest

from hotw_qt.editor import library
from hotw_qt.storage import rule_sets
from tests.editor.ui_driver import answer, click, dialog_of


def variant(name, description):
    return replace(rule_sets.standard("history"), name=name, description=description)


def own():
    return sorted((each.name, each.description) for each in library.variants("history") if each.is_own)


@pytest.fixture
def old():
    return library.save(variant("Mine", "old"))


def test_a_first_save_under_a_taken_name_can_be_cancelled_or_keep_both(old, windows, qtbot, tmp_path):
    rule_sets.save_rules(variant("MINE", "new"), gift := tmp_path / "gift.hotwrules")
    editor = windows.open_file(gift)
    for choice in ("Cancel", "Keep both"):
        assert own() == [("Mine", "old")] and editor.document.path == gift
        click(editor.pages.show_page("overview").keep)
        assert "“MINE 2”" in answer(qtbot, editor, choice)[0]
    assert own() == [("MINE 2", "new"), ("Mine", "old")] and editor.windowTitle().startswith("MINE 2")


def test_a_namesake_is_replaced_unless_it_has_unsaved_work(old, windows, qtbot):
    first, second = windows.open_file(old), windows.edit(rule_sets.standard("history"))
    assert second.pos() != first.pos() and not second.isMaximized()
    assert second.screen().availableGeometry().contains(second.geometry().topLeft())
    second.document.edit("change", lambda _: variant("Mine", "new"))
    first.document.edit("change", lambda _: variant("Mine", "unsaved"))
    second.commands["save"].trigger()
    assert list(dialog_of(qtbot, second).buttons) == ["Keep both", "Cancel"]
    answer(qtbot, second, "Cancel")
    first.document.undo()
    second.commands["save"].trigger()
    answer(qtbot, second, "Replace")
    assert own() == [("Mine", "new")] and windows.editors == [second] and second.document.path == old


def test_the_library_gives_no_two_variants_one_name(old, windows, qtbot):
    dialog = windows.show_library("history")
    for verb, name in (("Duplicate", "Mine"), ("Rename", "Lean Empires")):
        click(dialog.buttons[f"{verb}…"])
        answer(qtbot, dialog, verb, name)
        answer(qtbot, dialog, "Keep both")
        assert dialog.chosen.name == f"{name} 2"
    assert [name for name, _ in own()] == ["Lean Empires 2", "Mine"]
