"""A thing that keeps its name is the same thing to a player, whatever has become of its id."""

from collections.abc import Mapping
from contextlib import suppress

from rules_db.references import renamed
from rules_db.rows import Cell, Row, RuleSet, RuleSetError
from rules_db.schema import Schema, Table

_MOST_OF_A_TABLE = 12  # each costs a pass over every row, and so many are better told as new


def with_ids_of(
    new: RuleSet, old: RuleSet, schema: Schema, natures: Mapping[str, str]
) -> tuple[RuleSet, list[Cell]]:
    """The old rules, in which each thing has the id of its namesake in the new; and those things' names.

    `natures` gives, for some tables, a column in which two things must also agree to be the same.
    """
    names = []
    for table in (each for each in schema.tables.values() if each.display):
        gone, come = _only_in(old, new, table), _only_in(new, old, table)
        key, nature = table.key[0], natures.get(table.name)
        both = [
            name for name in gone if name in come and (not nature or gone[name][nature] == come[name][nature])
        ]
        for name in both if len(both) <= _MOST_OF_A_TABLE else ():
            with suppress(RuleSetError):  # an unfinished row's id may be no id at all
                old = renamed(old, schema, table.name, gone[name][key], come[name][key])
                names.append(name)
    return old, names


def _only_in(rule_set: RuleSet, other: RuleSet, table: Table) -> dict[Cell, Row]:
    """By their names."""
    key, display = table.key[0], table.display or ""
    known = {row[key] for row in other.tables[table.name]}
    return {row[display]: row for row in rule_set.tables[table.name] if row[key] not in known}
