"""Makes the variants that come with the game, by the editor's own operations on the standard rules.

Run `python resources/generators/variants/make_variants.py` whenever the standard tables change.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from hotw_qt.editor.changes.rows import find
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.operations import HistoryOperations, majors_of
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from rules_db.reading import SUFFIX
from rules_db.rows import RuleSet

FOLDER = RESOURCES / "history" / "variants"

LEAN_STRENGTHS = (
    (4, 5, 3, 4, 4, 3, 5),
    (8, 6, 6, 7, 7, 7, 12),
    (8, 14, 9, 11, 5, 20, 9),
    (8, 10, 14, 11, 10, 15, 5),
    (9, 7, 8, 7, 9, 12, 18),
    (9, 8, 4, 14, 8, 12, 10),
    (10, 11, 6, 11, 16, 9, 10),
)
LEAN_POOL = [3, 3, 4, 4, 4, 5, 5, 6]


class Card(NamedTuple):
    name: str
    copies: int
    first_epoch: int
    last_epoch: int
    effect: str
    parameters: str = ""
    timing: str = "before"


# Each of these groups takes the place of one of the standard deck's.
CALAMITIES: dict[str, tuple[str, *tuple[Card, ...]]] = {
    "Kingdoms & Migrants": (
        "Peoples on the Move",
        Card("Sea Peoples", 2, 2, 3, "invasion", "armies=3 water=eastern-mediterranean"),
        Card("Northmen", 2, 4, 6, "invasion", "armies=3 water=north-sea bonus=1"),
        Card("Wokou Raiders", 1, 5, 7, "invasion", "armies=2 water=south-china-sea bonus=1"),
        Card("Flight to the Forests", 1, 2, 5, "migrants", "area=northern-europe armies=3"),
        Card("Monsoon Refugees", 1, 2, 6, "migrants", "area=southeast-asia armies=3"),
    ),
    "Revitalization": (
        "Collapse",
        Card("Peasants’ War", 2, 2, 7, "uprising", "lands=2 dice=2"),
        Card("Palace Coup", 2, 2, 7, "uprising", "dice=4"),
        Card("Mandate of Heaven Lost", 1, 2, 7, "uprising", "land=great-plain-of-china dice=3 founds=yes"),
        Card("Fall of Rome", 1, 4, 7, "uprising", "land=southern-apennines dice=4"),
        Card("Warring States", 1, 3, 7, "uprising", "lands=4 dice=1"),
    ),
    "Civilization Enhancements": (
        "Survivors",
        Card("Desperate Levy", 3, 1, 7, "grant", "unit=army count=3"),
        Card("Walled Towns", 2, 2, 7, "reinforce", "unit=fort count=3"),
        Card("Resettlement", 2, 1, 7, "allies", "armies=3", "during"),
    ),
    "Diseases & Barbarians": (
        "Plague & Hunger",
        Card("Plague of Justinian", 1, 4, 5, "disease", "target=areas dice=2"),
        Card("Great Mortality", 1, 5, 6, "disease", "target=areas dice=2"),
        Card("Smallpox", 2, 2, 7, "disease", "dice=5 neighbour_dice=3"),
        Card("Cholera", 1, 6, 7, "disease", "dice=4 neighbour_dice=4"),
        Card("Year Without a Summer", 1, 1, 7, "famine"),
        Card("Horsemen of the Waste", 2, 1, 7, "barbarians"),
    ),
}


def ancient_world(edit: HistoryOperations) -> RuleSet:
    rules = edit.standard
    late = [index for index, row in enumerate(rules.tables["epochs"]) if row["epoch"] > 4]
    rules = edit.delete(rules, "epochs", *late)
    # The cards of the lost epochs leave three groups short of a card for each of seven players.
    for card in ("hittites", "phoenicia", "anglo-saxons", "jihad", "plague"):
        rules = edit.set_cell(rules, "events", _row(rules, "events", id=card), "copies", 2)
    return replace(
        rules,
        name="Ancient World",
        description="A short game: Epochs I to IV, from Sumeria to the Arabs. Three minor empires are dealt "
        "twice, and go to whoever plays them first.",
    )


def age_of_calamity(edit: HistoryOperations) -> RuleSet:
    rules = edit.standard
    for old_name, (name, *cards) in CALAMITIES.items():
        rules = edit.delete(rules, "event_groups", _row(rules, "event_groups", name=old_name))
        rules = edit.add(rules, "event_groups", {"name": name})
        group = rules.tables["event_groups"][-1]["group"]
        for card in cards:
            cells = card._asdict() | {"group": group}
            parameters = cells.pop("parameters")
            rules = edit.add(rules, "events", cells)
            for parameter in parameters.split():
                rules = edit.set_parameter(rules, rules.tables["events"][-1]["id"], *parameter.split("="))
    rules = edit.set_constant(rules, "cards_per_turn", 3)
    return replace(
        rules,
        name="Age of Calamity",
        description="Nothing lasts. Four of the nine groups of cards are new: plagues, collapses, peoples on "
        "the move, and those who survive them. Three cards may be played in a turn.",
    )


def lean_empires(edit: HistoryOperations) -> RuleSet:
    rules = edit.set_pool(edit.set_constant(edit.standard, "free_fleets", 1), LEAN_POOL)
    for epoch, strengths in enumerate(LEAN_STRENGTHS, 1):
        for index, strength in zip(majors_of(rules, epoch), strengths, strict=True):
            rules = edit.set_cell(rules, "empires", index, "strength", strength)
    return replace(
        rules,
        name="Lean Empires",
        description="After the 2001 edition: smaller empires, a free fleet in each water that an empire "
        "navigates, and a secret bonus for the sole leader of each epoch.",
    )


RECIPES: dict[str, Callable[[HistoryOperations], RuleSet]] = {
    "ancient-world": ancient_world,
    "age-of-calamity": age_of_calamity,
    "lean-empires": lean_empires,
}


def _row(rules: RuleSet, table: str, **cells: Any) -> int:
    index = find(rules, table, **cells)
    if index is None:
        raise LookupError(f"The standard table {table} no longer has the row {cells}.")
    return index


def main() -> None:
    operations = HistoryOperations(GAMES.checker.schema("history"))
    for stem, recipe in RECIPES.items():
        path = FOLDER / f"{stem}{SUFFIX}"
        rule_sets.save_rules(GAMES.checker.playable(recipe(operations)), path)
        print(f"Wrote {path}.")


if __name__ == "__main__":
    main()
