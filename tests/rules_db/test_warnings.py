"""Namesakes, and cards and events that can never do anything. None of them blocks play."""

import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from tests.rules_db.edits import changed, with_rows

NAMED = [
    (game, table.name)
    for game in ("history", "pax")
    for table in GAMES.checker.schema(game).tables.values()
    if table.display
]


@pytest.fixture(scope="module")
def standards(standard):
    return {"history": standard, "pax": rule_sets.standard("pax")}


def warnings(rule_set):
    faults = GAMES.checker.faults(rule_set)
    assert {fault.severity for fault in faults} <= {"warning"}
    return faults


@pytest.mark.parametrize(("game", "table"), NAMED)
def test_namesakes_get_a_warning(standards, game, table):
    first, second, *others = standards[game].tables[table]
    rows = [first, second | {"name": first["name"].upper()}, *others]
    (fault,) = warnings(with_rows(standards[game], table, rows))
    assert (fault.table, fault.row, fault.column) == (table, 1, "name") and "same name" in fault.message


def constants(**values):
    return lambda rules: with_rows(
        rules,
        "constants",
        [row | {"value": values.get(row["name"], row["value"])} for row in rules.tables["constants"]],
    )


def cells(table, *leading, **new):
    return lambda rules: changed(rules, table, *leading, **new)


def every(table, **new):
    return lambda rules: with_rows(rules, table, [row | new for row in rules.tables[table]])


def without(*tables):
    def change(rules):
        for table in tables:
            rules = with_rows(rules, table, [])
        return rules

    return change


def one_area(rules):
    return with_rows(
        rules, "lands", [row | {"area": row["area"] and "china"} for row in rules.tables["lands"]]
    )


def too_many_past_empires(rules):
    rules = changed(rules, "events", "empires-revive", first_epoch=2, last_epoch=2)
    return changed(rules, "event_parameters", "empires-revive", "empires", value="3")


DEAD_CARDS = {
    "No card can ever be played": constants(cards_per_turn=0),
    "group Revolts can never be played": constants(cards_per_group=0),
    "group Disasters can never be played": lambda rules: with_rows(
        rules, "deals", [{"group": 5, "cards": 0}]
    ),
    "Leader can never be played: it has no copies": cells("events", "leader", copies=0),
    "Upper Nile Kingdom can never be played in Epoch I": cells("events", "upper-nile-kingdom", first_epoch=1),
    "Empire Revives can never be played in Epoch I": cells("events", "empire-revives", first_epoch=1),
    "Empire Fortifies can never do": cells("events", "empire-fortifies", first_epoch=1, last_epoch=1),
    "Empires Revive can never do": too_many_past_empires,
    "Empire Revives can never do": constants(armies_per_land=1),
    "Famine can never do": constants(famine_survivors=3),
    "Elite Troops can never do": constants(attack_dice=3),
    "Siegecraft can never do": constants(fort_bonus=0, fortress_bonus=0),
    "Surprise Attack can never do": constants(fort_bonus=0, fortress_bonus=0, difficult_defence_dice=1),
    "Earthquake can never do": every("lands", resource=False),
    "Volcano can never do": without("terrain"),
    "Tidal Wave can never do": without("coasts"),
    "Crusade can never do": without("coasts"),
    "Naval Supremacy can never do": without("navigation"),
    "Shipbuilding can never do": without("navigation"),
    "Civil Service can never do": every("empires", capital=False),
    "Pirates can never do": every("waters", kind="ocean"),
    "Disaster at Sea can never do": every("waters", kind="ocean"),
    "Barbarians can never do": without("borders", "straits"),
    "Allies can never do": without("borders", "straits", "navigation"),
    "Black Death can never do": one_area,
    "North American Migrants can never do": one_area,
}
DEAD_EVENTS = {
    "Balkans can never happen": cells("event_rolls", 1, 1, event_id="unrest-a"),
    "Balkans can never do": cells("events", "balkan-war", tension=0),
    "Russia can never do": cells("events", "russian-upheaval", power_id="belgium"),
    "League Agitation can never do": cells("events", "navy-league", amount=0, office_multiplier=1),
}


@pytest.mark.parametrize("said", [*DEAD_CARDS, *DEAD_EVENTS])
def test_a_card_that_can_never_do_anything_gets_a_warning(standards, said):
    variant = (
        DEAD_CARDS[said](standards["history"]) if said in DEAD_CARDS else DEAD_EVENTS[said](standards["pax"])
    )
    assert any(said in fault.message for fault in warnings(variant))


def test_a_card_that_still_does_something_gets_none(standard):
    said = " ".join(fault.message for fault in warnings(constants(attack_dice=3, fort_bonus=0)(standard)))
    assert "Leader" in said and not any(card in said for card in ("Jihad", "Naval Supremacy", "Siegecraft"))
