"""The warnings that need only a schema: namesakes, and characters that no font has."""

import re
from collections.abc import Iterator

from rules_db.rows import Fault, Row, RuleSet
from rules_db.schema import Schema, Table
from rules_db.wording import Names, capitalised, name_key, quoted

_NONCHARACTER = re.compile("[\ufffe\uffff]")


def generic_warnings(rule_set: RuleSet, schema: Schema) -> Iterator[Fault]:
    names = Names(schema, rule_set.tables)
    for table in schema.tables.values():
        yield from _namesakes(table, rule_set.tables[table.name])
        yield from _noncharacters(table, rule_set.tables[table.name], names)


def _namesakes(table: Table, rows: list[Row]) -> Iterator[Fault]:
    if not table.display:
        return
    key, firsts = table.key[0], dict[tuple[str, object], Row]()
    for index, row in enumerate(rows):
        name = row[table.display]
        first = firsts.setdefault((name_key(name), row.get(table.qualifier or "")), row)
        if first is not row:
            message = (
                f"The {table.noun}s {quoted(first[key])} and {quoted(row[key])} have the same name, "
                f"{quoted(name)}, so players cannot tell them apart."
            )
            yield Fault(message, table.name, index, table.display, "warning")


def _noncharacters(table: Table, rows: list[Row], names: Names) -> Iterator[Fault]:
    texts = [column for column in table.columns.values() if column.kind in ("text", "prose")]
    for index, row in enumerate(rows):
        for column in texts:
            if _NONCHARACTER.search(row[column.name] or ""):
                subject = capitalised(names.row(table, row))
                message = f"{subject}: {column.label.lower()} contains a character that cannot be shown."
                yield Fault(message, table.name, index, column.name, "warning")
