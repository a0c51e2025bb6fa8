from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from hotw_qt.editor.changes.rows import appended, put, with_rows
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import folders, rule_sets
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from hotw_qt.ui.features.new_game.variant_summary import SummaryDialog
from rules_db.diff import differences
from rules_db.references import renamed
from tests.editor.generated_edits import RandomEditor
from tests.editor.ui_driver import click, pick


@pytest.fixture
def standard(standard_rules_at_home):
    return rule_sets.standard("history")


def lines(rule_set):
    game = rule_set.game
    topics = GAMES[game].summariser()(GAMES.checker.schema(game), rule_sets.standard(game), rule_set)
    return [topic.line for topic in topics]


def weakened(rule_set, by, which):
    rows = rule_set.tables["empires"]
    changed = (row | {"strength": max(1, row["strength"] - by)} if which(row) else row for row in rows)
    return with_rows(rule_set, "empires", changed)


@pytest.mark.parametrize(
    ("by", "which", "line"),
    [
        (5, lambda row: row["id"] == "romans", "Epoch III: the Romans are weaker, 25 to 20"),
        (2, lambda row: True, "Every empire has 2 less strength"),
        (-1, lambda row: row["kind"] == "major", "Every major empire has 1 more strength"),
        (2, lambda row: row["id"] != "egypt", "Every empire but Egypt has 2 less strength"),
        (1, lambda row: row["epoch"] == 2, "Epoch II: every empire has 1 less strength"),
    ],
)
def test_changes_of_strength_are_told_by_their_pattern(standard, by, which, line):
    assert lines(weakened(standard, by, which)) == [line]


def test_a_new_empire_is_one_line_with_all_that_it_has(standard):
    empire = standard.tables["empires"][0] | {"id": "atlantis", "name": "Atlantis", "order": 8}
    variant = appended(standard, "empires", empire)
    variant = appended(variant, "start_lands", {"empire": "atlantis", "land": "albion"})
    assert lines(variant) == ["Epoch I: a new empire, Atlantis, of strength 4"]


def test_another_id_does_not_make_a_new_thing(standard):
    variant = renamed(standard, GAMES.checker.schema("history"), "lands", "albion", "england")
    assert lines(variant) == ["New ids, which players never see: Albion"]


def test_invented_cards_are_named_first_and_are_new_even_under_an_old_name(standard):
    cards = {row["id"]: row for row in standard.tables["events"]}
    starters = [cards["famine"] | {"id": f"famine-{n}", "name": f"Famine {n}"} for n in range(6)]
    invented = cards.pop("volcano") | {"id": "volcano-2", "effect": "parts"}
    cards["leader"] = cards["leader"] | {"effect": "parts"}
    variant = with_rows(standard, "events", [*cards.values(), *starters, invented])
    topics = GAMES["history"].summariser()(GAMES.checker.schema("history"), standard, variant)
    assert [topic.brief for topic in topics] == [
        "A new card: Volcano",
        "6 other new cards",
        "A card works differently: Leader",
        "One card is left out",
    ]


def test_a_map_that_is_drawn_afresh_is_one_line(standard):
    shapes = (row | {"outline": "POLYGON ((0 0, 9 0, 9 9, 0 0))"} for row in standard.tables["shapes"])
    (line,) = lines(with_rows(standard, "shapes", shapes))
    assert line.startswith(f"A new map of {len(standard.tables['lands'])} lands")


def test_paxs_constants_go_by_their_labels(standard_rules_at_home):
    variant = put(rule_sets.standard("pax"), "constants", {"name": "die_sides"}, value=8)
    assert lines(variant) == ["Sides of a die: 8, not 6"]


@pytest.mark.parametrize("game", ["history", "pax"])
def test_no_edit_goes_untold_even_if_it_breaks_the_rules(standard_rules_at_home, game):
    editor = RandomEditor(game, seed=3)
    old = editor.operations.standard
    for _ in range(20):
        new = editor.edited(old)
        topics = editor.operations.summary(old, new)
        assert bool(topics) == bool(differences(old, new, editor.schema))
        assert all(topic.line and all(topic.details) for topic in topics)
        old = new


def test_new_game_sums_up_a_variant_and_opens_its_details(standard, qtbot):
    few = put(
        put(standard, "constants", {"name": "max_players"}, value=3), "empires", {"id": "egypt"}, name="<b>"
    )
    rule_sets.save_rules(replace(few, name="Few"), folders.variants_folder() / "few.hotwrules")
    dialog = NewGameDialog(None, GAMES, "history")
    qtbot.addWidget(dialog)
    dialog.show()
    count = dialog.plan.count
    assert not dialog.summary.isVisible() and count > 3

    pick(dialog.rules_picker, "Few")
    assert "Egypt is now called <b>" in dialog.summary.text.text() and dialog.plan.count == 3
    pick(dialog.rules_picker, "Age of Invention")
    assert "14 new cards" in dialog.summary.text.text() and dialog.plan.count == count

    click(dialog.summary.details)
    view = dialog.findChild(SummaryDialog).view
    view.activateWindow()
    qtbot.waitUntil(view.hasFocus)
    assert "pays for a monument" not in view.toPlainText()
    qtbot.keyClick(view, Qt.Key.Key_Tab)
    for is_open in (True, False):
        qtbot.keyClick(view, Qt.Key.Key_Return)
        assert ("pays for a monument" in view.toPlainText()) == is_open
