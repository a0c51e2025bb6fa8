"""A thing that keeps its name is the same thing to a player, whatever has become of its id."""

from contextlib import suppress

from rules_db.references import renamed
from rules_db.rows import Cell, RuleSet, RuleSetError
from rules_db.schema import Schema, Table

_MOST_OF_A_TABLE = 12  # each costs a pass over every row, and so many are better told as new


def with_ids_of(new: RuleSet, old: RuleSet, schema: Schema) -> tuple[RuleSet, list[Cell]]:
    """The old rules, in which each thing has the id of its namesake in the new; and those things' names."""
    names = []
    for table in (each for each in schema.tables.values() if each.display):
        gone, come = _only_in(old, new, table), _only_in(new, old, table)
        both = [name for name in gone if name in come]
        for name in both if len(both) <= _MOST_OF_A_TABLE else ():
            with suppress(RuleSetError):  # an unfinished row's id may be no id at all
                old = renamed(old, schema, table.name, gone[name], come[name])
                names.append(name)
    return old, names


def _only_in(rule_set: RuleSet, other: RuleSet, table: Table) -> dict[Cell, Cell]:
    """Their ids, by their names."""
    key, display = table.key[0], table.display or ""
    known = {row[key] for row in other.tables[table.name]}
    return {row[display]: row[key] for row in rule_set.tables[table.name] if row[key] not in known}
