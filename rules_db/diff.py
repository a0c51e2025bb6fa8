"""Says in words how one rule set differs from another."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules_db.composite_diff import composite_differences
from rules_db.rows import Cell, Row, RuleSet, RuleSetError
from rules_db.schema import BULKY_KINDS, Schema, Table, key_of
from rules_db.wording import Names, capitalised, full_stop, listed, quoted, shortened

_Key = tuple[tuple[Cell, ...], int]  # a row's key, and how many earlier rows have the same
_NOT_SPELT_OUT = ("prose", *BULKY_KINDS)


class Change(NamedTuple):
    """A row that was added, removed or changed. With neither row, the table's order has changed."""

    table: str
    old: Row | None
    new: Row | None
    sentence: str

    @property
    def row(self) -> Row:
        return self.new or self.old or {}

    @property
    def is_addition(self) -> bool:
        return self.old is None and self.new is not None

    @property
    def is_removal(self) -> bool:
        return self.new is None and self.old is not None

    @property
    def columns(self) -> set[str]:
        """Those that differ, in a row that both sets have."""
        old, new = self.old, self.new
        return {name for name in new if old.get(name) != new[name]} if old and new else set()


def differences(old: RuleSet, new: RuleSet, schema: Schema) -> list[str]:
    """One sentence for each difference. The name and description of a rule set are not rules."""
    return [change.sentence for change in changes(old, new, schema)]


def changes(old: RuleSet, new: RuleSet, schema: Schema) -> list[Change]:
    if old.game != new.game:
        raise RuleSetError(f"These rules are for different games: {old.game!r} and {new.game!r}.")
    before, after = _Side(old, schema), _Side(new, schema)
    found: list[Change] = []
    for table in schema.tables.values():
        if table.anonymous:
            for owner, sentence in composite_differences(schema, table, old.tables, new.tables):
                row = {table.first_column.name: owner}  # all that is told of a part is whose it is
                found.append(Change(table.name, row, row, sentence))
        elif not schema.is_part(table) and old.tables[table.name] != new.tables[table.name]:
            found += _Comparison(schema, table, before, after).changes()
    return found


class _Side:
    def __init__(self, rule_set: RuleSet, schema: Schema) -> None:
        self.names = Names(schema, rule_set.tables)
        self.tables = rule_set.tables

    def has(self, table: str, value: Cell) -> bool:
        return value in self.names.rows_by_id(table)


def _keyed(table: Table, rows: list[Row]) -> dict[_Key, Row]:
    seen: Counter[tuple[Cell, ...]] = Counter()
    keyed = {}
    for row in rows:
        key = key_of(table, row)
        keyed[key, seen[key]] = row
        seen[key] += 1
    return keyed


class _Comparison:
    def __init__(self, schema: Schema, table: Table, before: _Side, after: _Side) -> None:
        self._schema = schema
        self._table = table
        self._before = before
        self._after = after
        self._details = [name for name in table.columns if name not in (table.key or table.columns)]
        self._old, self._new = (_keyed(table, side.tables[table.name]) for side in (before, after))

    def changes(self) -> Iterator[Change]:
        table, old, new = self._table, self._old, self._new
        for key, row in old.items():
            if key in new:
                yield from (Change(table.name, row, new[key], told) for told in self._changed(row, new[key]))
            elif not self._goes_without_saying(row):
                yield Change(
                    table.name, row, None, full_stop(f"Removed {self._before.names.row(table, row)}")
                )
        for key, row in new.items():
            if key not in old:
                yield Change(table.name, None, row, self._added(row))
        if table.ordered:
            orders = [key for key in old if key in new], [key for key in new if key in old]
            yield from (Change(table.name, None, None, told) for told in self._reordered(*orders))

    def _goes_without_saying(self, row: Row) -> bool:
        """When an empire is removed, so of course are its start lands and its navigation."""
        columns = (
            (name, self._before.names.column(self._table, row, name).reference) for name in self._table.key
        )
        return self._table.secondary and any(
            target and self._before.has(target, row[name]) and not self._after.has(target, row[name])
            for name, target in columns
        )

    def _added(self, row: Row) -> str:
        table, names = self._table, self._after.names
        details = [
            self._labelled(name, names.cell(table, row, name))
            for name in self._details
            if name != table.display
            and row.get(name) is not None
            and table.columns[name].kind not in _NOT_SPELT_OUT
        ]
        return full_stop(f"Added {names.row(table, row)}{': ' if details else ''}{', '.join(details)}")

    def _labelled(self, name: str, cell: str) -> str:
        label = self._table.columns[name].label.lower()
        if name == "value":
            return cell
        return cell if cell.lower().startswith(f"{label} ") else f"{label} {self._without_echo(name, cell)}"

    def _without_echo(self, name: str, cell: str) -> str:
        """After "first epoch", "Epoch 1" is "1"."""
        noun, _, number = cell.partition(" ")
        is_echo = number.isdigit() and self._table.columns[name].label.lower().endswith(f" {noun.lower()}")
        return number if is_echo else cell

    def _changed(self, old: Row, new: Row) -> Iterator[str]:
        table = self._table
        changed = [name for name in self._details if old.get(name) != new.get(name)]
        if not changed:
            return
        subject = capitalised(self._before.names.row(table, old))
        if changed == ["value"]:
            yield f"{subject} is now {self._now_and_before(old, new, 'value')}."
        else:
            yield f"{subject}: {'; '.join(self._change(old, new, name) for name in changed)}."

    def _change(self, old: Row, new: Row, name: str) -> str:
        column = self._table.columns[name]
        label = column.label.lower()
        if name == self._table.display:
            return f"renamed {quoted(new.get(name))}"
        if column.kind in _NOT_SPELT_OUT:
            verb = "redrawn" if column.kind in BULKY_KINDS else "rewritten"
            return f"{label} {'removed' if new.get(name) is None else verb}"
        return f"{label} is now {self._now_and_before(old, new, name)}"

    def _now_and_before(self, old: Row, new: Row, name: str) -> str:
        now, was = (
            self._after.names.cell(self._table, new, name),
            self._before.names.cell(self._table, old, name),
        )
        if now == was:  # two things of one name
            now, was = shortened(new.get(name)), shortened(old.get(name))
        return f"{self._without_echo(name, now)} (was {self._without_echo(name, was)})"

    def _reordered(self, old: list[_Key], new: list[_Key]) -> Iterator[str]:
        table = self._table
        if not any(folded.table == table.name for folded in self._schema.folded):
            if old != new:
                yield f"{table.label} are in a different order."
            return
        owner, item, *_ = table.columns
        before, after = self._by_owner(old, owner), self._by_owner(new, owner)
        for rows in (rows for each, rows in after.items() if rows != before[each]):
            names = self._after.names
            order = listed([names.cell(table, row, item) for row in rows], "then")
            yield f"{table.label} of {names.cell(table, rows[0], owner)} are now in the order {order}."

    def _by_owner(self, keys: list[_Key], owner: str) -> dict[Cell, list[Row]]:
        groups: dict[Cell, list[Row]] = {}
        for row in (self._new[key] for key in keys):
            groups.setdefault(row[owner], []).append(row)
        return groups
