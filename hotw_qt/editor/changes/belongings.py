"""The rows that only describe one thing, such as a card's parts and their parameters, and travel with it."""

from collections.abc import Collection

from hotw_qt.editor.changes.rows import appended, with_rows
from rules_db.ids import unused
from rules_db.rows import Cell, RuleSet, Tables
from rules_db.schema import Schema, Table


def owned_tables(schema: Schema, table: str) -> list[Table]:
    """The first column of each says what a row describes."""
    return [
        other
        for other in schema.tables.values()
        if other.secondary and not other.pair and other.first_column.reference == table
    ]


def belongings(schema: Schema, tables: Tables, table: str, ids: Collection[Cell]) -> Tables:
    """Of those kinds that `tables` has."""
    found: Tables = {}
    for other in owned_tables(schema, table):
        if other.name in tables:
            found[other.name] = [row for row in tables[other.name] if row[other.first_column.name] in ids]
            if other.anonymous:
                inner = {row[other.key[0]] for row in found[other.name]}
                found |= belongings(schema, tables, other.name, inner)
    return found


def with_belongings(schema: Schema, rule_set: RuleSet, table: str, id_: Cell, given: Tables) -> RuleSet:
    """They take the place of the thing's own, whatever they belonged to before."""
    own = belongings(schema, {name: rule_set.tables[name] for name in given}, table, {id_})
    if own == given:
        return rule_set
    moved = _moved(schema, rule_set, table, id_, given, own)
    for name, rows in moved.items():
        if rows != own[name]:
            kept = (row for row in rule_set.tables[name] if row not in own[name])
            rule_set = appended(with_rows(rule_set, name, kept), name, *rows)
    return rule_set


def _moved(schema: Schema, rule_set: RuleSet, table: str, id_: Cell, given: Tables, own: Tables) -> Tables:
    moved: Tables = {}
    for other in (each for each in owned_tables(schema, table) if each.name in given):
        rows = moved[other.name] = [row | {other.first_column.name: id_} for row in given[other.name]]
        if not other.anonymous:
            continue
        key, settings = other.key[0], schema.settings_of(other)
        taken = {row[key] for row in rule_set.tables[other.name]} - {row[key] for row in own[other.name]}
        new_ids = {}
        for number, row in enumerate(rows, 1):
            old, row[key] = row[key], unused(f"{id_}-{number}", taken)
            new_ids[old] = row[key]
            taken.add(row[key])
        if settings.name in given:
            owner = settings.first_column.name
            moved[settings.name] = [row | {owner: new_ids[row[owner]]} for row in given[settings.name]]
    return moved
