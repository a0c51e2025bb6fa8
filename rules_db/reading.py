"""Reads a rule set file as plain rows, trusting nothing in it.

The file is copied into memory, so it is never locked or changed. Only SQLite's own module is needed.
"""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from rules_db import limits
from rules_db.games import schema_for
from rules_db.journals import committed_bytes, is_logged
from rules_db.rows import Row, RuleSet, RuleSetError, Tables
from rules_db.schema import Schema
from rules_db.upgrades import require_known_version, upgraded
from rules_db.wording import shortened
from rules_db.wrappings import not_a_rule_set, unwrapped

SUFFIX = ".hotwrules"
APPLICATION_ID = int.from_bytes(b"HotW")
ABOUT_TABLE = "about"
ORDER_COLUMN = "row_number"

SQLITE_MAGIC = b"SQLite format 3\0"
_MOST_OBJECTS = 1_000
# SQLite's work is bounded, in thousands of its steps. A rule set at every limit takes a tenth of these.
_CATALOGUE_WORK = 20
_TABLES_WORK = 20_000


def read_rule_set(path: Path) -> RuleSet:
    """The rows of a file that has the tables of its game. Their faults are left to the checks."""
    rule_set = _read(path)
    try:
        require_layout(rule_set.tables, schema_for(rule_set.game))
    except RuleSetError as error:
        raise RuleSetError(f"{path.name} cannot be opened. {error}") from None
    return rule_set


def game_of(path: Path) -> str | None:
    """The game that a file is for, or None if it is not a readable rule set."""
    try:
        return _read(path).game
    except RuleSetError:
        return None


def _read(path: Path) -> RuleSet:
    return decoded(unwrapped(committed_bytes(path, _restrict), path.name), path.name)


def decoded(data: bytes, name: str) -> RuleSet:
    """The rule set in a file's bytes, in the current format. `name` is for messages."""
    if not data:
        raise RuleSetError(f"{name} is not a rule set: the file is empty.")
    if not data.startswith(SQLITE_MAGIC) or int.from_bytes(data[68:72]) != APPLICATION_ID:
        raise not_a_rule_set(data, name)
    version = int.from_bytes(data[60:64])
    try:
        # A later format may be laid out in any way, so it is refused before anything is read.
        require_known_version(version)
        with closing(_opened(data)) as connection:
            tables = _tables(connection)
        return upgraded(_labelled(tables), version)
    except RuleSetError as error:
        raise RuleSetError(f"{name} cannot be opened. {error}") from None
    except (sqlite3.Error, UnicodeError, MemoryError) as error:
        if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_INTERRUPT):
            raise RuleSetError(
                f"{name} holds a row or a list of tables past the limits of a rule set."
            ) from error
        raise RuleSetError(f"{name} is damaged or cut short ({shortened(error)}).") from error


def _opened(data: bytes) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    # Database tools may leave a file marked for write-ahead logging, which memory cannot do.
    connection.deserialize(data[:18] + b"\1\1" + data[20:] if is_logged(data) else data)
    _restrict(connection)
    return connection


def _restrict(connection: sqlite3.Connection) -> None:
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.ROW_BYTES)
    connection.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, 20_000)
    connection.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, 64)
    _limit_work(connection, _CATALOGUE_WORK)
    for pragma in ("trusted_schema = OFF", "query_only = ON", "cell_size_check = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _limit_work(connection: sqlite3.Connection, thousands: int) -> None:
    done = count()
    connection.set_progress_handler(lambda: next(done) > thousands, 1_000)


def _tables(connection: sqlite3.Connection) -> Tables:
    objects = connection.execute("SELECT type, name, rootpage FROM sqlite_master").fetchmany(_MOST_OBJECTS)
    if len(objects) == _MOST_OBJECTS:
        raise RuleSetError("It has far more tables than a rule set.")
    for kind, name, page in objects:
        if kind not in ("table", "index") or not page:
            what = "virtual table" if kind == "table" else kind
            raise RuleSetError(f"It contains a {what} ({name!r:.60}), and a rule set may hold only data.")
    _limit_work(connection, _TABLES_WORK)
    allowance = limits.Allowance()
    names = [str(name) for kind, name, _ in objects if kind == "table"]
    return {name: _rows(connection, name, allowance) for name in names if not name.startswith("sqlite_")}


def _rows(connection: sqlite3.Connection, table: str, allowance: limits.Allowance) -> list[Row]:
    where = f"The table {table!r:.60}"
    quoted = '"{}"'.format(table.replace('"', '""'))
    columns = connection.execute(f"PRAGMA table_xinfo({quoted})").fetchall()
    if any(hidden for *_, hidden in columns):
        raise RuleSetError(f"{where} has a computed column, and a rule set may hold only data.")
    names = [name for _, name, *_ in columns]
    flags = [name for _, name, declared, *_ in columns if declared == "BOOLEAN"]
    rows: list[Row] = []
    for cells in connection.execute(f"SELECT * FROM {quoted} NOT INDEXED ORDER BY rowid"):
        if bytes in map(type, cells):
            raise RuleSetError(f"{where} holds binary data, and a rule set has only text and numbers.")
        allowance.count_row(where, len(rows) + 1, sum(len(cell) for cell in cells if isinstance(cell, str)))
        row = {name: None if cell == "" else cell for name, cell in zip(names, cells, strict=True)}
        row.pop(ORDER_COLUMN, None)
        for name in flags:
            if row.get(name) in (0, 1):
                row[name] = bool(row[name])
        rows.append(row)
    return rows


def _labelled(tables: Tables) -> RuleSet:
    match tables.pop(ABOUT_TABLE, None):
        case [{"game": str(game), "name": str() | None as name, "description": str() | None as description}]:
            require_short_labels(name or "", description or "")
            return RuleSet(game, name or "", tables, description or "")
    raise RuleSetError("It does not say which game it is for.")


def require_short_labels(name: str, description: str) -> None:
    if len(name) > limits.NAME_CHARACTERS or len(description) > limits.PROSE_CHARACTERS:
        raise RuleSetError(
            f"A rule set's name is limited to {limits.NAME_CHARACTERS} characters, "
            f"and its description to {limits.PROSE_CHARACTERS:,}."
        )


def require_layout(tables: Tables, schema: Schema) -> None:
    for name in sorted(tables.keys() ^ schema.tables.keys()):
        problem = "has an unknown table" if name in tables else "lacks the table"
        raise RuleSetError(f"It {problem} {name!r:.60}.")
    for name, rows in tables.items():
        for column in sorted(rows[0].keys() ^ schema.tables[name].columns.keys()) if rows else ():
            problem = "has an unknown column" if column in rows[0] else "lacks the column"
            raise RuleSetError(f"Its table {name!r} {problem} {column!r:.60}.")
