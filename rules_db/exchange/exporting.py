"""Lays a rule set out as sheets, and writes them as CSV files or a workbook."""

import re
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path

from rules_db import limits
from rules_db.exchange.cells import plain_text
from rules_db.exchange.csv_files import write_csv_folder
from rules_db.exchange.guidance import guides_of
from rules_db.exchange.headings import LONG_KINDS
from rules_db.exchange.sheets import ABOUT
from rules_db.rows import FORMAT_VERSION, Cell, Row, RuleSet, RuleSetError
from rules_db.schema import Folded, Kind, Schema, Table
from rules_db.wording import Names, quoted

Grid = list[list[object]]  # a header, then the rows
_Columns = dict[str, list[object]]

# A spreadsheet's cell holds 32,767 characters, so longer text runs on into further columns.
_OUTLINE_PART = re.compile(r".{1,32000}(?:(?<=\S)(?=\d)|\Z)|.{1,32000}", re.DOTALL)
_LONGEST_CELL = 32_000
# A workbook may take up to seven characters to write one of these.
_COSTLY = re.compile(r"_x|[^\t\n -\ufffd]")
_PROSE_PART = re.compile(r".{1,4000}", re.DOTALL)
_OTHER_FORMATS = (".csv", ".xls", ".xlsm", ".ods", ".hotwrules")


def export_rules(rule_set: RuleSet, schema: Schema, destination: Path) -> None:
    """To a workbook if the name ends in .xlsx, and otherwise to a folder of CSV files."""
    grids = grids_of(rule_set, schema)
    suffix = "" if destination.is_dir() else destination.suffix.lower()
    try:
        if suffix == ".xlsx":
            from rules_db.exchange.workbook_writing import write_workbook  # openpyxl is slow to import

            guides = guides_of(rule_set, schema, {name: grid[0] for name, grid in grids.items()})
            write_workbook(grids, guides, destination, schema.flag_words)
        elif suffix in _OTHER_FORMATS or destination.is_file():
            raise RuleSetError(f"{destination} cannot be written: export to a folder or an .xlsx workbook.")
        else:
            write_csv_folder(grids, destination, schema.flag_words)
    except UnicodeError as error:
        raise RuleSetError(f"{destination} cannot be written: the rules hold a broken character.") from error
    except OSError as error:
        raise RuleSetError(f"{destination} cannot be written: {error.strerror}.") from error


def grids_of(rule_set: RuleSet, schema: Schema) -> dict[str, Grid]:
    """A table that is too long to fold into its parent's cells has a sheet of its own."""
    labels = (rule_set.game, FORMAT_VERSION, rule_set.name, rule_set.description)
    about = dict(zip(ABOUT.columns, labels, strict=True))
    folded = {each: _folded_columns(rule_set, schema, each) for each in schema.folded}
    folded = {each: columns for each, columns in folded.items() if _fits(columns)}
    grids = {ABOUT.name: _grid(ABOUT, [about], {})}
    for name, table in schema.tables.items():
        if all(each.table != name for each in folded):
            after = {
                each.after: columns for each, columns in folded.items() if schema.parent_of(each) is table
            }
            grids[name] = _grid(table, rule_set.tables[name], after)
    return grids


def _grid(table: Table, rows: list[Row], after: dict[str, _Columns]) -> Grid:
    columns: _Columns = {}
    for name, column in table.columns.items():
        columns[name] = [row.get(name) for row in rows]
        if column.kind in LONG_KINDS:
            columns |= _run_on(name, [_parts(plain_text(cell), column.kind) for cell in columns[name]])
        columns |= after.get(name, {})
    return [[*columns], *map(list, zip(*columns.values(), strict=True))]


def _parts(text: str, kind: Kind) -> list[str]:
    if kind == "outline":
        return _OUTLINE_PART.findall(text)
    if kind == "picture":
        return [text[at : at + _LONGEST_CELL] for at in range(0, len(text), _LONGEST_CELL)]
    longest = len(text) + 6 * len(_COSTLY.findall(text))
    return [text] if longest <= _LONGEST_CELL else _PROSE_PART.findall(text)


def _run_on(name: str, parts: list[list[str]]) -> _Columns:
    columns = enumerate(zip_longest(*parts), 1)
    return {f"{name}_{number}" if number > 1 else name: list(cells) for number, cells in columns}


def _fits(columns: _Columns) -> bool:
    texts = [[cell for cell in cells if isinstance(cell, str)] for cells in columns.values()]
    return all(
        sum(map(len, cells)) <= limits.FOLDED_CHARACTERS
        and all(len(_parts(cell, "prose")) == 1 for cell in cells)
        for cells in texts
    )


def _children(rule_set: RuleSet, schema: Schema, folded: Folded) -> list[list[list[Cell]]]:
    """For each row of the parent, the other cells of the rows that name it."""
    table, parent = schema.tables[folded.table], schema.parent_of(folded)
    owner, *others = table.columns
    parents: list[Row] = rule_set.tables[parent.name]
    by_owner = defaultdict(list)
    for row in rule_set.tables[table.name]:
        by_owner[row.get(owner)].append([row.get(name) for name in others])
    for orphan in by_owner.keys() - {row[parent.key[0]] for row in parents}:
        raise RuleSetError(
            f"{table.label} name the {parent.noun} {quoted(orphan)}, which does not exist, "
            "so they would be lost. Mend that before exporting."
        )
    return [by_owner[row[parent.key[0]]] for row in parents]


def _folded_columns(rule_set: RuleSet, schema: Schema, folded: Folded) -> _Columns:
    children = _children(rule_set, schema, folded)
    if folded.style != "spread":
        return {
            folded.heading: [" ".join("=".join(map(plain_text, cells)) for cells in own) for own in children]
        }
    values = [{cells[0]: cells[1] for cells in own} for own in children]
    known = Names(schema, rule_set.tables).rows_by_id(schema.numbering_of(folded).name)
    numbers = sorted(set(known).union(*values), key=lambda each: (len(str(each)), str(each)))
    return {f"{folded.heading}_{number}": [own.get(number) for own in values] for number in numbers}
