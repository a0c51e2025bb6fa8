"""Says how the parts of each thing differ. Their ids mean nothing, so they are matched by what they are."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from rules_db.rows import Cell, Row, Tables
from rules_db.schema import Schema, Table
from rules_db.wording import Names, capitalised, listed, quoted


class _Part(NamedTuple):
    kind: str  # in words
    values: tuple[tuple[str, str], ...]  # as stored, in order of name
    words: tuple[tuple[str, str], ...]  # for each of those, its label and its value

    @property
    def key(self) -> object:
        return self.kind, self.values

    def __str__(self) -> str:
        details = "; ".join(f"{label}: {value}" for label, value in self.words)
        return f"“{self.kind}”{f' ({details})' if details else ''}"


def composite_differences(
    schema: Schema, table: Table, old: Tables, new: Tables
) -> Iterator[tuple[Cell, str]]:
    """For an anonymous table, and the table of its rows' settings. Each sentence is after its owner's id."""
    owners = schema.tables[table.first_column.reference or ""]
    was, now = Names(schema, old), Names(schema, new)
    before, after = _parts(schema, table, old, was), _parts(schema, table, new, now)
    for owner in dict.fromkeys([*before, *after]):
        row = now.rows_by_id(owners.name).get(owner)
        if row is None and owner in was.rows_by_id(owners.name):
            continue  # its parts went with it
        subject = capitalised(now.row(owners, row or {owners.key[0]: owner}))
        if after[owner] and not before[owner]:
            yield owner, f"{subject} is made of {', then '.join(map(str, after[owner]))}."
        else:
            yield from ((owner, f"{subject}: {change}.") for change in _changes(before[owner], after[owner]))


def _parts(schema: Schema, table: Table, tables: Tables, names: Names) -> defaultdict[Cell, list[_Part]]:
    settings = schema.settings_of(table)
    part, name, value = settings.columns
    owner, kind = (column for column in table.columns if column not in table.key)
    given: defaultdict[Cell, list[Row]] = defaultdict(list)
    for row in sorted(tables[settings.name], key=lambda row: str(row[name])):
        given[row[part]].append(row)
    found: defaultdict[Cell, list[_Part]] = defaultdict(list)
    for row in tables[table.name]:
        own = given[row[table.key[0]]]
        values = tuple((str(each[name]), str(each[value])) for each in own)
        labels = (names.cell(settings, each, name).partition("; ")[0] for each in own)  # the rest is a hint
        words = tuple(zip(labels, (names.cell(settings, each, value) for each in own), strict=True))
        found[row[owner]].append(_Part(names.cell(table, row, kind), values, words))
    return found


def _changes(old: list[_Part], new: list[_Part]) -> Iterator[str]:
    old_keys, new_keys = [part.key for part in old], [part.key for part in new]
    if old_keys == new_keys:
        return
    if sorted(old_keys, key=str) == sorted(new_keys, key=str):
        yield f"its parts are now in the order {listed(map(str, new), 'then')}"
        return
    for tag, old_start, old_end, start, end in SequenceMatcher(None, old_keys, new_keys).get_opcodes():
        gone = old[old_start:old_end] if tag != "equal" else []
        for at in range(start, end) if tag != "equal" else ():
            earlier = next((part for part in gone if part.kind == new[at].kind), None)
            if earlier is None:
                yield f"added part {at + 1}, {new[at]}"
            else:
                gone.remove(earlier)
                yield f"in part {at + 1}, “{earlier.kind}”, {'; '.join(_retuned(earlier, new[at]))}"
        yield from (f"removed the part {part}" for part in gone)


def _retuned(old: _Part, new: _Part) -> Iterator[str]:
    before, after = (
        {name: (value, *words) for (name, value), words in zip(part.values, part.words, strict=True)}
        for part in (old, new)
    )
    for name, (value, label, words) in (before | after).items():
        if name not in after:
            yield f"{quoted(label)} is no longer set (was {words})"
        elif name not in before:
            yield f"{quoted(label)} is now {words} (was not set)"
        elif before[name][0] != value:
            yield f"{quoted(label)} is now {words} (was {before[name][2]})"
    if before == after:
        yield "its place has changed"
