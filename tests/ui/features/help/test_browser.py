import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices

from hotw_qt.storage import folders
from hotw_qt.ui.features.help.browser import HelpBrowser
from hotw_qt.ui.features.help.manual import Manual, blocks, fragments
from hotw_qt.ui.features.help.opening import open_help
from hotw_qt.ui.features.help.typesetting import selection
from hotw_qt.ui.theme.theme import THEME

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(scope="module")
def manual(loop):
    return Manual(folders.MANUAL)


@pytest.fixture
def browser(window):
    window.action("help").trigger()
    return window.findChild(HelpBrowser)


def top_paragraph(browser):
    reader = browser.reader
    return reader.document().findBlockByNumber(reader.spot.block).text()


def click_link(qtbot, reader, words):
    block, link = next(
        (block, each)
        for block in blocks(reader.document())
        for each in fragments(block)
        if each.text() == words and each.charFormat().anchorHref()
    )
    cursor = selection(block, link.position() - block.position() + 1, 0)
    reader.setTextCursor(cursor)
    reader.ensureCursorVisible()
    qtbot.mouseClick(reader.viewport(), LEFT, pos=reader.cursorRect(cursor).center() + QPoint(2, 0))


def test_the_contents_open_every_page_of_docs_manual(browser, qtbot):
    contents = browser.contents
    assert set(contents.items) == {path.name for path in folders.MANUAL.glob("*.md")}
    for name, item in contents.items.items():
        contents.scrollTo(item.index())
        qtbot.mouseClick(contents.viewport(), LEFT, pos=contents.visualRect(item.index()).center())
        first_line = (folders.MANUAL / name).read_text(encoding="utf-8").splitlines()[0]
        assert first_line == f"# {top_paragraph(browser)}"


def test_every_link_within_the_manual_works_in_the_game(manual):
    links = [(page.name, link) for page in manual.pages.values() for link, _ in page.links]
    inward = [(name, link) for name, link in links if "/" not in link]
    assert len(inward) > 30
    assert [(name, link) for name, link in inward if manual.follow(link, name) is None] == []


def test_links_and_rule_numbers_are_followed_and_retraced(browser, qtbot):
    click_link(qtbot, browser.reader, "The full rules")
    click_link(qtbot, browser.reader, "H10.17")
    assert top_paragraph(browser).startswith("H10.17 Pirates")
    for _ in range(2):
        qtbot.mouseClick(browser.back, LEFT)
    assert browser.reader.page == "README.md" and not browser.back.isEnabled()
    qtbot.mouseClick(browser.forward, LEFT)
    assert browser.reader.page == "history-rules.md"


def test_a_web_link_goes_to_the_desktop(window, qtbot, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    reader = open_help(window, "credits.md").reader
    click_link(qtbot, reader, "Natural Earth")
    assert opened == [QUrl("https://www.naturalearthdata.com/")] and reader.page == "credits.md"


def test_the_index_leads_to_a_term(browser, qtbot):
    browser.tabs.setCurrentWidget(browser.index)
    qtbot.keyClicks(browser.index.box, "siege")
    qtbot.keyClick(browser.index.box, Qt.Key.Key_Return)
    assert top_paragraph(browser) == "Siegecraft"
    assert "Does" not in [line.text for line in browser.manual.index()]  # the heading of a column


def test_a_search_goes_to_the_passage_and_marks_its_words(window, qtbot):
    window.action("help-search").trigger()
    browser = window.findChild(HelpBrowser)
    qtbot.keyClicks(browser.search.box, "BARBARIAN army")
    qtbot.keyClick(browser.search.box, Qt.Key.Key_Return)
    assert top_paragraph(browser).startswith("H10.12 Barbarians")
    marked = {mark.cursor.selectedText().lower() for mark in browser.reader.extraSelections()}
    assert marked == {"barbarian", "army"}
    qtbot.keyClicks(browser.search.box, " zeppelin")
    assert browser.search.nothing.isVisible()


@pytest.mark.parametrize(
    ("query", "page", "snippet"),
    [
        ("h7.3", "history-rules.md", "H7.3 A fort adds 1"),
        ('  "Vikings"? may  ', "history-rules.md", "Vikings may build"),
        ("advisor’s review closing", "advisor.md", "closing screen"),
    ],
)
def test_a_query_is_read_as_people_type_it(manual, query, page, snippet):
    assert any(line.spot.page == page and snippet in line.detail for line in manual.search(query)[:2])


def test_a_search_for_the_keyboard_finds_the_games_keys(manual):
    assert "how-to-play.md" in [line.spot.page for line in manual.search("keyboard")[:3]]


@pytest.mark.parametrize("query", ["", "  ", "?", "(?<", "\\q", "<b>x", "玩家"])
def test_a_query_is_only_text(manual, query):
    assert manual.search(query) == []


@pytest.mark.parametrize(
    ("command", "page"),
    [("help-rules", "history-rules.md"), ("support", "support.md"), ("credits", "credits.md")],
)
def test_a_menu_item_turns_the_open_window_to_its_page(window, browser, command, page):
    window.action(command).trigger()
    assert window.findChildren(HelpBrowser) == [browser] and browser.reader.page == page


def test_a_change_of_theme_keeps_the_place(window):
    browser = open_help(window, "history-rules.md#7-combat")
    try:
        THEME.set("dark")
        assert top_paragraph(browser) == "7. Combat"
    finally:
        THEME.set(THEME.default)


def test_a_missing_manual_gets_a_message(window, monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "MANUAL", tmp_path)
    window.action("help").trigger()
    window.action("tip").trigger()
    assert "The manual is missing" in window.stage.banners["help"].text and not window.stage.panels
