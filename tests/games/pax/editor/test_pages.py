from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QColorDialog

from hotw_qt.games.catalogue import GAMES
from tests.editor import ui_driver
from tests.editor.generated_edits import RandomEditor
from tests.editor.ui_driver import click, click_line, faults, pick, retype, row, turn_to
from tests.games.pax.engine.generated_variants import shortened
from tests.games.pax.engine.random_play import play_random_game


def rules_of(editor):
    assert faults(editor) == []
    return editor.document.definition.load(editor.document.rule_set).rules


def test_a_new_event_gets_an_effect_and_a_roll(edit):
    editor = edit("pax")
    page = turn_to(editor, "Events")
    fields = page.form.fields
    click(page.commands.buttons["Add"])
    QTest.keyClicks(editor.focusWidget(), "Naval Scare")
    assert fields["amount"].widget.isHidden()
    pick(fields["effect"].box, "Least spending on fleets")
    assert "The event Naval Scare needs its power." in faults(editor)
    pick(fields["power_id"].box, "France")
    retype(fields["amount"].widget, "25")
    retype(fields["tension"].widget, "3")
    click(page.rolls[6, 6])
    assert page.text.text() == "European tension rises by 3.\nFrance must spend £25 on fleets this turn."
    assert page.chance.text() == "It has 1 of the 36 rolls."
    rules = rules_of(editor)
    assert rules.event_rolls[6, 6] == "naval-scare" and rules.events["naval-scare"].amount == 25


def test_a_power_s_colour_is_chosen_with_a_double_click(edit):
    editor = edit("pax")
    view = turn_to(editor, "Powers").grids.currentWidget().view
    cell = view.visualRect(view.model().index(0, 0)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    dialog = view.findChild(QColorDialog)
    dialog.setCurrentColor(QColor("#00a0a0"))
    dialog.accept()
    assert rules_of(editor).liveries.colour("great-britain") == "#00a0a0"


def test_the_roll_of_a_deleted_event_is_given_to_another(edit, qtbot):
    editor = edit("pax")
    page = turn_to(editor, "Events")
    click(page.commands.buttons["Delete"])
    assert "The event roll 1, 1 goes too." in ui_driver.answer(qtbot, editor, "Delete")
    turn_to(editor, "Overview")
    assert faults(editor) == ["The roll 1, 1 is missing from the event rolls."]
    click_line(editor.faults.list, "The roll")
    click_line(page.list, "Protests in China")
    click(page.rolls[1, 1])
    assert rules_of(editor).event_rolls[1, 1] == "chinese-protests"


def test_units_constants_and_areas_are_edited(edit):
    editor = edit("pax")
    retype(turn_to(editor, "Units").form.fields["cost"].widget, "4")
    retype(turn_to(editor, "Constants").fields["canal_cost"].widget, "45")
    page = turn_to(editor, "Map")
    pick(page.finder.box, "Egypt")
    retype(page.panels["areas"].form.fields["economic_value"].widget, "11")
    rules = rules_of(editor)
    assert (rules.constants.canal_cost, rules.areas["egypt"].value) == (45, 11)
    assert row(editor, "unit_types", name="Regiment")["cost"] == 4


def test_a_variant_made_by_random_edits_can_be_played():
    editor = RandomEditor("pax", seed=1)
    shortened(editor.operations.standard, turns=1)
    assert play_random_game(GAMES.checker.playable(editor.variant(30)), seed=1).is_over
