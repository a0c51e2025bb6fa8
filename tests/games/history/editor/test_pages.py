from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from tests.editor import ui_driver
from tests.editor.ui_driver import (
    click,
    click_line,
    click_place,
    faults,
    pick,
    retype,
    row,
    rows,
    tick,
    turn_to,
)


def rules_of(editor):
    editor.document.check()
    assert editor.document.errors == []
    return editor.document.definition.load(editor.document.rule_set).rules


def order_of_play(editor, epoch):
    rules = rules_of(editor)
    return [rules.empires[index].id for index in rules.epochs[epoch].majors]


def test_an_empire_is_added_and_placed_on_the_map(editor):
    page = turn_to(editor, "Empires")
    click(page.commands.buttons["Add"])
    QTest.keyClicks(editor.focusWidget(), "Elam")
    assert faults(editor) == ["Elam has no start land."]
    click_place(page.pane, "syrian-desert")
    assert "barren" in editor.faults.remark.text()
    click_place(page.pane, "zagros")
    click_place(page.pane, "red-sea")
    retype(page.form.fields["strength"].widget, "12")
    retype(page.form.fields["order"].widget, "2")
    tick(page.form.fields["capital"].box)
    limits = next(each for link, each in page.lists.items() if link.table == "empire_limits")
    pick(limits.adder.box, "India")
    retype(limits.details["india", "max_armies"].widget, "2")
    click(page.emblem.button)
    ui_driver.click_index(page.emblem.gallery, page.emblem.gallery.model().index(3, 0))
    page.tabs.setCurrentIndex(1)
    retype(page.entry.fields["summary"].widget, "East of Sumer.")
    click_place(page.pane, "zagros")

    rules = rules_of(editor)
    elam, board = rules.empires[-1], rules.board
    assert (elam.id, elam.strength, elam.has_capital) == ("elam", 12, False)
    assert elam.start_lands == (board.lands.index["zagros"],) and elam.caps == {board.areas.index["india"]: 2}
    assert elam.navigates == board.waters.mask(["red-sea"])
    assert order_of_play(editor, 1)[:3] == ["sumeria", "elam", "egypt"]
    entry = row(editor, "encyclopedia", empire="elam")
    assert entry["summary"] == "East of Sumer." and entry["emblem"]
    assert row(editor, "extents", empire="elam")["land"] == "zagros"


def test_a_minor_empire_gets_the_card_that_plays_it(editor):
    page = turn_to(editor, "Empires")
    click_line(page.list, "Assyria")
    pick(page.form.fields["kind"].box, "Minor")
    assert "No card plays the minor empire Assyria." in faults(editor)
    click(page.add_card)
    assert faults(editor) == ["Epoch II has six major empires, so at most 6 can play."]
    pick(page.form.fields["epoch"].box, "Epoch III")
    card = row(editor, "events", name="Assyria")
    assert (card["first_epoch"], card["last_epoch"], card["group"]) == (3, 3, 1)
    assert editor.faults.verdict.text() == "Ready to play, for 2 to 6 players, with 1 warning"


def test_an_empire_is_pasted_into_another_variant_with_all_that_belongs_to_it(edit, qtbot):
    source, target = edit(), edit()
    page = turn_to(source, "Empires")
    click_line(page.list, "Egypt")
    click(page.commands.buttons["Copy"])
    page = turn_to(target, "Empires")
    click_line(page.list, "Egypt")
    click(page.commands.buttons["Delete"])
    ui_driver.answer(qtbot, target, "Delete")
    click(page.commands.buttons["Paste"])
    ui_driver.answer(qtbot, target, "Bring")
    assert order_of_play(target, 1) == order_of_play(source, 1)
    assert ui_driver.summed_up(turn_to(target, "Overview").differences) == []
    click(turn_to(target, "Empires").commands.buttons["Copy"])
    click(page.commands.buttons["Paste"])
    assert (
        order_of_play(target, 1)[-1] == "egypt-2" and len(rows(target, "navigation", empire="egypt-2")) == 2
    )


def test_epochs_are_removed_and_added(editor, qtbot):
    page = turn_to(editor, "Epochs")
    click(page.commands.buttons["Delete"])
    assert "The empire Sumeria goes too." in ui_driver.answer(qtbot, editor, "Delete")
    assert order_of_play(editor, 1)[0] == "assyria"
    click(page.commands.buttons["Duplicate"])
    assert (
        order_of_play(editor, 7)[0] == "assyria-2" and row(editor, "events", id="leader")["last_epoch"] == 7
    )
    click(page.commands.buttons["Add"])
    assert "Epoch VIII has no major empires, too few for even 2 players." in faults(editor)


def test_area_values_are_typed_into_the_grid_and_charted(editor):
    page = turn_to(editor, "Area values")
    ui_driver.type_in_cell(page.view, page.model.index(2, 0), "9")
    assert rules_of(editor).epochs[1].area_values[2] == 9 and page.plot.totals[0] == 13
    ui_driver.type_in_cell(page.view, page.model.index(2, 0), "lots")
    assert "whole number" in editor.faults.remark.text() and page.plot.totals[0] == 13


def test_a_new_card_has_its_effects_form_and_a_live_preview(editor):
    page = turn_to(editor, "Event cards")
    click(page.commands.buttons["Add"])
    QTest.keyClicks(editor.focusWidget(), "Sea Peoples")
    for effect in EFFECTS.values():
        pick(page.effect.box, effect.label)
        editor.document.check()
        assert not editor.document.errors and page.preview.face.accessibleDescription(), effect.name
    pick(page.effect.box, EFFECTS["invasion"].label)
    assert list(page.ready_made.form.fields) == ["armies", "water", "bonus", "prize"]
    retype(page.ready_made.form.fields["armies"].widget, "5")
    pick(page.ready_made.form.fields["water"].box, "Black Sea")
    retype(page.form.fields["copies"].widget, "3")
    rules = rules_of(editor)
    card = rules.cards[-1]
    assert (card.id, card.copies, card.effect.armies) == ("sea-peoples", 3, 5)
    assert (
        page.preview.face.accessibleName() == "Sea Peoples"
        and "Black Sea" in page.preview.face.accessibleDescription()
    )
    assert page.preview.face.accessibleDescription() == card.effect.text(rules)


def test_house_rules_reach_the_engine(editor):
    page = turn_to(editor, "House rules")
    tick(page.free_fleets)
    tick(page.pre_eminence)
    assert rules_of(editor).pre_eminence == (3, 3, 4, 4, 4, 5, 5, 6)
    retype(page.pool, "2, 10 and 7")
    QTest.keyClicks(page.pool, " or so")
    assert "whole numbers" in page.pool_remark.text()
    QTest.keyClick(page.pool, Qt.Key.Key_Return)
    retype(page.deals[2].widget, "2")
    rules = rules_of(editor)
    assert (rules.constants.free_fleets, rules.pre_eminence, rules.groups[1].dealt) == (1, (2, 10, 7), 2)
    assert rules.player_counts() == range(2, 4)
