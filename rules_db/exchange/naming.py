"""Gives an id to each named row, and each part, that has none."""

from collections import Counter, defaultdict

from rules_db.exchange.cells import typed_cell
from rules_db.exchange.records import Record
from rules_db.exchange.sheets import Report
from rules_db.ids import id_from, unused
from rules_db.rows import Row
from rules_db.schema import Table
from rules_db.wording import name_key, quoted

_TOTALS = ("total", "totals", "sum", "grand total")


def fill_ids(table: Table, records: list[Record], inherited: list[Row], report: Report) -> None:
    """A row takes the id of its inherited namesake if it can, so that other tables still refer to it."""
    if table.anonymous:
        _number_parts(table, records)
    if not table.display:
        return
    column = table.key_column
    taken = {typed_cell(record.cells[column.name], column) for record in records}
    namesakes = defaultdict(list)
    for row in inherited:
        if row[column.name] not in taken:
            namesakes[name_key(str(row[table.display]))].append(row[column.name])
    taken |= {row[column.name] for row in inherited}
    last_number = max((each for each in taken if isinstance(each, int)), default=0)
    last_made: dict[str, int] = defaultdict(int)
    for record in records:
        name, place = record.cells[table.display], record.origin.place(column.name)
        if record.cells[column.name] or not name:
            continue
        if name_key(name) in _TOTALS:
            report.problems.append(
                f"{place}: {quoted(name)} looks like a row of totals. Delete it, or give it an id."
            )
        if earlier := namesakes.get(name_key(name)):
            made = earlier.pop(0)
        elif column.reference:  # the name says whose id it borrows
            made = name
        elif column.kind == "integer":
            made = last_number = last_number + 1
        else:
            stem = id_from(name, table.noun)
            last_made[stem] += 1
            made = unused(stem if last_made[stem] == 1 else f"{stem}-{last_made[stem]}", taken)
        taken.add(made)
        record.cells[column.name] = str(made)
        report.notes.append(f"{place} is empty, so {quoted(name)} was given the id {quoted(made)}.")


def _number_parts(table: Table, records: list[Record]) -> None:
    """A row that was copied needs a new id as much as one that has none. Nobody sees them, so no note."""
    column, counts = table.key_column, Counter[str]()
    taken, seen = (
        {typed_cell(record.cells[column.name], column) for record in records},
        {typed_cell("", column)},
    )
    for record in records:
        owner = id_from(record.cells[table.first_column.name], table.noun)
        counts[owner] += 1
        if typed_cell(record.cells[column.name], column) in seen:
            record.cells[column.name] = unused(f"{owner}-{counts[owner]}", taken)
            taken.add(record.cells[column.name])
        seen.add(typed_cell(record.cells[column.name], column))
