"""What becomes of the rows that name a place, when it is divided or leaves the map."""

from collections import defaultdict
from dataclasses import replace

from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.operations import Operations
from hotw_qt.editor.changes.rows import appended, where, with_cells
from rules_db.references import referring_cells
from rules_db.rows import RuleSet, RuleSetError
from rules_db.schema import key_of


def in_regions_of(tables: MapTables, rule_set: RuleSet, old: str, new: str) -> RuleSet:
    """`new` joins every set of places that `old` is in."""
    for link in tables.regions:
        members = where(rule_set, link.table, **{link.item: old})
        rule_set = appended(rule_set, link.table, *(each | {link.item: new} for each in members))
    return rule_set


def redirected(
    operations: Operations, rule_set: RuleSet, places: str, old: str, new: str, name: str
) -> RuleSet:
    """Whatever named `old`, of that table of places, now names `new`. `name` is what the old was called."""
    schema = operations.schema
    moved: dict[str, set[int]] = defaultdict(set)
    for (table, index), heading, column in list(referring_cells(schema, rule_set.tables)):
        if column.reference == places and rule_set.tables[table][index][heading] == old:
            if heading == operations.id_column(table):
                raise RuleSetError(
                    f"{name} is also a {schema.tables[table].noun}, so it must stay on the map."
                )
            rule_set = with_cells(rule_set, table, index, **{heading: new})
            moved[table].add(index)
    tables = dict(rule_set.tables)
    for table, indexes in moved.items():
        declared, rows = schema.tables[table], tables[table]
        keys = {key_of(declared, row) for at, row in enumerate(rows) if at not in indexes}
        repeats = {at for at in indexes if declared.key and key_of(declared, rows[at]) in keys}
        tables[table] = [row for at, row in enumerate(rows) if at not in repeats]
    return replace(rule_set, tables=tables)
