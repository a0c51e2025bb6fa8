import sqlite3
from contextlib import closing

import pytest

from hotw_qt.cli.main import main
from hotw_qt.storage import rule_sets


@pytest.fixture
def hotw(capsys):
    def run(*words):
        status = main(["rules", *map(str, words)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def tables(hotw, tmp_path):
    assert hotw("export", "standard", tmp_path / "tables")[0] == 0
    return tmp_path / "tables"


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_the_standard_rules_pass_the_check(hotw):
    assert hotw("check", "standard") == (0, "Standard: no faults. These rules can be played.\n")


def test_a_workbook_comes_back_the_same(hotw, tmp_path):
    assert hotw("export", "standard", tmp_path / "all.xlsx", "--game", "history")[0] == 0
    assert hotw("import", tmp_path / "all.xlsx", tmp_path / "back.hotwrules")[0] == 0
    assert hotw("diff", "standard", tmp_path / "back.hotwrules") == (0, "The rules are the same.\n")


def test_an_edited_table_makes_a_variant_named_after_its_file(hotw, tables, tmp_path):
    edit(tables / "empires.csv", "Sumeria,major,1,1,4", "Sumeria,major,1,1,6")
    variant = tmp_path / "Strong Sumer.hotwrules"
    assert hotw("import", tables, variant)[0] == 0
    assert hotw("diff", "standard", variant) == (1, "The empire Sumeria: strength is now 6 (was 4).\n")
    assert rule_sets.open_rules(variant).name == "Strong Sumer"
    summary = "Empires\n  Epoch I: Sumeria is stronger, 4 to 6\n"
    assert hotw("diff", "standard", variant, "--summary") == (1, summary)
    assert hotw("diff", variant, variant, "--details") == (0, "The rules are the same.\n")


@pytest.mark.parametrize(
    ("start", "words"), [("nile-detla", "Did you mean “nile-delta”?"), ("sahara", "barren")]
)
def test_a_failed_import_says_where_and_writes_nothing(hotw, tables, tmp_path, start, words):
    edit(tables / "empires.csv", "nile-delta", start)
    variant = tmp_path / "mine.hotwrules"
    variant.write_text("earlier work")
    status, output = hotw("import", tables, variant)
    assert status == 1
    assert "empires.csv, row 3" in output and words in output
    assert variant.read_text() == "earlier work"


@pytest.fixture
def cyrillic(tables):
    """An exported folder, of which a Russian spreadsheet has saved one file again."""
    edit(tables / "lands.csv", "Crete", "Крит")
    text = (tables / "empires.csv").read_text("utf-8-sig").replace("Sumeria", "Шумер")
    (tables / "empires.csv").write_bytes(text.encode("cp1251"))
    return tables


def test_a_file_that_is_not_unicode_is_noted_with_its_first_accented_cell(hotw, cyrillic, tmp_path):
    status, output = hotw("import", cyrillic, tmp_path / "mine.hotwrules")
    assert status == 0
    assert "empires.csv, row 2, column name reads “Øóìåð”" in output and "--encoding" in output
    assert "lands.csv" not in output


def test_the_encoding_can_be_named(hotw, cyrillic, tmp_path):
    assert hotw("import", cyrillic, tmp_path / "mine.hotwrules", "--encoding", "Windows-1251")[0] == 0
    _, output = hotw("diff", "standard", tmp_path / "mine.hotwrules")
    assert "renamed “Шумер”" in output and "renamed “Крит”" in output
    for encoding, said in (("utf-8", "empires.csv is not a text file in"), ("zip", "no encoding called")):
        status, output = hotw("import", cyrillic, tmp_path / "other.hotwrules", "--encoding", encoding)
        assert status == 2 and said in output


@pytest.mark.parametrize(
    ("game", "first", "second"), [("history", "fort_cost", "army_cost"), ("pax", "canal_cost", "war_rounds")]
)
def test_what_is_missing_can_be_taken_from_another_variant(hotw, tmp_path, game, first, second):
    table, base, both = tmp_path / "constants.csv", tmp_path / "Base.hotwrules", tmp_path / "Both.hotwrules"
    table.write_text(f"name,value\n{first},7\n")
    assert hotw("import", table, base, "--game", game)[0] == 0
    table.write_text(f"name,value\n{second},7\n")
    status, output = hotw("import", table, both, "--base", base)
    assert status == 0 and "Taken from the variant “Base”" in output
    assert hotw("diff", "standard", both)[1].count("is now 7") == 2
    assert rule_sets.open_rules(both).name == "Both"
    other = "pax" if game == "history" else "history"
    assert hotw("import", table, both, "--base", base, "--game", other)[0] == 2


def test_check_lists_every_fault(hotw, tmp_path):
    variant = tmp_path / "mine.hotwrules"
    rule_sets.save_rules(rule_sets.standard("history"), variant)
    with closing(sqlite3.connect(variant)) as connection:
        connection.executescript("UPDATE empires SET strength = 'many' WHERE id IN ('egypt', 'romans')")
    status, output = hotw("check", variant)
    assert status == 1
    assert "Egypt" in output and "Romans" in output and "2 errors, 0 warnings" in output


@pytest.mark.parametrize(
    "words",
    [
        ("check", "absent.hotwrules"),
        ("check", "."),
        ("diff", "standard", "junk"),
        ("import", "absent", "new.hotwrules"),
        ("import", "junk", "new.hotwrules"),
        ("export", "standard", "junk"),
        ("export", "standard", "junk/inside.xlsx"),
    ],
)
def test_unreadable_input_is_one_line_and_status_2(hotw, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "junk").write_text("junk")
    status, output = hotw(*words)
    assert (status, output.count("\n")) == (2, 1)
    assert (tmp_path / "junk").read_text() == "junk"
