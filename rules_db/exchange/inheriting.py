"""What an import takes from the rules that it is based on, and what of theirs it has to drop."""

from dataclasses import dataclass

from rules_db.exchange.parsing import Parser
from rules_db.exchange.sheets import Report
from rules_db.references import referring_cells
from rules_db.rows import Tables
from rules_db.schema import Schema, Table
from rules_db.upgrades import added_tables
from rules_db.wording import Names, counted, listed, quoted, some_of, suggestion


@dataclass(frozen=True)
class Base:
    tables: Tables
    name: str | None = None  # None for the standard rules

    @property
    def title(self) -> str:
        return "the standard rules" if self.name is None else f"the variant {quoted(self.name)}"

    def table_title(self, table: str) -> str:
        if self.name is None:
            return f"the standard {table} table"
        return f"the {table} table of {quoted(self.name)}"


def inherit(schema: Schema, parser: Parser, base: Base, report: Report) -> None:
    _note_inherited(schema, parser, base, report)
    for name, source in parser.sources.items():
        if schema.tables[name].keeps_omitted:
            _keep_omitted(schema.tables[name], parser, base, report)
        elif base.tables.get(name) and not parser.tables[name]:
            report.notes.append(
                f"{source} lists no {schema.tables[name].label.lower()}, so these rules have none."
            )
    if _drop_dangling(schema, parser, base, report):
        _drop_dangling(schema, parser, base, report)  # the settings of the parts that have just gone


def _note_inherited(schema: Schema, parser: Parser, base: Base, report: Report) -> None:
    for folded in schema.folded:
        source = parser.sources.get(schema.parent_of(folded).name)
        if source and folded.table not in parser.sources:
            label = schema.tables[folded.table].label.lower()
            report.notes.append(f"{source} has no column of {label}, so they were taken from {base.title}.")
    # Sheets from before a table existed are whole without it.
    later = {name for name in added_tables(schema.game) if not base.tables.get(name)}
    if missing := [each.name for each in schema.sheet_tables() if each.name not in {*parser.sources, *later}]:
        report.notes.append(f"Taken from {base.title}: {listed(missing)}.")


def _keep_omitted(table: Table, parser: Parser, base: Base, report: Report) -> None:
    key, inherited = table.key[0], base.tables.get(table.name, [])
    given = list(zip(parser.tables[table.name], parser.origins[table.name], strict=True))
    keys = {row[key] for row, _ in given}
    if not (omitted := [row for row in inherited if row[key] not in keys]):
        return
    order = {row[key]: at for at, row in enumerate(inherited)}
    for row, origin in given:
        if origin and row[key] is not None and row[key] not in order:  # perhaps one of them, misspelt
            hint = suggestion(row[key], [str(each[key]) for each in omitted])
            report.problems.append(
                f"{origin.place(key)}: no {table.noun} is called {quoted(row[key])}.{hint}"
            )
    report.notes.append(
        f"{parser.sources[table.name]} leaves out {counted(len(omitted), table.noun)}. Kept as in "
        f"{base.title}: {some_of([str(row[key]) for row in omitted])}."
    )
    given += [(dict(row), None) for row in omitted]
    given.sort(key=lambda each: order.get(each[0][key], len(order)))
    parser.tables[table.name] = [row for row, _ in given]
    parser.origins[table.name] = [origin for _, origin in given]


def _drop_dangling(schema: Schema, parser: Parser, base: Base, report: Report) -> bool:
    """Inherited rows that only describe something which the imported tables removed. True if any were."""
    names = Names(schema, parser.tables)
    # An empire cannot do without its start land, but the row goes with the empire.
    owners = {
        each.table: schema.tables[each.table].first_column.name
        for each in schema.folded
        if each.style != "spread"
    }
    dangling: dict[str, dict[int, object]] = {}
    for (table, index), name, column in referring_cells(schema, parser.tables):
        if table in parser.origins or owners.get(table, name) != name or not schema.tables[table].secondary:
            continue
        if (gone := parser.tables[table][index][name]) not in names.rows_by_id(column.reference or ""):
            dangling.setdefault(table, {})[index] = gone
    for table, rows in dangling.items():
        parser.tables[table] = [row for at, row in enumerate(parser.tables[table]) if at not in rows]
        if schema.is_part(schema.tables[table]) and not schema.tables[table].anonymous:
            continue
        gone = some_of([quoted(each) for each in dict.fromkeys(rows.values())])
        report.notes.append(
            f"Left out of {base.table_title(table)}, for naming something that is gone ({gone}): "
            f"{counted(len(rows), 'row')}."
        )
    return bool(dangling)
