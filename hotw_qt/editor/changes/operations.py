"""The editor's operations on any table. A game overrides those that should do more."""

import re
from dataclasses import dataclass

from hotw_qt.editor.changes.belongings import belongings, with_belongings
from hotw_qt.editor.changes.rows import appended, put, sort_key, where, with_cells, with_rows
from hotw_qt.storage import rule_sets
from rules_db import references
from rules_db.exchange.cells import as_text
from rules_db.ids import id_from, unused
from rules_db.rows import Cell, Row, RuleSet, RuleSetError
from rules_db.schema import Column, Schema, Table
from rules_db.summary.comparison import Comparison
from rules_db.summary.topics import Topic
from rules_db.wording import Names, capitalised, quoted

_FIRST_VALUES: dict[str, Cell] = {"flag": False, "colour": "#c8a165"}


@dataclass(frozen=True)
class Link:
    """A table whose rows join one thing to another, such as an empire to a land."""

    table: str
    owner: str
    item: str


class Operations:
    """Each raises RuleSetError, with the reason, if it cannot be done. New rows go at the end."""

    brought_whole: tuple[
        str, ...
    ] = ()  # pasted from another variant, these tables' rows bring what they name

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.standard = rule_sets.standard(schema.game)

    def set_cell(self, rule_set: RuleSet, table: str, index: int, column: str, value: Cell) -> RuleSet:
        declared, row = self.schema.tables[table], rule_set.tables[table][index]
        if column == self.id_column(table) and value != row[column]:
            return self._with_id(rule_set, declared, index, value)
        changed = with_cells(rule_set, table, index, **{column: value})
        if column == declared.display and self._id_follows_name(rule_set, declared, row):
            key = declared.key[0]
            others = self._ids(rule_set, table) - {row[key]} | self._ids(self.standard, table)
            return self._with_id(
                changed, declared, index, unused(id_from(as_text(value), declared.noun), others)
            )
        return changed

    def summary(self, old: RuleSet, new: RuleSet) -> list[Topic]:
        """What an edit, or many, has changed."""
        return Comparison(self.schema, old, new).the_rest("Rules")

    def set_constant(self, rule_set: RuleSet, name: str, value: int | None) -> RuleSet:
        return put(rule_set, "constants", {"name": name}, value=value)

    def add(self, rule_set: RuleSet, table: str, cells: Row) -> RuleSet:
        """A row with these cells, and a plausible value in each other that needs one."""
        declared = self.schema.tables[table]
        row = {name: self._first_value(rule_set, column) for name, column in declared.columns.items()}
        if declared.display:
            row[declared.display] = self.fresh_name(rule_set, table, f"New {declared.noun}")
        row |= cells
        if (key := self.id_column(table)) and key not in cells:
            row[key] = self.fresh_id(rule_set, table, as_text(row.get(declared.display or "")))
        return appended(rule_set, table, row)

    def insert(self, rule_set: RuleSet, table: str, cells: Row) -> RuleSet:
        """A row from elsewhere, without the extras that a game gives a row that is made afresh."""
        return Operations.add(self, rule_set, table, cells)

    def after_adding(self, old: RuleSet, new: RuleSet) -> RuleSet:
        """Whatever must follow when imported rows have joined those of `old`."""
        return new

    def duplicate(self, rule_set: RuleSet, table: str, index: int) -> RuleSet:
        """A copy of a row, and of the rows that belong to it."""
        declared, row = self.schema.tables[table], rule_set.tables[table][index]
        if not (key := self.id_column(table)):
            return appended(rule_set, table, dict(row))
        copy, name = dict(row), None
        if declared.display:
            name = self.fresh_name(rule_set, table, row[declared.display] or declared.noun)
            copy[declared.display] = name
        copy[key] = self.fresh_id(rule_set, table, name or str(row[key]))
        owned = belongings(self.schema, rule_set.tables, table, {row[key]})
        return appended(with_belongings(self.schema, rule_set, table, copy[key], owned), table, copy)

    def delete(self, rule_set: RuleSet, table: str, *indexes: int) -> RuleSet:
        return references.deleted(rule_set, self.schema, table, *indexes)

    def linked(self, rule_set: RuleSet, link: Link, owner: Cell) -> dict[Cell, int]:
        """What is joined to the owner, with the row that joins each."""
        either_way = self.schema.tables[link.table].pair is not None
        found = {}
        for index, row in enumerate(rule_set.tables[link.table]):
            if row[link.owner] == owner:
                found[row[link.item]] = index
            elif either_way and row[link.item] == owner:
                found[row[link.owner]] = index
        return found

    def toggle(self, rule_set: RuleSet, link: Link, owner: Cell, item: Cell, **cells: Cell) -> RuleSet:
        """Joins two things, or parts them if they are already joined in just this way."""
        index = self.linked(rule_set, link, owner).get(item)
        rows = rule_set.tables[link.table]
        if index is None:
            return self.add(rule_set, link.table, {link.owner: owner, link.item: item, **cells})
        if rows[index] | cells != rows[index]:
            return with_cells(rule_set, link.table, index, **cells)
        return with_rows(rule_set, link.table, rows[:index] + rows[index + 1 :])

    def after_reshaping(self, before: RuleSet, after: RuleSet) -> RuleSet:
        """Mends whatever of the game's own a change of outlines has broken."""
        return after

    def after_edit(self, before: RuleSet, after: RuleSet) -> RuleSet:
        """Brings up to date whatever follows from the rest. It is part of every edit."""
        return after

    def remark_on(self, before: RuleSet, after: RuleSet) -> str:
        """A consequence of an edit that the user could not see, if it has one."""
        return ""

    def id_column(self, table: str) -> str | None:
        """The column that holds a row's own id or number, if it has one."""
        declared = self.schema.tables[table]
        if (
            len(declared.key) != 1
            or (declared.secondary and not declared.anonymous)
            or declared.key[0] == "name"
        ):
            return None
        return None if declared.key_column.choices else declared.key[0]

    def fresh_name(self, rule_set: RuleSet, table: str, wanted: str) -> str:
        display = self.schema.tables[table].display or ""
        return unused(wanted, {row[display] for row in rule_set.tables[table]}, " ")

    def fresh_id(self, rule_set: RuleSet, table: str, name: str | None) -> Cell:
        declared = self.schema.tables[table]
        column, taken = declared.key_column, self._ids(rule_set, table)
        if column.reference:
            spare = self._ids(rule_set, column.reference) - taken
            return min(spare, key=sort_key, default=None)
        if column.kind == "integer":
            return max((each for each in taken if isinstance(each, int)), default=0) + 1
        return unused(id_from(name, declared.noun), taken | self._ids(rule_set, "shapes"))

    def name_of(self, rule_set: RuleSet, table: str, key: Cell) -> str:
        declared = self.schema.tables[table]
        row = next(iter(where(rule_set, table, **{declared.key[0]: key})), None)
        return str(key) if row is None else title_of(Names(self.schema, rule_set.tables), declared, row)

    def _ids(self, rule_set: RuleSet, table: str) -> set[Cell]:
        key = self.schema.tables[table].key[0]
        return {row[key] for row in rule_set.tables[table]} - {None}

    def _with_id(self, rule_set: RuleSet, table: Table, index: int, new: Cell) -> RuleSet:
        key = table.key[0]
        old = rule_set.tables[table.name][index][key]
        if new is None:
            raise RuleSetError(f"Every {table.noun} needs its {table.columns[key].label.lower()}.")
        if new != old and new in self._ids(rule_set, table.name):
            raise RuleSetError(f"Another {table.noun} already has the id {quoted(new)}.")
        if old is None or table.columns[key].reference:
            return with_cells(rule_set, table.name, index, **{key: new})
        return references.renamed(rule_set, self.schema, table.name, old, new)

    def _id_follows_name(self, rule_set: RuleSet, table: Table, row: Row) -> bool:
        """So that a new thing reads well in moves and spreadsheets. A place's id keys the drawn map."""
        column, id_ = table.key_column, row[table.key[0]]
        if column.kind != "id" or column.reference or id_ is None:
            return False
        if id_ in self._ids(self.standard, table.name) | self._ids(rule_set, "shapes"):
            return False
        return bool(re.fullmatch(rf"{id_from(row[table.display or ''], table.noun)}(-\d+)?", id_))

    def _first_value(self, rule_set: RuleSet, column: Column) -> Cell:
        if column.optional:
            return None
        if column.reference:
            key = self.schema.tables[column.reference].key[0]
            return next((row[key] for row in rule_set.tables[column.reference]), None)
        if column.choices:
            return column.choices[0]
        if column.kind in ("integer", "number"):
            return min(max(1, column.minimum or 0), 1 if column.maximum is None else column.maximum)
        return _FIRST_VALUES.get(column.kind)


def title_of(names: Names, table: Table, row: Row) -> str:
    """A row's name, as a list shows it."""
    if table.display:
        return str(row[table.display] or "(no name)")
    if table.phrase or len(table.key) != 1:
        return capitalised(names.row(table, row))
    return in_words(row[table.key[0]])


def in_words(word: object) -> str:
    return capitalised(str(word).replace("-", " ").replace("_", " "))
