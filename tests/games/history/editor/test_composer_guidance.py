"""The editor says plainly what a card does, and keeps out of the way while it is put together."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hotw_qt.core.parameters import parameters_of
from hotw_qt.editor.changes.rows import put, with_cells
from hotw_qt.games.history.editor.part_rows import parts_of
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.parts.control import Or
from hotw_qt.games.history.engine.parts.places import WHERE
from hotw_qt.storage import rule_sets
from tests.editor.ui_driver import click, click_line, faults, pick, retype, turn_to
from tests.games.history.editor.test_composer import add_part, add_setting, card_page, new_card, text_of


def add(page, kind):
    return add_part(page, PARTS[kind].label)


def parameter(kind, name):
    return next(each for each in parameters_of(PARTS[kind]) if each.name == name)


def new_ability(editor, empire):
    empires = turn_to(editor, "Empires")
    click_line(empires.list, empire)
    click(empires.new_ability)
    return editor.pages.built["cards"]


def test_the_overview_tells_each_card_once_and_by_its_text(editor):
    page = card_page(editor, "Leader")
    retype(page.form.fields["copies"].widget, "4")
    add(new_card(editor, "Silk Road"), "points")
    retype(page.preview.flavour.widget, "Bales of silk.")
    silk = text_of(page)
    new_ability(editor, "Romans")
    QTest.keyClicks(editor.focusWidget(), "Legions")
    add(page, "points")
    assert [(topic.line, *topic.details) for topic in turn_to(editor, "Overview").differences.topics] == [
        ("The Romans have an ability: Legions", f"Romans, Legions: “{text_of(page)}”"),
        ("A new card: Silk Road", f"Silk Road (1 copy in Combat Modifiers, for Epochs I–VII): “{silk}”"),
        ("Leader: now 4 copies, was 3 copies",),
    ]


def test_the_overview_tells_of_a_broken_card(edit):
    cells = {"name": None, "effect": "lost", "timing": None, "copies": None, "first_epoch": None, "group": 99}
    broken = with_cells(rule_sets.standard("history"), "events", 0, **cells)
    (topic,) = turn_to(edit(broken), "Overview").differences.topics
    assert "It is not finished. Before: “" in topic.details[0]


def test_a_title_is_the_first_match_and_enter_takes_it(editor):
    page = new_card(editor, "Flood")
    menu = page.parts.menu
    click(page.parts.add)
    for kind in PARTS.values():
        menu.filter.setText(kind.label)
        assert menu.list.key == menu.list.lines[1].key == kind.name
    retype(menu.filter, " ".join(Or.label.split()[:2]))
    QTest.keyClick(menu.filter, Qt.Key.Key_Return)
    assert [part.kind for part in parts_of(editor.document.rule_set, "flood")] == [Or.name]


def test_the_list_of_faults_opens_only_for_what_the_page_does_not_show(editor, qtbot):
    height = turn_to(editor, "Event cards").height()
    page = new_card(editor, "Flood")
    assert faults(editor) and page.preview.problems.isVisible() and not editor.faults.list.isVisible()
    qtbot.wait(10)
    assert page.height() == height
    turn_to(editor, "Overview")
    assert editor.faults.list.isVisible()
    turn_to(editor, "Event cards")
    click(editor.faults.opener)
    assert editor.faults.list.isVisible()
    add(page, "points")
    assert (
        faults(editor) == [] and not editor.faults.list.isVisible() and not editor.faults.opener.isVisible()
    )
    editor.document.edit("break", lambda rules: put(rules, "constants", {"name": "die_sides"}, value=999))
    assert faults(editor) and editor.faults.list.isVisible()


@pytest.mark.parametrize(
    ("before", "whose"), [(["pay", "pay"], "rival"), (["pay", "pay", "pick-player"], "picked")]
)
def test_a_new_field_is_in_sight_and_brings_no_fault(editor, qtbot, before, whose):
    page = new_card(editor, "Holy War")
    for kind in (*before, "attack-bonus"):
        form = add(page, kind)
    qtbot.wait(50)
    add_setting(form, WHERE, parameter("attack-bonus", "owner").label)
    assert (
        parts_of(editor.document.rule_set, "holy-war")[-1].values["owner"] == whose and faults(editor) == []
    )
    qtbot.wait(50)
    box = form.fields["owner"].widget
    qtbot.waitUntil(lambda: box.visibleRegion().boundingRect() == box.rect())


def test_what_is_counted_comes_before_its_places(editor):
    form = add(new_card(editor, "Silk Road"), "points")
    box = form.fields["per"].box
    per = parameter("points", "per")
    pick(box, dict(per.words)["land"])
    add_setting(form, WHERE, parameter("points", "area").label)
    assert list(form.fields)[-2:] == ["per", "area"]


def test_a_new_ability_is_in_sight_and_has_no_terms_of_dealing(editor, qtbot):
    page = new_ability(editor, "Romans")
    lines, fields = page.list, page.form.fields | page.when.fields
    qtbot.wait(50)
    qtbot.waitUntil(lambda: lines.viewport().rect().contains(lines.visualRect(lines.currentIndex()).center()))
    assert editor.focusWidget().selectedText() == "New ability"
    assert [name for name, each in fields.items() if each.widget.isVisible()] == ["name", "timing"]
    click(page.deal_too)
    assert all(each.widget.isVisible() for each in fields.values()) and not page.deal_too.isVisible()


def test_a_part_is_found_by_a_players_own_word_for_it(editor):
    menu = card_page(editor, "Leader").parts.menu
    for words in ("destroy armies", "kill", "Destroy", "kill army"):
        menu.filter.setText(words)
        assert menu.list.key == "remove-armies"
