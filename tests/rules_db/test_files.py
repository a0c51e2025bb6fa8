import random
import sqlite3
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from rules_db import limits
from rules_db.checks import generic_faults
from rules_db.reading import read_rule_set
from rules_db.rows import RuleSetError
from rules_db.writing import write_rule_set
from tests.rules_db.edits import added, changed, row_of, with_rows


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_file_keeps_every_row_and_its_order(standard, tmp_path):
    variant = with_rows(standard, "epochs", standard.tables["epochs"][::-1])
    variant = replace(variant, name="'); DROP TABLE lands; --", description="Two\nlines")
    path = tmp_path / ("玩家 #1%20.hotwrules" if sys.platform == "win32" else "玩家 #1?.hotwrules")
    write_rule_set(variant, path)
    read = read_rule_set(path)
    assert read == variant
    assert row_of(read, "lands", "sahara")["barren"] is True


def test_a_file_has_real_foreign_keys(variant_file):
    with closing(sqlite3.connect(variant_file)) as connection:
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
        connection.execute("PRAGMA foreign_keys = ON")
        with pytest.raises(sqlite3.IntegrityError):
            connection.execute("UPDATE start_lands SET land = 'atlantis' WHERE empire = 'romans'")


def test_unfinished_work_can_be_saved(standard, tmp_path):
    draft = changed(standard, "empires", "romans", strength=None, epoch=12)
    write_rule_set(draft, tmp_path / "draft.hotwrules")
    assert read_rule_set(tmp_path / "draft.hotwrules") == draft


def test_a_refused_write_leaves_the_old_file(standard, variant_file, standard_bytes):
    with pytest.raises(RuleSetError, match="both “nippon”"):
        write_rule_set(added(standard, "areas", id="nippon", name="Again"), variant_file)
    assert variant_file.read_bytes() == standard_bytes


def test_a_file_edited_with_a_database_tool_opens(variant_file):
    run_sql(
        variant_file, "PRAGMA journal_mode = WAL; INSERT INTO deals ('group', cards) VALUES (2, 0); ANALYZE"
    )
    assert read_rule_set(variant_file).tables["deals"] == [{"group": 2, "cards": 0}]
    assert [path.name for path in variant_file.parent.iterdir()] == [variant_file.name]


MANY_ROWS = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i <= 20000)
    INSERT INTO pre_eminence (position, points) SELECT i, 1 FROM n"""
MANY_TABLES = "BEGIN;" + "".join(f"CREATE TABLE t{number} (a);" for number in range(1000)) + "COMMIT"


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("PRAGMA user_version = 3", "format 3, and this program reads formats up to 2"),
        ("PRAGMA application_id = 0", "is not a rule set"),
        ("CREATE VIEW endless AS SELECT 1", "contains a view"),
        ("CREATE TRIGGER t AFTER INSERT ON lands BEGIN SELECT 1; END", "contains a trigger"),
        ("CREATE VIRTUAL TABLE words USING fts5(word)", "contains a virtual table"),
        ("ALTER TABLE lands ADD COLUMN big AS (zeroblob(1000000000))", "computed column"),
        ("ALTER TABLE lands ADD COLUMN notes", "unknown column 'notes'"),
        ("CREATE TABLE extra (a)", "unknown table 'extra'"),
        ("DROP TABLE coasts", "lacks the table 'coasts'"),
        ("DELETE FROM about", "which game"),
        ("UPDATE about SET game = 'chess'", "game that this version does not have"),
        ("UPDATE about SET game = 'checks'", "game that this version does not have"),
        ("UPDATE lands SET name = x'00ff'", "binary data"),
        ("UPDATE areas SET name = hex(zeroblob(1500000)) WHERE id = 'china'", "past the limits"),
        pytest.param(MANY_ROWS, "too many rows", id="many rows"),
        pytest.param(MANY_TABLES, "tables", id="many tables"),
    ],
)
def test_a_surprising_file_is_refused_by_name_and_left_alone(variant_file, script, reason):
    run_sql(variant_file, script)
    before = variant_file.read_bytes()
    with pytest.raises(RuleSetError, match=f"theirs.hotwrules .*{reason}"):
        read_rule_set(variant_file)
    assert variant_file.read_bytes() == before


@pytest.mark.parametrize(
    ("size", "reason"),
    [
        (0, "empty"),
        (10, "not a rule set"),
        (90, "cut short"),
        (50_000, "cut short"),
        (limits.FILE_BYTES + 1, "too large"),
    ],
)
def test_a_file_of_the_wrong_length_says_so(variant_file, size, reason):
    with variant_file.open("r+b") as file:
        file.truncate(size)
    with pytest.raises(RuleSetError, match=reason):
        read_rule_set(variant_file)


def test_damage_anywhere_is_refused_or_reported(standard, schema, tmp_path):
    path = tmp_path / "damaged.hotwrules"
    write_rule_set(with_rows(with_rows(standard, "shapes", []), "encyclopedia", []), path)
    whole = path.read_bytes()
    chance = random.Random(1)
    faults = 0
    for _ in range(60):
        data = bytearray(whole)
        for _ in range(8):
            data[chance.randrange(len(data))] = chance.randrange(128)
        path.write_bytes(data)
        with suppress(RuleSetError):
            faults += len(generic_faults(read_rule_set(path), schema))
    assert faults


def test_the_limits_allow_ten_times_the_standard_set(standard, standard_bytes):
    limits.require_within_limits({name: rows * 10 for name, rows in standard.tables.items()})
    assert 10 * len(standard_bytes) <= limits.FILE_BYTES


def test_a_variant_of_format_1_still_opens(schema):
    variant = read_rule_set(Path(__file__).parents[1] / "formats" / "variant-1.hotwrules")
    assert (variant.game, variant.name) == ("history", "Greater Rome")
    assert row_of(variant, "empires", "romans")["strength"] == 30
    assert [row["points"] for row in variant.tables["pre_eminence"]] == [3, 5]
    assert generic_faults(variant, schema) == []
