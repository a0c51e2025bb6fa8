import zipfile

import openpyxl
import pytest

from rules_db import limits
from rules_db.exchange.importing import FaultyTablesError, Spreadsheets
from rules_db.rows import RuleSetError
from tests.rules_db.edits import row_of
from tests.rules_db.exchange.sheets import rewritten, table

SAVED_AS = {
    "semicolons": lambda text: rewritten(text, delimiter=";"),
    "tabs in UTF-16": lambda text: rewritten(text, delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "empty rows": lambda text: text.replace("\n", "\n\n,,,\n"),
    "title": lambda text: "My empires, second try\n\n" + rewritten(text, delimiter=";"),
    "copied from a message": lambda text: f"```csv\n{text}```\n",
    "columns reversed": lambda text: rewritten(text, lambda row: row[::-1]),
    "stray spaces": lambda text: rewritten(text, lambda row: [f" {cell}\u00a0" for cell in row]),
    "column of notes": lambda text: rewritten(text, lambda row: [*row, "notes", ""]),
    "decimal points": lambda text: rewritten(text, lambda row: [f"{c}.0" if c.isdigit() else c for c in row]),
    "decimal commas": lambda text: rewritten(text, lambda row: [f"{c},0" if c.isdigit() else c for c in row]),
    "capitals": lambda text: rewritten(
        text, lambda row: [c if at == 1 else c.upper() for at, c in enumerate(row)]
    ),
    "TRUE and FALSE": lambda text: text.replace("yes\n", "TRUE\n").replace(",no\n", ",FALSE\n"),
    "crosses and blanks": lambda text: text.replace("yes\n", "x\n").replace(",no\n", ",\n"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_tables_as_people_save_them_read_like_clean_ones(load, standard, way):
    files = {name.title(): SAVED_AS[way](table(name)) for name in ("empires", "events", "areas", "lands")}
    assert load(**files).rule_set.tables == standard.tables


def test_windows_1252_keeps_its_letters(load):
    variant = load(empires=table("empires").replace("Sumeria", "Šumer’s é").encode("cp1252")).rule_set
    assert row_of(variant, "empires", "sumeria")["name"] == "Šumer’s é"


@pytest.mark.parametrize(
    ("name", "clean", "typed"),
    [
        ("empires", "northern-andes mexican-valley", "Northern Andes Mexican Valley"),
        ("empires", "northern-andes mexican-valley", '"Northern Andes, mexican-valley"'),
        ("empires", "start_lands", "Start Lands"),
        ("empires", "major,1,1,4", "major,Epoch 1,1,４"),
        ("navigation", "tang,sea-of-japan", "T’ang Dynasty,Sea of Japan"),
        ("events", "water=eastern-mediterranean bonus=1", "Water = Eastern Mediterranean; bonus=1.0"),
        ("events", "Volcano,5", "Volcano,Disasters"),
        ("events", "minor-empire", "Minor Empire"),
        ("constants", "attack_dice", "Attack dice"),
        ("terrain", "great-wall", "Great Wall"),
        ("epochs", "-3000", "−3 000"),
        ("empires", "major,1,1,4", "major,1,1,4.000"),
    ],
)
def test_names_and_loose_spellings_stand_for_ids(load, standard, name, clean, typed):
    assert clean in table(name)
    assert load(**{name: table(name).replace(clean, typed)}).rule_set.tables == standard.tables


@pytest.mark.parametrize(
    ("name", "clean", "typed", "place", "words"),
    [
        ("empires", "nile-delta", "Nile Detla", "row 3, column start_lands", "“Nile Detla” .* “nile-delta”"),
        ("empires", "1,1,4", "1,1,four", "row 2, column strength", "“four” must be a whole number"),
        (
            "empires",
            "egypt,Egypt,major,1,2,5",
            "\n\negypt,Egypt,major,1,2,",
            "row 5, column strength",
            "empty",
        ),
        ("empires", "Sumeria", "Sumer, Akkad", "row 2, column 9", "no heading"),
        ("empires", "strength", "strenght", "row 1", "“strenght”. Did you mean “strength”"),
        ("events", "prize=palestine", "prize=palestin", "row 16, column parameters", "mean “palestine”"),
        ("events", "ties=win\n", "win\n", "row 10, column parameters", "name=value"),
        ("areas", "China,1,2", "China,1,2.5", "row 4, column epoch_2", "“2.5”"),
        ("epochs", "-3000", '"-3,000"', "row 2, column from_year", "thousands separator"),
        ("shapes", "1999,804", "1.999,804", "row 2, column anchor_x", "thousands separator"),
        ("lands", "Levant,", '"Levant,', "row 4", "never closed"),
    ],
)
def test_a_fault_names_file_row_column_and_value(load, name, clean, typed, place, words):
    with pytest.raises(RuleSetError, match=f"{name}.csv, {place}: .*{words}"):
        load(**{name: table(name).replace(clean, typed, 1)})


def test_a_name_that_two_things_share_is_not_guessed(load):
    with pytest.raises(FaultyTablesError, match="“Twin” could mean “crete” or “morea”"):
        load(
            lands=table("lands").replace("Crete", "Twin").replace("Morea", "Twin"),
            empires=table("empires").replace("crete", "Twin"),
        )


def test_a_misnamed_file_is_not_passed_over(load):
    with pytest.raises(FaultyTablesError, match=r"empire\.csv .* Did you mean “empires”"):
        load(empire=table("empires"), lands=table("lands"))


@pytest.mark.parametrize("prefix", ["book-", "My rules - ", "what-if-2-"])
def test_files_named_after_their_workbook_read_like_plain_ones(load, prefix):
    sheets = {
        "about": "game,name\nhistory,Strong Sumer\n",
        "empires": table("empires").replace("Sumeria", "Sumer"),
        "event_groups": table("event_groups"),
    }
    imported = load(**{prefix + name: text for name, text in sheets.items()})
    assert imported.rule_set.name == "Strong Sumer"
    assert imported.rule_set.tables["empires"][0]["name"] == "Sumer"
    assert not any(prefix in note or "event_groups" in note for note in imported.notes)


def test_a_plainly_named_file_comes_before_a_prefixed_copy(load):
    imported = load(**{"empires": table("empires"), "old-empires": table("empires").replace("Sumeria", "Ur")})
    assert imported.rule_set.tables["empires"][0]["name"] == "Sumeria"
    assert "old-empires.csv is not one of the tables, and was left out." in imported.notes


def test_inherited_rows_about_a_removed_empire_are_dropped(load):
    kept = [line for line in table("empires").splitlines() if not line.startswith("vikings")]
    imported = load(empires="\n".join(kept))
    for name in ("navigation", "empire_limits", "encyclopedia", "extents"):
        assert "vikings" not in {row["empire"] for row in imported.rule_set.tables[name]}
        assert any(f"standard {name} table" in note for note in imported.notes)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ({"notes": "a,b"}, "none of this game's tables"),
        ({"about": "game,format\nhistory,3"}, "format 3"),
        ({"lands": b"\x89PNG\r\n\x1a\n\0\0\x81"}, "lands.csv is not a text file"),
        ({"deals": "group,cards\n" + "1,1\n" * (limits.TABLE_ROWS + 1)}, "deals.csv has too many rows"),
        ({"deals": "group,cards\n" + "," * 300 + "x"}, "256 columns"),
        ({"empires": table("empires").replace("crete", "ab " * 110_000)}, "start_lands: the limit"),
    ],
)
def test_what_is_not_a_rule_set_is_refused_by_name(load, content, reason):
    with pytest.raises(RuleSetError, match=reason):
        load(**content)


def test_a_workbook_made_by_hand_is_read(standard, schema, tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Water Borders")
    for row in (["Passages"], [], [None, "Neighbour", "WATER"], [None, "Red Sea", "black-sea"]):
        sheet.append(row)
    groups = book.create_sheet("event_groups")
    for row in (["group", "name"], *([number + 0.0, "'=1+1"] for number in range(1, 10))):
        groups.append(row)
    book.save(tmp_path / "mine.XLSX")
    tables = Spreadsheets(tmp_path / "mine.XLSX").imported(schema, standard.tables).rule_set.tables
    assert tables["water_borders"] == [{"water": "black-sea", "neighbour": "red-sea"}]
    assert tables["event_groups"][0] == {"group": 1, "name": "=1+1"}


@pytest.mark.parametrize(
    ("part", "repeats", "reason"),
    [
        (b" ", limits.FILE_BYTES + 1, "too large once unpacked"),
        (b'<!DOCTYPE a [<!ENTITY b "c">]><a/>', 1, "only data"),
        (b"<a/>", 50_000, "too much formatting"),
        (b"junk", 1, "damaged"),
    ],
)
def test_a_swollen_or_damaged_workbook_is_refused(tmp_path, part, repeats, reason):
    with zipfile.ZipFile(tmp_path / "odd.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", part * repeats)
    with pytest.raises(RuleSetError, match=f"odd.xlsx .*{reason}"):
        Spreadsheets(tmp_path / "odd.xlsx")
