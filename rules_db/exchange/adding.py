"""Joins the rows that an import has read to those of the rules that it adds to."""

from rules_db.exchange.parsing import Parser
from rules_db.exchange.sheets import Origin
from rules_db.ids import unused
from rules_db.rows import Cell, Row, Tables
from rules_db.schema import Schema, Table, key_of


def add_to(schema: Schema, parser: Parser, base: Tables) -> None:
    """A row takes the place of the one with its key. Every other stays, unless its owner was given anew."""
    given = {name: parser.tables[name] for name in parser.origins}
    kept = {name: _kept(schema, schema.tables[name], given, base[name]) for name in given}
    for table in (each for each in schema.tables.values() if each.anonymous and each.name in given):
        settings, key = schema.settings_of(table), table.key[0]
        owner, staying = settings.first_column.name, {row[key] for row in kept[table.name]}
        # With no column of settings, a part that is listed again keeps those that it had.
        listed = set() if settings.name in given else {row[key] for row in given[table.name]}
        owners = staying | listed
        kept[settings.name] = [row for row in base[settings.name] if row[owner] in owners]
        _renumber(table, given[table.name], given.setdefault(settings.name, []), owner, staying)
    for name, rows in given.items():
        read = list(zip(rows, parser.origins.get(name, ()), strict=True))
        joined = _joined(schema.tables[name], base[name], kept[name], read)
        parser.tables[name] = [row for row, _ in joined]
        parser.origins[name] = [origin for _, origin in joined]


def _kept(schema: Schema, table: Table, given: Tables, rows: list[Row]) -> list[Row]:
    """An empire that is listed with its navigation has that navigation, and no other."""
    column = table.first_column
    style = next((each.style for each in schema.folded if each.table == table.name), None)
    if not (table.secondary and column.reference) or table.pair or style == "spread":
        return rows
    owners = {row[schema.tables[column.reference].key[0]] for row in given.get(column.reference, ())}
    if table.ordered:
        owners |= {row[column.name] for row in given[table.name]}
    return [row for row in rows if row[column.name] not in owners]


def _renumber(table: Table, parts: list[Row], settings: list[Row], owner: str, staying: set[Cell]) -> None:
    """Nobody chose a part's id, so one that another card's part has is no reason to replace that."""
    key, new_ids = table.key[0], {}
    taken = staying | {row[key] for row in parts}
    for row in (row for row in parts if row[key] in staying):
        new_ids[row[key]] = new = unused(row[key], taken)
        row[key] = new
        taken.add(new)
    for row in settings:
        row[owner] = new_ids.get(row[owner], row[owner])


def _joined(
    table: Table, old: list[Row], kept: list[Row], read: list[tuple[Row, Origin | None]]
) -> list[tuple[Row, Origin | None]]:
    """Rows keep their places, so that adding what is there already changes nothing."""
    places = {key_of(table, row): at for at, row in reversed(list(enumerate(old)))}
    keys = {key_of(table, row) for row, _ in read}
    joined = [*((row, None) for row in kept if key_of(table, row) not in keys), *read]
    if table.ordered and [row for row, _ in read] != [row for row in old if key_of(table, row) in keys]:
        return joined
    return sorted(joined, key=lambda each: places.get(key_of(table, each[0]), len(old)))
