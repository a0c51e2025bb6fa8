import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextDocument

from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.ui.features.encyclopedia.opening import open_encyclopedia
from hotw_qt.games.history.ui.features.encyclopedia.plate import EXTENT_TINT
from hotw_qt.games.history.ui.features.encyclopedia.window import Encyclopedia
from hotw_qt.storage import rule_sets
from hotw_qt.ui.theme.emblems import DEFAULT, emblem
from tests.core.invariants import new_match

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def book(window):
    window.action("encyclopedia").trigger()
    return window.findChild(Encyclopedia)


@pytest.fixture
def variant():
    return rule_sets.standard("history")


def open_in_game(window, rule_set, empire):
    window.start(new_match(DEFINITION, rule_set, 2, seed=1), autosave=False)
    return open_encyclopedia(window.context, empire)


def row_of(rule_set, table, **cells):
    return next(row for row in rule_set.tables[table] if cells.items() <= row.items())


def test_it_opens_with_no_game_and_lists_every_empire_under_its_epoch(book):
    assert book.isVisible()
    assert book.history_page.name.text() == "Sumeria"
    assert book.contents.list.model().rowCount() == 56 + 7
    assert book.contents.listed()[6:9] == ["aryans", "hittites", "assyria"]


def test_a_click_shows_the_entry_its_leader_and_its_extent(book, qtbot):
    names = book.contents.list
    qtbot.mouseClick(names.viewport(), LEFT, pos=names.visualRect(names.model().index(2, 0)).center())
    assert (book.history_page.name.text(), book.map_page.leader.text()) == ("Egypt", "Hatshepsut")
    assert book.map_page.plate.accessibleName() == "Map of Nile Delta, Nubia, Palestine and Levant"
    picture = book.map_page.plate.grab().toImage()
    middle = [picture.pixelColor(x, picture.height() // 2) for x in range(picture.width())]
    assert QColor(EXTENT_TINT) in middle


def test_the_arrow_keys_step_over_an_epochs_heading(book, qtbot):
    book.turn_to("hittites")
    qtbot.keyClick(book.contents.list, Qt.Key.Key_Down)
    assert book.empire == "assyria"


def test_the_pages_turn_both_ways_and_go_round(book, qtbot):
    qtbot.mouseClick(book.previous, LEFT)
    assert book.empire == "japan"
    qtbot.mouseClick(book.next, LEFT)
    qtbot.mouseClick(book.next, LEFT)
    assert book.empire == "egypt"


def test_a_search_prefers_the_empire_of_that_name_and_keeps_the_place_when_cleared(book, qtbot):
    qtbot.keyClicks(book.contents.search, "mongols")
    assert book.empire == "mongols"
    assert "ming" in book.contents.listed() and "egypt" not in book.contents.listed()
    qtbot.keyClick(book.contents.search, Qt.Key.Key_Return)
    book.contents.search.clear()
    assert book.isVisible()
    assert book.contents.list.currentIndex().data() == "Mongols"


def test_a_search_that_finds_nothing_says_so(book, qtbot):
    qtbot.keyClicks(book.contents.search, "zzz")
    assert book.contents.tally.text() == "Nothing found"
    assert not book.next.isEnabled()


def test_a_dock_turns_the_open_book_to_an_empire_that_a_search_had_hidden(window, book, qtbot):
    qtbot.keyClicks(book.contents.search, "hannibal")
    assert open_encyclopedia(window.context, "incas-aztecs") is book
    assert book.history_page.name.text() == "Incas & Aztecs"
    assert open_encyclopedia(window.context, "atlantis").empire == "incas-aztecs"


def test_it_closes_with_the_main_window(window, book):
    window.close()
    assert not book.isVisible()


def test_a_variants_own_entries_replace_the_standard_ones_and_stay_plain_text(window, book, variant):
    text = "<b>x</b> & <img src='y'>"
    row_of(variant, "empires", id="egypt")["name"] = text
    row_of(variant, "encyclopedia", empire="egypt").update(history="A" + text, leader=text, summary=text)
    opened = open_in_game(window, variant, "egypt")
    assert not book.isVisible()
    for label in (opened.history_page.name, opened.history_page.summary, opened.map_page.leader):
        assert (label.text(), label.textFormat()) == (text, Qt.TextFormat.PlainText)
    history = QTextDocument()
    history.setHtml(opened.history_page.history.text())
    assert history.toPlainText().strip() == "A" + text


def test_an_empire_with_no_entry_has_the_default_emblem_and_its_homeland(window, variant):
    for table in ("encyclopedia", "extents"):
        variant.tables[table].clear()
    opened = open_in_game(window, variant, "romans")
    shown = opened.history_page.emblem.pixmap()
    assert shown.toImage() == emblem(DEFAULT, round(shown.deviceIndependentSize().width())).toImage()
    assert opened.history_page.summary.text() == "Its history has yet to be written."
    assert opened.map_page.plate.accessibleName() == "Map of Southern Apennines"
