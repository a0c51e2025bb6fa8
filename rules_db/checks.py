"""The checks that need only a schema: types, ranges, keys, references and outlines."""

import re
from collections.abc import Callable, Collection, Iterator

from rules_db import limits
from rules_db.generic_warnings import generic_warnings
from rules_db.geometry.outlines import outline_problem
from rules_db.pictures import picture_faults
from rules_db.rows import Cell, Fault, RuleSet
from rules_db.schema import BULKY_KINDS, Column, Schema, Table, key_of
from rules_db.wording import Names, capitalised, listed, quoted, suggestion

ID_PATTERN = re.compile(r"[a-z0-9][a-z0-9_-]*")

_COLOUR = re.compile(r"#[0-9a-f]{6}")
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_STORED_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_MOST_CHOICES_LISTED = 6
_LONGEST_SUGGESTION = 60
_LARGEST = 1_000_000_000
_LONGEST = {
    "prose": limits.PROSE_CHARACTERS,
    "outline": limits.OUTLINE_CHARACTERS,
    "picture": limits.PICTURE_CHARACTERS,
}
# Looking for the nearest id takes a pass over its table, so only the first faults get one.
_SUGGESTION_COMPARISONS = 40_000


def all_faults(
    rule_set: RuleSet, schema: Schema, game_faults: Callable[[RuleSet], list[Fault]]
) -> list[Fault]:
    """The game's own checks, and the warnings, follow once types and references are sound."""
    return generic_faults(rule_set, schema) or [
        *game_faults(rule_set),
        *picture_faults(rule_set.tables),
        *generic_warnings(rule_set, schema),
    ]


def generic_faults(rule_set: RuleSet, schema: Schema) -> list[Fault]:
    """Every fault at once, table by table and row by row."""
    missing = [name for name in schema.tables if name not in rule_set.tables]
    if missing:
        return [Fault(f"The table {schema.tables[name].label} is missing.", name) for name in missing]
    checker = _Checker(rule_set, schema)
    found = []
    for table in schema.tables.values():
        found += sorted([*checker.cells(table), *checker.rows(table)], key=lambda fault: fault.row or 0)
    return found


class _Checker:
    def __init__(self, rule_set: RuleSet, schema: Schema) -> None:
        self._tables = rule_set.tables
        self._schema = schema
        self._names = Names(schema, rule_set.tables)
        self._comparisons_left = _SUGGESTION_COMPARISONS

    def cells(self, table: Table) -> Iterator[Fault]:
        rows = self._tables[table.name]
        for name, stored in table.columns.items():
            for index, column in enumerate(self._schema.declarations(self._tables, table.name, name)):
                value = rows[index].get(name)
                if value is None:
                    problem = None if stored.optional else "is empty."
                elif column.kind == "outline" and isinstance(value, str):
                    problem = _text_problem(value, column) or outline_problem(value, rows[index].get("kind"))
                else:
                    typed = _from_text(value, column) if stored.kind == "text" else value
                    problem = self._problem(typed, column)
                    problem = problem and f"{quoted(value)} {problem}"
                if problem:
                    yield self._fault(table, index, name, f"{stored.label.lower()} {problem}")

    def rows(self, table: Table) -> Iterator[Fault]:
        seen = set()
        for index, row in enumerate(self._tables[table.name] if table.key else ()):
            key = key_of(table, row)
            if key in seen and any(cell is not None for cell in key):
                label = table.key_column.label.lower()
                taken = f"{label} {quoted(key[0])} is already used by another row."
                yield self._fault(
                    table, index, table.key[0], taken if len(key) == 1 else "it is listed twice."
                )
            seen.add(key)
            if table.pair and row.get(table.pair[0]) == row.get(table.pair[1]) is not None:
                yield self._fault(table, index, table.pair[1], "a place cannot be its own neighbour.")
            first, last = (row.get(name) for name in table.span) if table.span else (None, None)
            if table.span and isinstance(first, int) and isinstance(last, int) and first > last:
                start, end = (table.columns[name].label.lower() for name in table.span)
                yield self._fault(table, index, table.span[1], f"{end} {last} is before {start} {first}.")

    def _fault(self, table: Table, index: int, column: str, problem: str) -> Fault:
        subject = capitalised(self._names.row(table, self._tables[table.name][index]))
        return Fault(f"{subject}: {problem}", table.name, index, column)

    def _problem(self, value: Cell, column: Column) -> str | None:
        if column.reference:
            return self._reference_problem(value, column, self._schema.tables[column.reference])
        if column.choices:
            if value in column.choices:
                return None
            hint = self._nearest(value, column.choices)
            if hint and len(column.choices) > _MOST_CHOICES_LISTED:
                return f"is not known.{hint}"
            return f"must be {listed(column.choices, 'or')}.{hint}"
        if column.kind == "flag":
            return None if isinstance(value, bool) else "must be yes or no."
        if column.kind in ("integer", "number"):
            return _number_problem(value, column)
        return _text_problem(value, column) if isinstance(value, str) else "must be text."

    def _reference_problem(self, value: Cell, column: Column, target: Table) -> str | None:
        ids = self._names.rows_by_id(target.name)
        if value in ids:
            return _number_problem(value, column) if column.kind == "integer" else None
        hint = "" if isinstance(value, int | float) else self._nearest(value, ids)
        return f"is not among the {target.label.lower()}.{hint}"

    def _nearest(self, value: object, candidates: Collection[Cell]) -> str:
        if self._comparisons_left <= 0:
            return ""
        self._comparisons_left -= len(candidates)
        return suggestion(value, [str(each)[:_LONGEST_SUGGESTION] for each in candidates])


def _from_text(value: Cell, column: Column) -> Cell:
    """A variable column keeps its numbers and flags as text."""
    if column.kind == "flag" and isinstance(value, str):
        return {"yes": True, "no": False}.get(value, value)
    if column.kind == "integer" and isinstance(value, str) and _STORED_INTEGER.fullmatch(value):
        return int(value)
    return value


def _number_problem(value: Cell, column: Column) -> str | None:
    if not (isinstance(value, int | float) and column.fits(value)):
        whole = column.kind == "integer"
        hint = " with no thousands separator" if re.search(r"\d[.,]\d{3}\b", str(value)) else ""
        hint += " (if that is a decimal mark, add a 0 at the end)" if hint and not whole else ""
        return f"must be {'a whole number' if whole else 'a number'}{hint}."
    lowest = -_LARGEST if column.minimum is None else column.minimum
    highest = _LARGEST if column.maximum is None else column.maximum
    return None if lowest <= value <= highest else f"must be from {lowest} to {highest}."


def _text_problem(text: str, column: Column) -> str | None:
    longest = _LONGEST.get(column.kind, limits.NAME_CHARACTERS)
    if len(text) > longest:
        return f"is longer than the limit of {longest:,} characters."
    if column.kind in BULKY_KINDS:
        return None
    if column.kind == "id" and not ID_PATTERN.fullmatch(text):
        return "must be made of the small letters a to z, digits and hyphens."
    if column.kind == "colour" and not _COLOUR.fullmatch(text):
        return "must be written like #c8a165."
    if not column.optional and not text.strip():
        return "is empty."
    if _CONTROL.search(text):
        return "contains a character that cannot be shown."
    return "must fit on one line." if column.kind == "text" and "\n" in text else None
