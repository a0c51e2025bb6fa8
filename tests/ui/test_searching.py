"""Every search box ignores the same differences between letters."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolBar, QWidget

from hotw_qt.games.history.ui.encyclopedia_entries import Entry
from hotw_qt.ui.features.help.manual import Manual, Spot, word_patterns
from hotw_qt.ui.features.help.reader import Reader
from hotw_qt.ui.features.log.model import LogModel
from hotw_qt.ui.widgets.finder import Finder
from hotw_qt.ui.widgets.reports.model import SheetModel
from hotw_qt.ui.widgets.reports.sheet import Sheet
from hotw_qt.ui.window.game_screen import Message
from rules_db.wording import folded_text
from tests.toy_game import toy_match

pytestmark = pytest.mark.usefixtures("loop")

SPELLINGS = pytest.mark.parametrize(
    ("typed", "name"),
    [("MISIR", "Mısır"), ("ılker", "İlker"), ("lodz", "Łódź"), ("GROSS", "Groß"), ("cafés", "Cafes")],
)


@SPELLINGS
def test_the_finder_offers_a_name_and_goes_to_it(qtbot, typed, name):
    gone = []
    qtbot.addWidget(holder := QWidget())
    qtbot.addWidget(finder := Finder("Find", {name: lambda: gone.append(name), "Crete": list}, holder))
    finder.completer().setCompletionPrefix(typed)
    assert (finder.completer().completionCount(), finder.completer().currentCompletion()) == (1, name)
    finder.setText(typed)
    qtbot.keyClick(finder, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: gone == [name])


def test_the_finder_shrinks_in_a_narrow_toolbar(qtbot):
    qtbot.addWidget(holder := QWidget())
    toolbar = QToolBar(holder)
    toolbar.addWidget(finder := Finder("Find", {}, holder))
    holder.show()
    toolbar.resize(400, 40)
    assert finder.width() == 180
    toolbar.resize(120, 40)
    assert finder.isVisible() and 90 <= finder.width() < 120


@SPELLINGS
def test_the_editor_and_the_encyclopedia(typed, name):
    assert folded_text(typed) == folded_text(name)
    assert replace(Entry(*[""] * 9), name=name).is_named(typed)


@SPELLINGS
def test_a_table(typed, name):
    model = SheetModel()
    model.show_sheet(Sheet(["Name"], [[name], ["Crete"]]))
    model.search(typed)
    assert [row[0].value for row in model.rows] == [name]


@SPELLINGS
def test_the_log(typed, name):
    lines = [Message(name, "move"), Message("Crete", "move")]
    model = LogModel(SimpleNamespace(messages=lambda entry, view: lines))
    model.show_view(toy_match().view(None))
    model.set_filter((), typed)
    assert model.rows == lines[:1]


@SPELLINGS
def test_the_manual_marks_the_word_as_it_is_written(qtbot, tmp_path, typed, name):
    (tmp_path / "page.md").write_text(f"# Page\n\nStraße… and {name} too.", "utf-8")
    qtbot.addWidget(reader := Reader(manual := Manual(tmp_path)))
    assert [name in line.detail for line in manual.search(typed)] == [True]
    reader.go_to(Spot("page.md"))
    reader.mark_words(word_patterns(typed))
    assert [mark.cursor.selectedText() for mark in reader.extraSelections()] == [name]
