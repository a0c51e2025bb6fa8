import shutil
import sqlite3
from contextlib import closing

import pytest

from rules_db.reading import read_rule_set
from rules_db.rows import RuleSetError
from rules_db.writing import write_rule_set
from tests.rules_db.edits import row_of


@pytest.fixture
def tool(variant_file):
    """A database tool that has changed the variant, and is still open."""
    with closing(sqlite3.connect(variant_file, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("UPDATE empires SET strength = 31 WHERE id = 'romans'")
        yield connection


@pytest.fixture
def crashed(variant_file, tmp_path):
    """The files that a tool leaves when it dies halfway through a change."""
    path = tmp_path / "crashed.hotwrules"
    with closing(sqlite3.connect(variant_file)) as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("UPDATE empires SET strength = 1")
        connection.execute("UPDATE shapes SET outline = lower(outline)")
        for suffix in ("", "-journal"):
            shutil.copy(f"{variant_file}{suffix}", f"{path}{suffix}")
    return path


def test_a_change_in_a_tool_that_is_still_open_is_read(variant_file, tool):
    tool.execute("BEGIN")
    tool.execute("UPDATE empires SET strength = 32 WHERE id = 'romans'")
    before = variant_file.read_bytes()
    assert row_of(read_rule_set(variant_file), "empires", "romans")["strength"] == 31
    assert variant_file.read_bytes() == before
    tool.execute("COMMIT")
    assert row_of(read_rule_set(variant_file), "empires", "romans")["strength"] == 32


def test_a_change_that_was_never_finished_is_not_read(crashed, standard, standard_bytes):
    assert crashed.read_bytes() != standard_bytes
    assert read_rule_set(crashed) == standard


def test_a_journal_that_names_another_file_is_not_played(crashed):
    journal = crashed.with_name(f"{crashed.name}-journal")
    journal.write_bytes(journal.read_bytes() + journal.read_bytes()[:8])
    with pytest.raises(RuleSetError, match=r"crashed\.hotwrules-journal .* database tool"):
        read_rule_set(crashed)


def test_a_variant_is_not_replaced_under_an_open_tool(variant_file, tool, standard):
    with pytest.raises(RuleSetError, match="open in a database tool"):
        write_rule_set(standard, variant_file)
    tool.close()
    write_rule_set(standard, variant_file)
    assert read_rule_set(variant_file) == standard


def test_a_new_variant_does_not_inherit_the_journal_of_a_deleted_one(crashed, standard):
    crashed.unlink()
    write_rule_set(standard, crashed)
    assert list(crashed.parent.glob("crashed*")) == [crashed]
