import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hotw_qt.editor.changes.rows import appended, find, put, where
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.bringing.plan import Bringing, Clash, Wishes
from hotw_qt.games.history.editor.operations import HistoryOperations
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.cards.of_empires import ability_text
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from tests.editor.ui_driver import answer, click_line, dialog_of, pick, row, rows, shortcut, turn_to


@pytest.fixture
def operations():
    return HistoryOperations(GAMES.checker.schema("history"))


def shipped(stem):
    return rule_sets.open_rules(RESOURCES / "history" / "variants" / f"{stem}.hotwrules")


def everything(rule_set):
    return [(table, each["id"]) for table in ("events", "empires") for each in rule_set.tables[table]]


@pytest.mark.parametrize("stem", ["age-of-invention", "edition-2001"])
def test_a_whole_variant_arrives_reading_as_it_did_and_a_second_time_changes_nothing(operations, stem):
    source, wishes = shipped(stem), Wishes(Clash.REPLACE)
    result = Bringing(operations, operations.standard, source, everything(source), wishes).rule_set
    was, now = (
        Rules(source),
        Rules(result).with_settings({each["name"]: each["value"] for each in source.tables["settings"]}),
    )
    assert {(card.name, card.text(was)) for card in was.cards} <= {
        (card.name, card.text(now)) for card in now.cards
    }
    assert {(each.name, each.strength, ability_text(was, each)) for each in was.empires} <= {
        (each.name, each.strength, ability_text(now, each)) for each in now.empires
    }
    assert Bringing(operations, result, source, everything(source), Wishes()).rule_set == result


@pytest.mark.parametrize(
    ("clash", "strengths"),
    [
        (Clash.KEEP_BOTH, {"Romans": 25, "Romans 2": 9}),
        (Clash.REPLACE, {"Romans": 9}),
        (Clash.KEEP_MINE, {"Romans": 25}),
    ],
)
def test_a_namesake_that_differs_is_settled_as_asked(operations, clash, strengths):
    source = put(operations.standard, "empires", {"id": "romans"}, strength=9)
    plan = Bringing(operations, operations.standard, source, [("empires", "romans")], Wishes(clash))
    empires = GAMES.checker.playable(plan.rule_set).tables["empires"]
    assert {each["name"]: each["strength"] for each in empires if "Romans" in each["name"]} == strengths


def test_a_card_brings_its_minor_empire_into_the_last_epoch_there_is(operations):
    plan = Bringing(
        operations, shipped("ancient-world"), operations.standard, [("events", "japan")], Wishes()
    )
    assert where(GAMES.checker.playable(plan.rule_set), "empires", id="japan")[0]["epoch"] == 4
    assert (
        plan.lines[0]
        == "Adds the minor empire Japan, moved to Epoch IV, which is the last here, for the card Japan."
    )


def test_what_needs_a_lacking_land_stays_behind_until_it_has_a_stand_in(operations):
    source = operations.standard
    target = operations.delete(source, "empires", find(source, "empires", id="japan"))
    target = operations.delete(target, "lands", find(target, "lands", id="honshu"))
    plan = Bringing(operations, target, source, [("empires", "japan")], Wishes())
    assert (plan.rule_set, plan.lines) == (
        target,
        ["Stays behind: the minor empire Japan, which needs Honshu."],
    )
    wishes = Wishes(stand_ins=dict.fromkeys(plan.places.lacking, "crete"))
    result = Bringing(operations, target, source, [("empires", "japan")], wishes).rule_set
    assert where(result, "start_lands", empire="japan", land="crete") and where(result, "events", id="japan")


def test_a_picture_with_the_id_of_another_gets_its_own(operations):
    def pictured(image):
        rule_set = appended(operations.standard, "pictures", {"id": "own-dog", "image": image})
        return put(rule_set, "encyclopedia", {"empire": "romans"}, emblem="own-dog")

    result = Bringing(
        operations, pictured("AAAA"), pictured("BBBB"), [("empires", "romans")], Wishes()
    ).rule_set
    (entry,) = where(result, "encyclopedia", empire="romans-2")
    assert where(result, "pictures", id=entry["emblem"], image="BBBB") and len(result.tables["pictures"]) == 2


def test_the_dialog_says_what_will_come_and_one_undo_takes_it_back(editor, qtbot):
    before = editor.document.rule_set
    editor.commands["bring"].trigger()
    question = dialog_of(qtbot, editor)
    assert not question.buttons["Bring"].isEnabled()
    pick(question.sources, "Age of Invention")
    question.tree.things["events", "tribute"].setCheckState(0, Qt.CheckState.Checked)
    qtbot.waitUntil(question.buttons["Bring"].isEnabled)
    assert question.listing.toPlainText().startswith("• Warning afterwards: The group Statecraft has")
    pick(question.group, "Revolts")
    question.settled_plan()
    assert question.listing.toPlainText() == "• Adds the card Tribute."
    answer(qtbot, editor, "Bring")
    assert rows(editor, "parts", event="tribute") and row(editor, "events", id="tribute")["group"] == 3
    editor.commands["undo"].trigger()
    assert editor.document.rule_set == before


def test_many_cards_are_duplicated_and_deleted_together(editor, qtbot):
    page, before = turn_to(editor, "Event cards"), editor.document.rule_set
    click_line(page.list, "Leader")
    QTest.keyClick(page.list, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    shortcut(editor, Qt.Key.Key_D)
    assert len(rows(editor, "events")) == len(before.tables["events"]) + 2
    assert editor.document.history.undoText() == "duplicate 2 cards"
    QTest.keyClick(page.list, Qt.Key.Key_Delete)
    answer(qtbot, editor, "Delete")
    assert editor.document.rule_set == before


def test_a_card_that_draws_from_a_lacking_group_brings_its_cards(operations):
    chosen = [("events", "scholars"), ("empires", "assyria")]
    plan = Bringing(operations, operations.standard, shipped("age-of-invention"), chosen, Wishes())
    assert "Adds the card Stirrups, for the card Scholars." in plan.lines
    assert plan.lines[-1] == "Here already, and just the same: Assyria."


def test_a_card_or_an_empire_can_be_read_before_it_is_brought(editor, qtbot):
    editor.commands["bring"].trigger()
    question = dialog_of(qtbot, editor)
    pick(question.sources, "Age of Invention")
    for thing, phrases in (
        (("events", "tribute"), ["Tribute · Epoch", "The leader loses"]),
        (
            ("empires", "romans"),
            ["strength 25", "Starts in Southern Ap", "with a capital", "Navigation", "★"],
        ),
    ):
        question.tree.setCurrentItem(question.tree.things[thing])
        assert [each for each in phrases if each not in question.reading.toPlainText()] == []
    pick(question.sources, "Ancient World")
    assert question.reading.toPlainText() == ""
    question.reject()
