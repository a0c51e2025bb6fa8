"""Makes typed rows from the text of sheets, remembering where each came from."""

from rules_db.exchange.cells import as_text, typed_cell
from rules_db.exchange.headings import LONG_KINDS, Headings
from rules_db.exchange.lookup import Lookup
from rules_db.exchange.naming import fill_ids
from rules_db.exchange.records import Record, Records, note_empty_cells, note_spare_columns, records_of
from rules_db.exchange.sheets import Origin, Report, Sheet
from rules_db.exchange.unfolding import Unfolder
from rules_db.rows import Tables
from rules_db.schema import Column, Folded, Schema, Table
from rules_db.wording import listed, quoted, suggestion


class Parser:
    """Cells begin as text. Ids and names are typed first, so that references can then be looked up."""

    def __init__(self, schema: Schema, inherited: Tables, report: Report, is_adding: bool = False) -> None:
        self.tables: Tables = {name: [dict(row) for row in inherited.get(name, [])] for name in schema.tables}
        self.origins: dict[str, list[Origin | None]] = {}  # of the tables that were read; None if inherited
        self.sources: dict[str, str] = {}
        self._schema = schema
        self._report = report
        self._lookup = Lookup(schema, self.tables, inherited if is_adding else None)
        self._unfolder = Unfolder(schema, self.tables, self._lookup, report)

    def read(self, sheets: dict[str, Sheet]) -> None:
        schema, report = self._schema, self._report
        found = {
            name: records_of(sheet, Headings(schema.tables[name], schema), report)
            for name, sheet in sheets.items()
        }
        if report.problems:
            return
        for table in schema.sheet_tables():
            if table.name in found:
                fill_ids(table, found[table.name].rows, self.tables[table.name], report)
                self._fill(table, found[table.name].header.source, found[table.name].rows)
        self._type_waiting(list(self.origins))
        for folded in schema.folded:
            self._unfold(folded, found)
        for records in found.values():
            note_spare_columns(records, report)

    def _fill(self, table: Table, source: str, records: list[Record]) -> None:
        self.sources[table.name] = source
        self.origins[table.name] = [record.origin for record in records]
        rows = self.tables[table.name] = [{} for _ in records]
        for name, column in table.columns.items():
            waits = column.reference or self._schema.varies(table.name, name)
            for row, record in zip(rows, records, strict=True):
                text = record.whole(name) if column.kind in LONG_KINDS else record.cells[name]
                row[name] = text if waits else typed_cell(text, column)
            if column.kind == "flag":
                self._note_empty_flags(column, records)

    def _note_empty_flags(self, column: Column, records: list[Record]) -> None:
        """Among crosses an empty cell is plainly no. Among noes, it may have been lost."""
        cells = [record.cells[column.name] for record in records]
        if any(cell and typed_cell(cell, column) is False for cell in cells) or not any(cells):
            empty = [record.origin.under(column.name) for record in records if not record.cells[column.name]]
            note_empty_cells(empty, "no", self._report)

    def _unfold(self, folded: Folded, found: dict[str, Records]) -> None:
        """From its parent's sheet, or else from one of its own. With neither, it stays as inherited."""
        table, parent = self._schema.tables[folded.table], self._schema.parent_of(folded)
        sheet, own, rows = found.get(parent.name), found.get(table.name), None
        if sheet:
            rows = self._unfolder.rows(
                folded, sheet, [row[parent.key[0]] for row in self.tables[parent.name]]
            )
        if own and sheet and rows:
            self._report.notes.append(
                f"{own.header.source} was left out: {sheet.header.source} has the {table.label.lower()}."
            )
            own.spare.clear()
        elif own:
            sheet, rows = own, self._own_rows(folded, table, own)
        elif sheet and rows is None and folded.style != "spread":
            self._refuse_misspelt(sheet, folded.heading)
        if sheet and rows is not None:
            self._fill(table, sheet.header.source, rows)
            self._type_waiting([table.name])
            if folded.style == "settings":
                self._drop_unset(table, rows)

    def _own_rows(self, folded: Folded, table: Table, sheet: Records) -> list[Record] | None:
        owner, *_ = table.columns
        if sheet.names >= table.columns.keys():
            return sheet.rows
        rows = self._unfolder.rows(folded, sheet, [record.cells[owner] for record in sheet.rows])
        if rows is None:
            self._report.problems.append(
                f"{sheet.header.place()}: it needs the columns {listed(table.columns)}."
            )
        return rows

    def _refuse_misspelt(self, sheet: Records, heading: str) -> None:
        """A column that may have been meant for this one must not give way to inherited rows."""
        self._report.problems += [
            f"{sheet.header.place()}: the column {quoted(heading)} is missing, and no column is called "
            f"{quoted(cell)}.{suggestion(cell, [heading])}"
            for cell in sheet.spare.values()
        ]

    def _drop_unset(self, table: Table, records: list[Record]) -> None:
        """The editor shows a setting that is left out as None."""
        *_, value = table.columns
        rows = self.tables[table.name]
        kept = [at for at, row in enumerate(rows) if row[value] is not None or not records[at].cells[value]]
        self.tables[table.name] = [rows[at] for at in kept]
        self.origins[table.name] = [records[at].origin for at in kept]

    def _type_waiting(self, names: list[str]) -> None:
        tables = [self._schema.tables[name] for name in names]
        references = [
            (table, column)
            for table in tables
            for column in table.columns.values()
            if column.reference and not self._schema.varies(table.name, column.name)
        ]
        # An id that is borrowed from another table is settled before anything looks it up.
        targets = {column.reference for _, column in references}
        for table, column in sorted(
            references, key=lambda each: not (each[0].name in targets and each[1].name in each[0].key)
        ):
            self._type_column(table.name, column.name)
        for variable in self._schema.variable:
            if variable.table in names:
                self._type_column(variable.table, variable.column)

    def _type_column(self, table: str, name: str) -> None:
        stored_as_text = self._schema.tables[table].columns[name].kind == "text"
        declared = self._schema.declarations(self.tables, table, name)
        for row, column, origin in zip(self.tables[table], declared, self.origins[table], strict=True):
            assert origin
            value = self._value(row[name], column, origin.place(name))
            row[name] = as_text(value) if stored_as_text else value

    def _value(self, text: str, column: Column, place: str) -> object:
        if not (text and column.reference):
            return typed_cell(text, column)
        ids = self._lookup.matches(column.reference, text)
        if not ids:
            typed = typed_cell(text, column)
            return typed if column.kind == "integer" or typed is None else text
        found = next(iter(ids))
        if len(ids) > 1:
            some = listed(sorted(map(quoted, ids))[:5], "or") if len(ids) < 50 else "any of many rows"
            self._report.problems.append(f"{place}: {quoted(text)} could mean {some}. Write the id.")
        elif text != str(found) and (others := self._lookup.named(column.reference, text) - ids):
            self._report.notes.append(
                f"{place}: {quoted(text)} was read as the id {quoted(found)}, "
                f"though it is also the name of {quoted(min(others, key=str))}."
            )
        return found
