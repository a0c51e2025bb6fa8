"""A dot in a name does not begin a suffix."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox

from hotw_qt.editor import library
from hotw_qt.storage import rule_sets
from tests.editor.ui_driver import answer, choose_file, click, dialog_of
from tests.rules_db.exchange.sheets import table

NAME = "Game vs. computer 25.12"
FILES = pytest.mark.parametrize(
    ("command", "suffix"), [("share", ".hotwrules"), ("export-workbook", ".xlsx")]
)


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "out").mkdir()
    return made


@FILES
def test_a_typed_name_gets_its_suffix(editor, qtbot, folder, command, suffix):
    editor.commands[command].trigger()
    choose_file(qtbot, editor, folder / NAME)
    qtbot.waitUntil(lambda: any(folder.iterdir()), timeout=30_000)
    assert [path.name for path in folder.iterdir()] == [NAME + suffix]


@FILES
def test_the_file_that_has_the_whole_name_is_not_replaced_unasked(editor, qtbot, folder, command, suffix):
    (theirs := folder / (NAME + suffix)).write_bytes(b"precious")
    editor.commands[command].trigger()
    choose_file(qtbot, editor, folder / NAME)
    click(dialog_of(qtbot, editor, QMessageBox).button(QMessageBox.StandardButton.No))
    qtbot.wait(10)
    assert list(folder.iterdir()) == [theirs] and theirs.read_bytes() == b"precious"


def test_variants_whose_names_differ_after_a_dot_have_files_of_their_own():
    names = ["Rome v1.1", "Rome v1.2", "Rome v1.2", "Rome.xlsx"]
    for name in names:
        library.save(replace(rule_sets.standard("history"), name=name))
    assert sorted(each.name for each in library.variants("history") if each.is_own) == names


def test_an_imported_folder_gives_the_variant_its_whole_name(window, windows, qtbot, folder):
    (tables := folder / NAME).mkdir()
    (tables / "empires.csv").write_text(table("empires").replace("Sumeria", "Ur"), "utf-8")
    window.action("import-folder").trigger()
    choose_file(qtbot, window, tables)
    answer(qtbot, window, "Import")
    qtbot.waitUntil(lambda: bool(windows.editors), timeout=30_000)
    assert windows.editors[0].document.rule_set.name == NAME
