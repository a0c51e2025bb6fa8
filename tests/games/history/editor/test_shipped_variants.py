from pathlib import Path

import pytest

import make_variants
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.editor.operations import HistoryOperations
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from tests.editor.ui_driver import pick
from tests.games.history.editor.generated_variants import play_with_computers


def shipped(stem):
    return rule_sets.open_rules(make_variants.FOLDER / f"{stem}.hotwrules")


@pytest.mark.parametrize("stem", make_variants.RECIPES)
def test_each_is_what_its_recipe_makes_and_plays_without_a_fault(stem):
    variant, operations = shipped(stem), HistoryOperations(GAMES.checker.schema("history"))
    assert variant == make_variants.RECIPES[stem](operations), "run make_variants.py"
    assert GAMES.checker.faults(variant) == []
    assert DEFINITION.load(variant).player_counts() == range(2, 8)
    assert play_with_computers(variant, 5, ("fair", "random")).is_over


def test_new_game_offers_them_by_name(window):
    dialog = NewGameDialog(window, GAMES, "history")
    dialog.show()
    for name in ("Age of Calamity", "Ancient World", "Lean Empires"):
        pick(dialog.rules_picker, name)
        assert dialog.rules.rule_set.name == name and dialog.start_button.isEnabled()


def test_ancient_world_ends_with_the_fourth_epoch():
    assert DEFINITION.load(shipped("ancient-world")).rules.last_epoch == 4


def test_age_of_calamity_has_new_cards():
    def effects(rule_set):
        return {card.effect for card in DEFINITION.load(rule_set).rules.cards}

    assert len(effects(shipped("age-of-calamity")) - effects(rule_sets.standard("history"))) >= 5


def test_lean_empires_follows_the_2001_edition():
    rules = DEFINITION.load(shipped("lean-empires")).rules
    strengths = (
        " ".join(str(rules.empires[index].strength) for index in epoch.majors)
        for epoch in rules.epochs.values()
    )
    assert list(strengths) == [
        "4 5 3 4 4 3 5",
        "8 6 6 7 7 7 12",
        "8 14 9 11 5 20 9",
        "8 10 14 11 10 15 5",
        "9 7 8 7 9 12 18",
        "9 8 4 14 8 12 10",
        "10 11 6 11 16 9 10",
    ]
    assert rules.constants.free_fleets and rules.pre_eminence == (3, 3, 4, 4, 4, 5, 5, 6)


def test_the_manual_lists_every_variant():
    page = (Path(__file__).parents[4] / "docs" / "manual" / "history-variants.md").read_text("utf-8")
    table = page.partition("\n## ")[0]
    names = [rule_sets.open_rules(path).name for path in rule_sets.variant_files("history")]
    assert names and [name for name in names if name not in table] == []
