"""Writes a rule set as an SQLite file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from rules_db import limits
from rules_db.atomic import write_atomically
from rules_db.games import schema_for
from rules_db.journals import clear_for_writing
from rules_db.reading import ABOUT_TABLE, APPLICATION_ID, require_short_labels
from rules_db.rows import FORMAT_VERSION, Row, RuleSet, RuleSetError
from rules_db.schema import Schema, Table


def write_rule_set(rule_set: RuleSet, path: Path) -> None:
    """Saves atomically. Work with faults can be saved, unless two things share an id."""
    data = encoded(rule_set)
    try:
        clear_for_writing(path)
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise RuleSetError(f"{path} cannot be written: {getattr(error, 'strerror', error)}.") from error


def encoded(rule_set: RuleSet) -> bytes:
    """The bytes of a file. Anything that could not be read back is refused."""
    schema = schema_for(rule_set.game)
    require_short_labels(rule_set.name, rule_set.description)
    limits.require_within_limits(
        {ABOUT_TABLE: [{"text": rule_set.name + rule_set.description}], **rule_set.tables}
    )
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.ROW_BYTES)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        connection.execute(f"CREATE TABLE {ABOUT_TABLE} (game TEXT, name TEXT, description TEXT)")
        try:
            labels = (rule_set.game, rule_set.name, rule_set.description)
            connection.execute(f"INSERT INTO {ABOUT_TABLE} VALUES (?, ?, ?)", labels)
            for table in schema.tables.values():
                _store(connection, schema, table, rule_set.tables.get(table.name, []))
        except (sqlite3.Error, OverflowError, UnicodeError) as error:
            raise RuleSetError(f"These rules hold a value that cannot be saved ({error}).") from error
        connection.commit()
        data = connection.serialize()
    if len(data) > limits.FILE_BYTES:
        raise RuleSetError(f"These rules are past the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB.")
    return data


def _store(connection: sqlite3.Connection, schema: Schema, table: Table, rows: list[Row]) -> None:
    connection.execute(schema.create_sql(table.name))
    names = ", ".join(f'"{name}"' for name in table.columns)
    insert = f'INSERT INTO "{table.name}" ({names}) VALUES ({", ".join("?" * len(table.columns))})'
    for row in rows:
        try:
            connection.execute(insert, [row.get(name) for name in table.columns])
        except sqlite3.IntegrityError:
            raise RuleSetError(
                f"Two rows of {table.label} are both “{row[table.key[0]]}”. Change one before saving."
            ) from None
