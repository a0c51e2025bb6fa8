import pytest

from rules_db.exchange.importing import FaultyTablesError
from tests.rules_db.edits import row_of
from tests.rules_db.exchange.sheets import headed, noted, rewritten, table

NUMERALS = "I,II,III,IV,V,VI,VII"


@pytest.mark.parametrize(
    "headings",
    [
        NUMERALS,
        "Epoch I,EPOCH II,epoch_iii,Ⅳ,V.,Ep. VI,Epoch VII (1550–1914)",
        "1,Epoch 2,E3,4th epoch,Fifth,Epoch six,Value in epoch 7",
    ],
)
def test_epochs_may_be_headed_as_people_write_them(load, standard, headings):
    imported = load(areas=headed("areas", f"id,name,{headings}"))
    assert imported.rule_set.tables == standard.tables
    assert not noted(imported, "areas.csv")


@pytest.mark.parametrize(
    "headings",
    [
        "3000 BC,1400 B.C.,-450,AD 300,750,1300 AD,1550",
        "1400 BC,450 BC,300,750,1300,1550,1914",
        "3000–1400 BC,1400 BC to 450 BC,450 BC - AD 300,300-750,750–1300,1300 to 1550,AD 1550 to AD 1914",
    ],
)
def test_epochs_headed_by_their_years_are_placed_with_a_note(load, standard, headings):
    imported = load(areas=headed("areas", f"id,name,{headings}"))
    assert imported.rule_set.tables == standard.tables
    assert noted(imported, "areas.csv, row 1", "was read as Epoch 7")


@pytest.mark.parametrize(
    ("headings", "said"),
    [
        ("Bronze,II,III,IV,V,VI,VII", "row 2, column Bronze: “2” cannot be placed"),
        ("II,III,IV,V,VI,VII,VIII", "row 2, column VIII: “1” cannot be placed"),
        ("0,1,2,3,4,5,6", "row 2, column 0: “2” cannot be placed"),
        ("I,II,III,300,V,VI,VII", "row 2, column 300"),  # the end of one epoch, and the start of the next
        ("I,II,III,IV,V,VI,1", "“I” and “1” are both Epoch 1"),
    ],
)
def test_values_that_cannot_be_placed_are_an_error(load, headings, said):
    with pytest.raises(FaultyTablesError, match=f"areas.csv.*{said}"):
        load(areas=headed("areas", f"id,name,{headings}"))


def test_totals_and_remarks_beside_the_values_are_left_out(load, standard):
    beside = rewritten(table("areas"), lambda row: row + (["Total", "Why"] if row[0] == "id" else [9, "big"]))
    imported = load(areas=beside)
    assert imported.rule_set.tables == standard.tables
    assert noted(imported, "“Total”", "left out") and noted(imported, "“Why”", "left out")


def test_an_empty_value_and_a_missing_epoch_are_noted(load):
    imported = load(areas=rewritten(table("areas").replace("China,1,2", "China,,2"), lambda row: row[:-1]))
    assert noted(imported, "row 4, column epoch_1", "read as 0")
    assert noted(imported, "no column for Epoch 7")


def test_areas_with_no_values_keep_those_that_they_had(load, standard):
    imported = load(areas=rewritten(table("areas"), lambda row: row[:2]))
    assert imported.rule_set.tables == standard.tables
    assert noted(imported, "areas.csv has no column of area values")


def test_values_may_have_a_sheet_of_their_own(load):
    variant = load(area_values="Area,Epoch,Value\nChina,Epoch II,9\n").rule_set
    assert variant.tables["area_values"] == [{"area": "china", "epoch": 2, "value": 9}]
    assert (
        row_of(load(area_values="id,name,II\nchina,China,8\n").rule_set, "area_values", "china")["value"] == 8
    )
