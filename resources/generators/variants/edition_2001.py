"""The 2001 edition, from the recorded games and the card list in the repository garberus/empires-app."""

import csv
from dataclasses import replace
from pathlib import Path

from hotw_qt.editor.changes.rows import put, with_rows
from hotw_qt.games.history.editor.operations import MAP_TABLES, START_LANDS, HistoryOperations
from recipes import Card, of_parts, with_group, with_lean_empires
from rules_db.rows import RuleSet

CONSTANTS = {"armies_per_land": 1, "domination_lands": 2, "fleets_owed": 0, "sea_points": 0}
SETTINGS = {
    "draft": "score",
    "one_of_a_name": "yes",
    "ties": "both-lose",
    "fort_takes_loss": "yes",
    "landing_dice": "3",
    "hard_straits": "yes",
    "no_retreats": "yes",
    "fleets": "lent",
    "control_lands": "3",
}
LINKS = (
    (MAP_TABLES.coasts, "pindus", "western-mediterranean"),
    (MAP_TABLES.coasts, "east-indies", "bay-of-bengal"),
    (MAP_TABLES.coasts, "zagros", "red-sea"),
    (MAP_TABLES.coasts, "great-lakes", "atlantic-ocean"),
    (MAP_TABLES.borders, "nile-delta", "arabian-peninsula"),
    (MAP_TABLES.borders, "great-lakes", "pacific-seaboard"),
    (MAP_TABLES.borders, "malay-peninsula", "east-indies"),
    (MAP_TABLES.water_borders, "caribbean-sea", "pacific-ocean"),
)
KINGDOMS = (  # one for each epoch
    *("palestine", "northern-apennines", "upper-nile", "southern-andes"),
    *("gold-coast", "malay-peninsula", "east-africa"),
)
MIGRANTS = (  # from Epochs I, II and III
    ("Sub-Saharan Migrants", "sub-saharan-africa", "congo-basin"),
    ("Australian Migrants", "australia", "australia"),
    ("North American Migrants", "north-america", "great-plains"),
)

GREATER = (
    Card("Leader", 7, 1, 7, "attack-bonus dice=3 dice_until=triples", "during"),
    Card("Weaponry", 4, 2, 7, "attack-bonus bonus=1", "during"),
    of_parts(
        *("Reallocation", 4, (1, 7), "during"),
        "if-unbuilt",
        "remove-fleets kind=any owner=empire picks=12 up_to=yes",
        "free-units unit=coin per=before",
        picture="coins",
    ),
)
LESSER = (
    of_parts("Allies", 2, (1, 7), "during", "free-units unit=army later=2 later_from=3", picture="allies"),
    of_parts(
        "Astronomy", 2, (2, 7), "during", "place-fleet picks=1 side=empire navigates=yes", picture="scroll"
    ),
    Card("Barbarians", 2, 2, 7, "barbarians rivals_only=yes stay=yes"),
    Card("Black Death", 1, 6, 6, "disease target=areas dice=1"),
    of_parts(
        *("Civil Service", 3, (1, 7), "before"),
        "free-units unit=coin",
        *("if-empire has=capital guards=step", "free-units unit=coin"),
        *("if-empire has=navigation guards=step", "free-units unit=coin"),
        picture="civil-service",
    ),
    Card("Civil War", 3, 2, 7, "uprising lands=3 dice=2"),
    Card("Crusade", 1, 5, 6, "invasion armies=3 water=eastern-mediterranean bonus=1 prize=palestine"),
    of_parts(
        "Disaster",
        4,
        (1, 7),
        "before",
        "remove-work work=all holds=monument picks=2 up_to=yes",
        picture="earthquake",
    ),
    Card("Elite Troops", 2, 2, 7, "attack-bonus ties=win ties_losses=1", "during", "elite-troops"),
    Card("Engineering", 2, 1, 7, "grant unit=fort count=2 needs=capital", "during"),
    Card(
        "Expert Troops: Mountains", 1, 1, 7, "attack-bonus ignore_mountains=yes", "during", "surprise-attack"
    ),
    Card("Expert Troops: Forests", 1, 2, 7, "attack-bonus ignore_forests=yes", "during", "surprise-attack"),
    Card("Expert Troops: Straits", 1, 3, 7, "attack-bonus ignore_straits=yes", "during", "surprise-attack"),
    of_parts("Famine", 1, (1, 7), "before", "remove-armies whole=area dice=1 cause=famine", picture="famine"),
    Card("Jewish Revolt", 1, 2, 7, "uprising land=palestine dice=3"),
    Card("Jihad", 1, 2, 7, "attack-bonus dice=3 dice_losses=1 ties=win ties_losses=2", "during"),
    Card("Naval Power", 2, 2, 7, "attack-bonus landing_dice=2", "during", "naval-supremacy"),
    Card("Pestilence", 1, 1, 7, "disease dice=3 neighbour_dice=2"),
    of_parts(
        *("Plague", 1, (1, 7), "before"),
        "remove-armies picks=1 dice=4 cause=disease",
        *("if-succeeded", "remove-armies picks=1 next_to=before dice=3 cause=disease", "repeat"),
        picture="plague",
    ),
    of_parts(
        "Population Explosion",
        3,
        (1, 7),
        "before",
        "free-units unit=coin count=2",
        picture="population-explosion",
    ),
    of_parts(
        *("Siegecraft", 2, (3, 7), "during"),
        "attack-bonus bonus=1 holds=stronghold",
        "attack-bonus storms=yes holds=fort lacks=town",
        picture="siegecraft",
    ),
    of_parts(
        *("Treachery", 2, (1, 7), "during"),
        "pick-lands picks=1 owner=rival",
        "attack-bonus wins=yes same=yes",
        picture="treachery",
    ),
)


def _with_people(
    edit: HistoryOperations, rules: RuleSet, name: str, epoch: int, land: str
) -> tuple[RuleSet, str]:
    """A minor empire for a card's armies to belong to, so that the card needs no last empire."""
    cells = {"name": name, "kind": "minor", "epoch": epoch, "strength": 1, "capital": False}
    rules = edit.add(rules, "empires", cells)
    id_ = rules.tables["empires"][-1]["id"]
    return edit.toggle(rules, START_LANDS, id_, land), id_


def _with_deck(edit: HistoryOperations, rules: RuleSet) -> RuleSet:
    minors = [row for row in rules.tables["empires"] if row["kind"] == "minor"]
    greater = [
        Card(row["name"], 1, row["epoch"], row["epoch"], f"minor-empire empire={row['id']}") for row in minors
    ]
    rules = edit.delete(rules, "event_groups", *range(len(rules.tables["event_groups"])))
    lesser = list(LESSER)
    for epoch, land in enumerate(KINGDOMS, 1):
        name = f"{edit.name_of(rules, 'lands', land)} Kingdom"
        rules, people = _with_people(edit, rules, name, epoch, land)
        steps = f"place-army land={land} minor={people} drives_out=remove", "place-work work=city same=yes"
        lesser.append(of_parts(name, 1, (epoch, epoch), "before", *steps, picture="kingdom"))
    for epoch, (name, area, land) in enumerate(MIGRANTS, 1):
        rules, people = _with_people(edit, rules, name, epoch, land)
        step = f"place-army picks=2 area={area} owner=nobody minor={people}"
        lesser.append(of_parts(name, 1, (epoch, 5), "before", step, picture="migrants"))
    for name, dealt, cards in (
        ("Greater Events", 3, [*greater, *GREATER]),
        ("Lesser Events", 7, sorted(lesser)),
    ):
        rules = with_group(edit, rules, name, *cards)
        rules = edit.set_deal(rules, rules.tables["event_groups"][-1]["group"], dealt)
    return rules


def edition_2001(edit: HistoryOperations) -> RuleSet:
    rules = with_rows(with_lean_empires(edit, edit.standard), "empire_limits", [])
    rules = put(rules, "area_values", {"area": "southern-europe", "epoch": 1}, value=1)
    for name, value in CONSTANTS.items():
        rules = edit.set_constant(rules, name, value)
    for name, text in SETTINGS.items():
        rules = edit.set_setting(rules, name, text)
    for link, owner, item in LINKS:
        rules = edit.toggle(rules, link, owner, item)
    with Path(__file__).with_name("navigation_2001.csv").open(encoding="utf-8", newline="") as file:
        rows = [row | {"with_seas": row["with_seas"] == "yes"} for row in csv.DictReader(file)]
    return replace(
        _with_deck(edit, with_rows(rules, "navigation", rows)),
        name="2001 Edition",
        description="The board game as most people own it: one army to a land, ties that cost both sides, "
        "fleets that only carry, coins, and Greater and Lesser cards.",
    )
