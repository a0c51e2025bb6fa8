import pytest

from hotw_qt.editor.changes.rows import put
from hotw_qt.storage import rule_sets
from tests.editor.ui_driver import answer, choose_file, dialog_of, pick, row, summed_up
from tests.rules_db.exchange.sheets import table


def renamed(game):
    table = "empires" if game == "history" else "events"
    rule_set = rule_sets.standard(game)
    return put(rule_set, table, {"id": rule_set.tables[table][0]["id"]}, name="=1+1")


def test_a_workbook_is_exported_and_imported_from_the_menu(edit, windows, qtbot, tmp_path):
    editor = edit(renamed("history"))
    editor.commands["export-workbook"].trigger()
    choose_file(qtbot, editor, tmp_path / "book")
    qtbot.waitUntil((tmp_path / "book.xlsx").exists, timeout=30_000)
    editor.commands["import-workbook"].trigger()
    choose_file(qtbot, editor, tmp_path / "book.xlsx")
    qtbot.waitUntil(lambda: len(windows.editors) == 2, timeout=30_000)
    assert windows.editors[1].document.rule_set == editor.document.rule_set


def test_the_tables_of_one_game_are_imported_while_the_other_is_edited(
    edit, window, windows, qtbot, tmp_path
):
    pax, history = edit(renamed("pax")), edit("history")
    pax.commands["export-folder"].trigger()
    choose_file(qtbot, pax, tmp_path)
    qtbot.waitUntil((tmp_path / "My variant").exists, timeout=30_000)
    history.commands["import-folder"].trigger()
    choose_file(qtbot, history, tmp_path)  # the folder that was chosen, not the one that was made in it
    qtbot.waitUntil(lambda: len(windows.editors) == 3, timeout=30_000)
    assert windows.editors[2].document.rule_set == pax.document.rule_set


def test_a_failed_import_names_the_cell_and_opens_nothing(window, windows, qtbot, tmp_path):
    (path := tmp_path / "empire_limits.csv").write_text("empire;area;max_armies\nRomans;chinna;1\n")
    window.action("import-workbook").trigger()
    choose_file(qtbot, window, path)
    (problem,) = answer(qtbot, window, "Close")
    assert all(word in problem for word in ("empire_limits.csv", "row 2", "area", "“chinna”", "“china”"))
    assert windows.editors == []


def test_several_folders_of_tables_are_named_and_faults_are_counted_apart_from_notes(
    window, windows, qtbot, tmp_path
):
    (tmp_path / "shopping.csv").write_text("milk")
    for name in ("One", "Two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "empire_limits.csv").write_bytes(b"empire;area;max_armies\nRomans;caf\xe9;1\n")
    window.action("import-folder").trigger()
    choose_file(qtbot, window, tmp_path)
    question = dialog_of(qtbot, window)
    assert "“One”, “Two”" in question.text.text() and not question.encodings.isVisible()
    answer(qtbot, window, "Close")

    window.action("import-folder").trigger()
    choose_file(qtbot, window, tmp_path / "One")
    assert "1 fault and 1 note." in dialog_of(qtbot, window).text.text()
    assert [line.startswith("• Note: ") for line in answer(qtbot, window, "Close")] == [True, False]


@pytest.mark.parametrize(
    ("name", "encoding", "words", "at_first"),
    [
        ("Шумер", "cp1251", "Cyrillic (Windows-1251)", "row 2, column name reads “Øóìåð”"),
        ("シュメール", "cp932", "Japanese (Shift JIS)", "Choose its encoding"),
    ],
)
def test_garbled_tables_are_read_again_in_a_chosen_encoding(
    window, windows, qtbot, tmp_path, name, encoding, words, at_first
):
    (path := tmp_path / "empires.csv").write_bytes(table("empires").replace("Sumeria", name).encode(encoding))
    window.action("import-workbook").trigger()
    choose_file(qtbot, window, path)
    question = dialog_of(qtbot, window)
    assert at_first in question.text.text() + question.listing.toPlainText()
    pick(question.encodings, words)
    assert f"“{name}”" in answer(qtbot, window, "Import")[0]
    qtbot.waitUntil(lambda: len(windows.editors) == 1, timeout=30_000)
    assert row(windows.editors[0], "empires", id="sumeria")["name"] == name


@pytest.mark.parametrize("game", ["history", "pax"])
def test_a_shared_file_can_be_compared_with(edit, qtbot, tmp_path, game):
    editor = edit(renamed(game))
    editor.commands["share"].trigger()
    choose_file(qtbot, editor, tmp_path / "gift")
    qtbot.waitUntil((tmp_path / "gift.hotwrules").exists, timeout=30_000)
    overview = editor.pages.show_page("overview")
    assert "now called =1+1" in summed_up(overview.differences)[0]
    editor.commands["compare"].trigger()
    choose_file(qtbot, editor, tmp_path / "gift.hotwrules")
    qtbot.waitUntil(lambda: summed_up(overview.differences) == [], timeout=30_000)
