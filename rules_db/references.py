"""Edits that keep references whole. Each gives a new rule set, and leaves the old one as it was."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules_db.checks import ID_PATTERN
from rules_db.rows import Cell, Row, RuleSet, RuleSetError, Tables
from rules_db.schema import Column, Schema
from rules_db.wording import Names, quoted

Place = tuple[str, int]  # a table, and an index into its rows


@dataclass(frozen=True)
class Dependant:
    """A row that would go, or change, if another were deleted."""

    table: str
    row: int
    description: str
    changes: Row | None = None  # its new cells, or None if it would be deleted too


def referring_cells(schema: Schema, tables: Tables) -> Iterable[tuple[Place, str, Column]]:
    """Every filled cell that is a reference: its row, its column's name and its declaration."""
    for table in schema.tables.values():
        rows = tables[table.name]
        for name in table.columns:
            for index, column in enumerate(schema.declarations(tables, table.name, name)):
                if column.reference and rows[index].get(name) is not None:
                    yield (table.name, index), name, column


def renamed(rule_set: RuleSet, schema: Schema, table: str, old: Cell, new: Cell) -> RuleSet:
    """Changes the id of a row, of any row that borrows that id, and every reference to them."""
    table = _owner_of_ids(schema, table)
    sharing = {name for name in schema.tables if _owner_of_ids(schema, name) == table}
    declared = schema.tables[table]
    key = declared.key[0]
    ids = [row[key] for row in rule_set.tables[table]]
    if old not in ids:
        raise RuleSetError(f"There is no {declared.noun} {quoted(old)}.")
    if new != old and new in ids:
        raise RuleSetError(f"Another {declared.noun} already has the id {quoted(new)}.")
    if declared.columns[key].kind == "integer":
        if type(new) is not int:
            raise RuleSetError(f"{quoted(new)} is not a whole number.")
    elif not (isinstance(new, str) and ID_PATTERN.fullmatch(new)):
        raise RuleSetError("An id must be made of the small letters a to z, digits and hyphens.")
    changes: dict[Place, Row] = defaultdict(dict, {(table, ids.index(old)): {key: new}})
    for (other, index), name, column in referring_cells(schema, rule_set.tables):
        cell = rule_set.tables[other][index][name]
        if column.reference in sharing and str(cell) == str(old):
            changes[other, index][name] = str(new) if isinstance(cell, str) else new
    return _edited(rule_set, changes, set())


def _owner_of_ids(schema: Schema, table: str) -> str:
    """A table may borrow its ids, as when a power has the id of its home country."""
    declared = schema.tables[table]
    source = declared.key_column.reference if len(declared.key) == 1 else None
    return _owner_of_ids(schema, source) if source and not declared.secondary else table


def dependants(rule_set: RuleSet, schema: Schema, table: str, *rows: int) -> list[Dependant]:
    """All that deleting the rows at these indexes would also delete or change, however indirectly."""
    chosen = {(table, row) for row in rows}
    changes, removed = _Deletion(rule_set.tables, schema).of(chosen)
    names = Names(schema, rule_set.tables)
    order = list(schema.tables)
    return [
        Dependant(
            name,
            index,
            names.row(schema.tables[name], rule_set.tables[name][index]),
            None if (name, index) in removed else changes[name, index],
        )
        for name, index in sorted(
            (removed | changes.keys()) - chosen, key=lambda at: (order.index(at[0]), at[1])
        )
    ]


def deleted(rule_set: RuleSet, schema: Schema, table: str, *rows: int) -> RuleSet:
    """Deletes the rows at these indexes, and deals with their dependants."""
    return _edited(rule_set, *_Deletion(rule_set.tables, schema).of({(table, row) for row in rows}))


class _Deletion:
    """A row goes with what it needs. An optional reference is emptied instead, and a span shrinks."""

    def __init__(self, tables: Tables, schema: Schema) -> None:
        self._tables = tables
        self._schema = schema
        self._users: dict[tuple[str, str], list[tuple[Place, str, Column]]] = defaultdict(list)
        for (table, index), name, column in referring_cells(schema, tables):
            self._users[column.reference or "", str(tables[table][index][name])].append(
                ((table, index), name, column)
            )
        self._changes: dict[Place, Row] = defaultdict(dict)
        self._removed: set[Place] = set()

    def of(self, chosen: set[Place]) -> tuple[dict[Place, Row], set[Place]]:
        self._removed |= chosen
        waiting = sorted(chosen)
        while waiting:
            table, index = waiting.pop()
            key = self._schema.tables[table].key
            users = self._users.get((table, str(self._tables[table][index][key[0]])), []) if key else []
            for user in users:
                lost = [place for place in self._cut(*user) if place not in self._removed]
                self._removed.update(lost)
                waiting += lost
        return self._changes, self._removed

    def _cut(self, place: Place, name: str, column: Column) -> list[Place]:
        """Takes one reference away, and gives the rows that cannot do without it."""
        table = self._schema.tables[place[0]]
        if table.columns[name].optional and not table.columns[name].cascades:
            self._changes[place][name] = None
            return []
        if table.span and name in table.span and self._shrink(place, table.span, column.reference or ""):
            return []
        for folded in self._schema.folded:
            if folded.table != table.name or folded.style != "settings" or column is table.columns[name]:
                continue
            if self._schema.parent_of(folded).anonymous:
                # Without its filter or its step a card would do something else, so it goes whole.
                return [place, *(whole for part in self._owners(place) for whole in self._owners(part))]
            if not column.optional:
                return [place, *self._owners(place)]
        return [place]

    def _owners(self, place: Place) -> list[Place]:
        column = self._schema.tables[place[0]].first_column
        parent = self._schema.tables[column.reference or ""]
        owner, rows = self._tables[place[0]][place[1]][column.name], enumerate(self._tables[parent.name])
        return [(parent.name, index) for index, row in rows if row[parent.key[0]] == owner]

    def _shrink(self, place: Place, span: tuple[str, str], target: str) -> bool:
        first, last = (self._tables[place[0]][place[1]][name] for name in span)
        key = self._schema.tables[target].key[0]
        kept = [
            row[key] for index, row in enumerate(self._tables[target]) if (target, index) not in self._removed
        ]
        if not (isinstance(first, int) and isinstance(last, int)):
            return False
        inside = [number for number in kept if isinstance(number, int) and first <= number <= last]
        if inside:
            self._changes[place].update({span[0]: min(inside), span[1]: max(inside)})
        return bool(inside)


def _edited(rule_set: RuleSet, changes: dict[Place, Row], removed: set[Place]) -> RuleSet:
    tables = {
        name: [
            row | changes.get((name, index), {})
            for index, row in enumerate(rows)
            if (name, index) not in removed
        ]
        for name, rows in rule_set.tables.items()
    }
    return replace(rule_set, tables=tables)
