"""Rows as the tab-separated text that spreadsheets copy and paste."""

import csv
import io
from collections.abc import Iterable, Mapping

from hotw_qt.editor.changes.belongings import belongings, with_belongings
from hotw_qt.editor.changes.operations import Operations
from hotw_qt.editor.changes.rows import with_cells
from rules_db import limits
from rules_db.exchange.cells import choice_in, csv_text, typed_cell, unguarded
from rules_db.exchange.lookup import Lookup
from rules_db.exchange.oddities import Oddity, oddity_in
from rules_db.rows import Row, RuleSet, RuleSetError
from rules_db.schema import Table, key_of
from rules_db.wording import counted, folded_text, quoted


def rows_as_text(table: Table, rows: Iterable[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerow(table.columns)
    writer.writerows([csv_text(row[name]) for name in table.columns] for row in rows)
    return text.getvalue()


def owned_as_text(operations: Operations, rule_set: RuleSet, table: str, rows: list[Row]) -> dict[str, str]:
    """By table: what must travel with these rows, such as a card's parameters."""
    tables = operations.schema.tables
    ids = {row[tables[table].key[0]] for row in rows} if operations.id_column(table) else set()
    owned = belongings(operations.schema, rule_set.tables, table, ids)
    return {other: rows_as_text(tables[other], theirs) for other, theirs in owned.items()}


def pasted(
    operations: Operations, rule_set: RuleSet, table: str, text: str, owned_texts: Mapping[str, str] = {}
) -> RuleSet:
    """A new row is added, one that differs replaces its namesake, and one that is the same is copied."""
    declared, key = operations.schema.tables[table], operations.id_column(table)
    lookup = Lookup(operations.schema, rule_set.tables)
    rows = _parsed(lookup, declared, text)
    for name, column in declared.columns.items():  # such as a card's effect, which may be given in words
        if column.kind == "id" and not column.reference:
            declare = operations.schema.declarer(rule_set.tables, table, name)
            rows = [
                row | {name: choice_in(row[name], declare(row)) or row[name]} if row.get(name) else row
                for row in rows
            ]
    if not rows:
        raise RuleSetError("There are no rows on the clipboard.")
    if len(rows) + len(rule_set.tables[table]) > limits.TABLE_ROWS:
        raise RuleSetError(f"That is too many rows: the limit for a table is {limits.TABLE_ROWS:,}.")
    schema = operations.schema
    kinds = [other for other in belongings(schema, rule_set.tables, table, ()) if other in owned_texts]
    owned = {other: _parsed(None, schema.tables[other], owned_texts[other]) for other in kinds}
    known = {key_of(declared, row): index for index, row in enumerate(rule_set.tables[table])}
    for row in rows:
        before, index = rule_set, known.get(key_of(declared, row)) if declared.key else None
        if index is None:
            known[key_of(declared, row)] = len(rule_set.tables[table])
            given = {name: cell for name, cell in row.items() if cell is not None or name != key}
            rule_set = operations.insert(rule_set, table, given)
        else:
            rule_set = with_cells(rule_set, table, index, **row)
        if (id_ := row.get(key or "")) is not None:
            rule_set = with_belongings(schema, rule_set, table, id_, belongings(schema, owned, table, {id_}))
        if index is not None and rule_set == before:
            rule_set = operations.duplicate(rule_set, table, index)
    return rule_set


def _parsed(lookup: Lookup | None, table: Table, text: str) -> list[Row]:
    if len(text) > limits.TEXT_CHARACTERS:
        raise RuleSetError(f"That is more than the limit of {limits.TEXT_CHARACTERS:,} characters.")
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_BYTES))
    try:
        lines = [line for line in csv.reader(io.StringIO(text, ""), delimiter="\t") if "".join(line).strip()]
    except csv.Error as error:
        raise RuleSetError(f"The clipboard does not hold rows ({error}).") from error
    spellings = {
        folded_text(word): name for name, each in table.columns.items() for word in (each.label, name)
    }
    names = list(table.columns)
    if lines and all(folded_text(cell) in spellings for cell in lines[0]):
        names = [spellings[folded_text(cell)] for cell in lines.pop(0)]
    for number, line in enumerate(lines, 1):
        if len(line) != len(names):
            raise RuleSetError(
                f"Nothing was pasted: row {number} has {counted(len(line), 'cell')}, and a row of "
                f"{table.label} has {len(names)} ({', '.join(table.columns[name].label for name in names)})."
            )
    return [
        {name: _cell(lookup, table, name, cell, number) for name, cell in zip(names, line, strict=True)}
        for number, line in enumerate(lines, 1)
    ]


def _cell(lookup: Lookup | None, table: Table, name: str, text: str, number: int) -> object:
    if oddity_in(text.strip()) is Oddity.ERROR:
        raise RuleSetError(f"Nothing was pasted: in row {number}, {quoted(text)} {Oddity.ERROR.value}")
    column, text = table.columns[name], unguarded(text)
    if lookup and text and column.reference and len(found := lookup.matches(column.reference, text)) == 1:
        return next(iter(found))
    value = typed_cell(text, column)
    if value is not None and not column.fits(value):
        wanted = {"flag": "yes or no", "integer": "a whole number"}.get(column.kind, "a number")
        raise RuleSetError(
            f"Nothing was pasted: in row {number}, {column.label.lower()} {quoted(text)} must be {wanted}."
        )
    return value
