"""Finding and replacing rows. Each change gives a new rule set that shares the untouched tables."""

from collections.abc import Iterable
from dataclasses import replace

from rules_db.exchange.cells import typed_cell
from rules_db.rows import Cell, Row, RuleSet
from rules_db.schema import Column, Schema


def matches(row: Row, cells: Row) -> bool:
    return cells.items() <= row.items()


def find(rule_set: RuleSet, table: str, /, **cells: Cell) -> int | None:
    return next((index for index, row in enumerate(rule_set.tables[table]) if matches(row, cells)), None)


def where(rule_set: RuleSet, table: str, /, **cells: Cell) -> list[Row]:
    return [row for row in rule_set.tables[table] if matches(row, cells)]


def with_rows(rule_set: RuleSet, table: str, rows: Iterable[Row]) -> RuleSet:
    return replace(rule_set, tables=rule_set.tables | {table: list(rows)})


def appended(rule_set: RuleSet, table: str, *rows: Row) -> RuleSet:
    return with_rows(rule_set, table, [*rule_set.tables[table], *rows])


def without(rule_set: RuleSet, table: str, /, **cells: Cell) -> RuleSet:
    return with_rows(rule_set, table, (row for row in rule_set.tables[table] if not matches(row, cells)))


def with_cells(rule_set: RuleSet, table: str, index: int, /, **cells: Cell) -> RuleSet:
    rows = list(rule_set.tables[table])
    rows[index] = rows[index] | cells
    return with_rows(rule_set, table, rows)


def put(rule_set: RuleSet, table: str, key: Row, /, **cells: Cell) -> RuleSet:
    """Changes the row with this key, or adds it."""
    index = find(rule_set, table, **key)
    if index is None:
        return appended(rule_set, table, key | cells)
    return with_cells(rule_set, table, index, **cells)


def sharing_tables(old: RuleSet, new: RuleSet) -> RuleSet:
    """Keeps undo small, and lets a page tell a changed table by its identity."""
    tables = {
        name: old.tables[name] if rows is old.tables[name] or rows == old.tables[name] else rows
        for name, rows in new.tables.items()
    }
    is_same = all(rows is old.tables[name] for name, rows in tables.items())
    return replace(new, tables=old.tables if is_same else tables)


def sort_key(cell: Cell, text: str | None = None) -> tuple[bool, float, str]:
    """Numbers by size, words by the `text` that is shown for them, and empty cells last."""
    return (
        cell is None,
        cell if isinstance(cell, int | float) else 0,
        str(cell if text is None else text).casefold(),
    )


def from_text(text: str | None, column: Column) -> Cell:
    value = typed_cell(text, column)
    return None if column.kind in ("integer", "flag") and isinstance(value, str) else value


def well_typed(rule_set: RuleSet, schema: Schema) -> RuleSet:
    """Empties any cell of the wrong type, which only another program can have written."""
    tables = {
        table.name: [
            {name: row[name] if column.fits(row[name]) else None for name, column in table.columns.items()}
            for row in rule_set.tables[table.name]
        ]
        for table in schema.tables.values()
    }
    return replace(rule_set, tables=tables)
