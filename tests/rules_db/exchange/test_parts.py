"""Cards that are put together from parts, in spreadsheets and in the diff."""

from pathlib import Path

import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.part_rows import Spelled, parts_of, with_parts
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from rules_db.diff import differences
from rules_db.exchange.exporting import export_rules
from rules_db.exchange.importing import FaultyTablesError

INVENTION = RESOURCES / "history" / "variants" / "age-of-invention.hotwrules"
EVENTS = "name,group,copies,first_epoch,last_epoch,timing,effect,parameters\n"
TOLL = "Toll,1,7,I,VII,before,Put together from parts,\n"


@pytest.fixture(scope="module")
def invention():
    return rule_sets.open_rules(INVENTION)


def imported(folder, base=rule_sets.STANDARD, **sheets):
    for name, text in sheets.items():
        (folder / f"{name}.csv").write_text(text, "utf-8")
    return GAMES.checker.import_rules(folder, "Typed", "history", base=base)


@pytest.mark.parametrize("destination", ["folder", "book.xlsx"])
@pytest.mark.parametrize("variant", ["age-of-invention", "edition-2001"])
def test_export_then_import_gives_the_same_rules(schema, tmp_path, variant, destination):
    rule_set = rule_sets.open_rules(INVENTION.with_stem(variant))
    export_rules(rule_set, schema, tmp_path / destination)
    assert GAMES.checker.import_rules(tmp_path / destination, "unused").rule_set == rule_set


@pytest.mark.parametrize("ids", [None, ("", ""), ("toll-2", ""), ("same", "same")])
def test_parts_are_typed_in_the_editors_words_and_need_no_ids(tmp_path, ids):
    lines = [
        "Card,Part,Parameters",
        "Toll,Gain or lose points,Amount=3; For each=Land that fits the places below; Whose=A rival",
        'toll,Draw cards,"From the group; with none, from all=Revolts"',
    ]
    if ids:
        lines = [f"{id_},{line}" for id_, line in zip(("Id", *ids), lines, strict=True)]
    rule_set = imported(tmp_path, events=EVENTS + TOLL, parts="\n".join(lines)).rule_set
    assert parts_of(rule_set, "toll") == [
        Spelled("points", {"count": "3", "per": "land", "owner": "rival"}),
        Spelled("draw", {"group": "3"}),
    ]


def test_a_fault_in_a_part_names_its_cell_and_its_card(tmp_path):
    with pytest.raises(FaultyTablesError) as error:
        imported(tmp_path, events=EVENTS + TOLL, parts="event,kind,parameters\ntoll,pay,count=lots")
    (problem,) = error.value.problems
    assert problem.startswith("parts.csv, row 2, column parameters: The “Amount” setting of the part")
    assert "of the card Toll" in problem


def test_the_parts_of_cards_that_a_sheet_drops_are_not_inherited(tmp_path):
    tribute = TOLL.replace("Toll", "Tribute")
    tables = imported(tmp_path, INVENTION, events=EVENTS + tribute).rule_set.tables
    assert {row["event"] for row in tables["parts"]} == {"tribute"} and tables["abilities"] == []


def test_sheets_of_the_first_format_are_not_said_to_lack_the_new_tables():
    folder = Path(__file__).parents[2] / "formats" / "release-1.0" / "tables" / "variant"
    assert not any("Taken from" in note for note in GAMES.checker.import_rules(folder, "unused").notes)


def test_the_diff_tells_of_parts_by_card_and_in_words(invention, schema):
    condition, loss, gain = parts_of(invention, "tribute")

    def told(*parts):
        return differences(invention, with_parts(invention, "tribute", parts), schema)

    assert told(Spelled("pay", {"count": "1"}), condition, loss, gain) == [
        "The card Tribute: added part 1, “Pay a cost” (Amount: 1)."
    ]
    assert told(loss, gain) == [
        "The card Tribute: removed the part “If I am leading, or not” (I am: Not leading)."
    ]
    assert told(condition, Spelled("points", loss.values | {"who": "rivals"}), gain) == [
        "The card Tribute: in part 2, “Gain or lose points”, “Who” is now Every rival (was The leader)."
    ]
    (moved,) = told(condition, gain, loss)
    assert moved.startswith("The card Tribute: its parts are now in the order")


def test_the_diff_gives_a_new_cards_parts_in_one_line_and_a_lost_cards_in_none(standard, invention, schema):
    assert (
        "The card Scholars is made of “Draw cards” (Amount: 2; From the group: Discoveries), "
        "then “Discard cards”."
    ) in differences(standard, invention, schema)
    assert [line for line in differences(invention, standard, schema) if "Scholars" in line] == [
        "Removed the card Scholars."
    ]
