"""What a table leaves out is made up or inherited, and what the import leaves out is noted."""

import pytest

from rules_db.exchange.importing import FaultyTablesError
from tests.rules_db.edits import changed, row_of
from tests.rules_db.exchange.sheets import noted, rewritten, table


def test_an_id_is_made_from_the_name(load):
    rows = "".join(f",{name},1,1,1,7,during,storm,\n" for name in ("Große Flut", "Leader", "Буря", "Шторм"))
    imported = load(events=table("events") + rows)
    made = [row["id"] for row in imported.rule_set.tables["events"][-4:]]
    assert made == ["grosse-flut", "leader-2", "card", "card-2"]
    assert noted(imported, "events.csv, row 48, column id", "“grosse-flut”")


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("history", ("empires", "events", "event_groups", "areas", "lands", "waters")),
        ("pax", ("powers", "events", "unit_types", "areas", "sea_zones")),
    ],
)
def test_without_ids_things_keep_those_of_their_standard_namesakes(load, standards, game, names):
    files = {name: rewritten(table(name, game), lambda row: row[1:]) for name in names}
    assert load(game, **files).rule_set.tables == standards[game].tables


def test_a_row_of_totals_does_not_become_an_area(load):
    with pytest.raises(FaultyTablesError, match="row 15, column id: “Total” looks like a row of totals"):
        load(areas=table("areas") + ",Total,5,11,15,17,19,25,30\n")


@pytest.mark.parametrize(("game", "name"), [("history", "armies_per_land"), ("pax", "canal_cost")])
def test_constants_that_are_left_out_keep_their_values(load, standards, game, name):
    imported = load(game, constants=f"name,value\n{name},1\n")
    assert imported.rule_set.tables == changed(standards[game], "constants", name, value=1).tables
    assert noted(imported, "constants.csv leaves out")


@pytest.mark.parametrize(("game", "name"), [("history", "army_cots"), ("pax", "canal_cots")])
def test_a_misspelt_constant_does_not_give_way_to_the_standard_one(load, game, name):
    with pytest.raises(FaultyTablesError, match=f"row 2, column name: .*Did you mean “{name[:-2]}st”"):
        load(game, constants=f"name,value\n{name},1\n")


def test_start_lands_are_inherited_only_if_no_column_could_be_theirs(load, standard):
    imported = load(empires=rewritten(table("empires"), lambda row: row[:6] + row[7:]))
    assert imported.rule_set.tables == standard.tables
    assert noted(imported, "empires.csv has no column of start lands")
    with pytest.raises(FaultyTablesError, match="“homeland”"):
        load(empires=table("empires").replace("start_lands", "homeland"))


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("deals", "1,0\ngroup,cards\n2,2\n", ("row 1", "“1, 0” is above the header")),
        ("deals", "group,cards,why\n2,2\n,,or 3?\n", ("row 3", "“or 3?”", "left out")),
        ("navigation", "empire,water,with_seas\n", ("lists no navigation",)),
        ("lands", table("lands").replace("no,yes", "no,", 1), ("row 4, column resource", "read as no")),
        ("about", "game,name\nhistory,One\nhistory,Two\n", ("row 3 was left out",)),
    ],
    ids=["above the header", "under no column", "no rows", "an empty flag", "a second name"],
)
def test_what_is_passed_over_is_noted_with_its_place(load, name, text, words):
    assert noted(load(**{"epochs": table("epochs"), name: text}), f"{name}.csv", *words)


def test_an_id_that_is_also_another_things_name_is_noted(load):
    imported = load(
        lands=table("lands").replace("Crete", "Candia").replace("Morea", "Crete"),
        empires=table("empires").replace("crete", "Crete"),
    )
    assert row_of(imported.rule_set, "start_lands", "minoans")["land"] == "crete"
    assert noted(imported, "row 4, column start_lands", "also the name of “morea”")


def test_differences_that_nobody_can_see_are_no_change(load, standard):
    areas = table("areas").replace("Middle East", "Middle\u00a0East").replace("China", "Chi\u200bna")
    assert load(areas=areas).rule_set.tables == standard.tables
    variant = load(areas=table("areas").replace("China", "Pe\u0301kin")).rule_set
    assert row_of(variant, "areas", "china")["name"] == "Pékin"
