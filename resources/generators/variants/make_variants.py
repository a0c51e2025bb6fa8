"""Makes the variants that come with the game, by the editor's own operations on the standard rules.

Run `python resources/generators/variants/make_variants.py` whenever the standard tables change.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from age_of_invention import age_of_invention
from edition_2001 import edition_2001
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.operations import HistoryOperations
from hotw_qt.games.pax.editor.plugin import PaxOperations
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from mediterranean import mediterranean
from recipes import Card, row_of, with_group, with_lean_empires, without_group
from rules_db.reading import SUFFIX
from rules_db.rows import RuleSet

FOLDER = RESOURCES / "history" / "variants"
PAX_FOLDER = RESOURCES / "pax" / "variants"

# Each of these groups takes the place of one of the standard deck's.
CALAMITIES: dict[str, tuple[str, *tuple[Card, ...]]] = {
    "Kingdoms & Migrants": (
        "Peoples on the Move",
        Card("Sea Peoples", 2, 2, 3, "invasion armies=3 water=eastern-mediterranean"),
        Card("Northmen", 2, 4, 6, "invasion armies=3 water=north-sea bonus=1"),
        Card("Wokou Raiders", 1, 5, 7, "invasion armies=2 water=south-china-sea bonus=1"),
        Card("Flight to the Forests", 1, 2, 5, "migrants area=northern-europe armies=3"),
        Card("Monsoon Refugees", 1, 2, 6, "migrants area=southeast-asia armies=3"),
    ),
    "Revitalization": (
        "Collapse",
        Card("Peasants’ War", 2, 2, 7, "uprising lands=2 dice=2"),
        Card("Palace Coup", 2, 2, 7, "uprising dice=4"),
        Card("Mandate of Heaven Lost", 1, 2, 7, "uprising land=great-plain-of-china dice=3 founds=yes"),
        Card("Fall of Rome", 1, 4, 7, "uprising land=southern-apennines dice=4"),
        Card("Warring States", 1, 3, 7, "uprising lands=4 dice=1"),
    ),
    "Civilization Enhancements": (
        "Survivors",
        Card("Desperate Levy", 3, 1, 7, "grant unit=army count=3"),
        Card("Walled Towns", 2, 2, 7, "reinforce unit=fort count=3"),
        Card("Resettlement", 2, 1, 7, "allies armies=3", "during"),
    ),
    "Diseases & Barbarians": (
        "Plague & Hunger",
        Card("Plague of Justinian", 1, 4, 5, "disease target=areas dice=2"),
        Card("Great Mortality", 1, 5, 6, "disease target=areas dice=2"),
        Card("Smallpox", 2, 2, 7, "disease dice=5 neighbour_dice=3"),
        Card("Cholera", 1, 6, 7, "disease dice=4 neighbour_dice=4"),
        Card("Year Without a Summer", 1, 1, 7, "famine"),
        Card("Horsemen of the Waste", 2, 1, 7, "barbarians"),
    ),
}

EVEN_DIVISORS = {
    "germany": 5.4,
    "austria-hungary": 5.4,
    "united-states": 3.85,
    "japan": 2.8,
    "italy": 2.55,
}


def ancient_world(edit: HistoryOperations) -> RuleSet:
    rules = edit.standard
    late = [index for index, row in enumerate(rules.tables["epochs"]) if row["epoch"] > 4]
    rules = edit.delete(rules, "epochs", *late)
    # The cards of the lost epochs leave three groups short of a card for each of seven players.
    for card in ("hittites", "phoenicia", "anglo-saxons", "jihad", "plague"):
        rules = edit.set_cell(rules, "events", row_of(rules, "events", id=card), "copies", 2)
    return replace(
        rules,
        name="Ancient World",
        description="A short game: Epochs I to IV, from Sumeria to the Arabs. Three minor empires are dealt "
        "twice, and go to whoever plays them first.",
    )


def age_of_calamity(edit: HistoryOperations) -> RuleSet:
    rules = edit.standard
    for old_name, (name, *cards) in CALAMITIES.items():
        rules = with_group(edit, without_group(edit, rules, old_name), name, *cards)
    rules = edit.set_constant(rules, "cards_per_turn", 3)
    return replace(
        rules,
        name="Age of Calamity",
        description="Nothing lasts. Four of the nine groups of cards are new: plagues, collapses, peoples on "
        "the move, and those who survive them. Three cards may be played in a turn.",
    )


def lean_empires(edit: HistoryOperations) -> RuleSet:
    rules = with_lean_empires(edit, edit.set_constant(edit.standard, "free_fleets", 1))
    return replace(
        rules,
        name="Lean Empires",
        description="After the 2001 edition: smaller empires, a free fleet in each water that an empire "
        "navigates, and a secret bonus for the sole leader of each epoch.",
    )


def even_chances(edit: PaxOperations) -> RuleSet:
    rules = edit.standard
    for power, divisor in EVEN_DIVISORS.items():
        rules = edit.set_cell(rules, "powers", row_of(rules, "powers", id=power), "vp_divisor", divisor)
    return replace(
        rules,
        name="Even Chances",
        description="The standard game with a handicap: Germany and Italy pay a little more for each "
        "victory point, and the United States and Japan a little less.",
    )


PAX_RECIPES: dict[str, Callable[[PaxOperations], RuleSet]] = {"even-chances": even_chances}
RECIPES: dict[str, Callable[[HistoryOperations], RuleSet]] = {
    "ancient-world": ancient_world,
    "age-of-calamity": age_of_calamity,
    "lean-empires": lean_empires,
    "age-of-invention": age_of_invention,
    "edition-2001": edition_2001,
    "mediterranean": mediterranean,
}


def _write(rules: RuleSet, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    rule_sets.save_rules(GAMES.checker.playable(rules), path)
    print(f"Wrote {path}.")


def main() -> None:
    for stem, recipe in RECIPES.items():
        _write(recipe(HistoryOperations(GAMES.checker.schema("history"))), FOLDER / f"{stem}{SUFFIX}")
    for stem, pax_recipe in PAX_RECIPES.items():
        _write(pax_recipe(PaxOperations(GAMES.checker.schema("pax"))), PAX_FOLDER / f"{stem}{SUFFIX}")


if __name__ == "__main__":
    main()
