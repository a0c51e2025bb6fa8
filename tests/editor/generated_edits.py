"""Variants made by random use of the editor's operations, each edit kept only if the checker passes it."""

import random

from hotw_qt.editor.changes import clipboard
from hotw_qt.editor.changes.split_merge import PlaceEdits
from hotw_qt.games.catalogue import GAMES
from rules_db.exchange.cells import as_text
from rules_db.rows import RuleSetError
from rules_db.wording import Names

_DECORATION = ("shapes", "encyclopedia", "extents", "area_colours", "pictures")
_LARGEST_NUMBER = 40  # so that a game stays short


class RandomEditor:
    def __init__(self, game, seed):
        self.rng, self.plugin = random.Random(seed), GAMES[game].editor()
        self.operations = self.plugin.operations(GAMES.checker.schema(game))
        self.place_edits = PlaceEdits(self.operations, self.plugin.map.tables)
        self.schema = self.operations.schema
        self.tables = [name for name in self.schema.tables if name not in _DECORATION]
        self.edits = [self.set_cell] * 8 + [self.add, self.add, self.duplicate, self.delete, self.paste]
        self.edits += [self.delete_many, self.toggle, self.split, self.merge]

    def variant(self, attempts):
        rule_set = self.operations.standard
        for _ in range(attempts):
            edited = self.edited(rule_set)
            if not any(fault.severity == "error" for fault in GAMES.checker.faults(edited)):
                rule_set = edited
        return rule_set

    def edited(self, rule_set):
        table = self.rng.choice(self.tables)
        edit = self.rng.choice(self.edits) if rule_set.tables[table] else self.add
        try:
            return edit(rule_set, table)
        except RuleSetError:
            return rule_set

    def value(self, rule_set, column):
        rng = self.rng
        if column.optional and rng.random() < 0.2:
            return None
        if column.reference:
            return rng.choice(
                list(Names(self.schema, rule_set.tables).rows_by_id(column.reference)) or [None]
            )
        if column.choices:
            return rng.choice(column.choices)
        if column.kind in ("integer", "number"):
            lowest = int(column.minimum or 0)
            highest = min(_LARGEST_NUMBER, _LARGEST_NUMBER if column.maximum is None else int(column.maximum))
            highest = max(lowest, highest)
            return rng.choice([lowest, highest, rng.randint(lowest, highest)])
        return rng.random() < 0.5 if column.kind == "flag" else f"word-{rng.randrange(999)}"

    def set_cell(self, rule_set, table):
        declared, index = self.schema.tables[table], self._row(rule_set, table)
        name = self.rng.choice(list(declared.columns))
        column = Names(self.schema, rule_set.tables).column(declared, rule_set.tables[table][index], name)
        value = self.value(rule_set, column)
        if declared.columns[name].kind == "text":
            value = as_text(value)
        return self.operations.set_cell(rule_set, table, index, name, value)

    def add(self, rule_set, table):
        columns = self.schema.tables[table].columns.values()
        cells = {each.name: self.value(rule_set, each) for each in columns if each.reference}
        return self.operations.add(rule_set, table, cells)

    def duplicate(self, rule_set, table):
        return self.operations.duplicate(rule_set, table, self._row(rule_set, table))

    def delete(self, rule_set, table):
        return self.operations.delete(rule_set, table, self._row(rule_set, table))

    def delete_many(self, rule_set, table):
        share = self.rng.choice([0.3, 0.8, 1])
        chosen = [index for index in range(len(rule_set.tables[table])) if self.rng.random() < share]
        return self.operations.delete(rule_set, table, *chosen)

    def paste(self, rule_set, table):
        standard = self.operations.standard.tables[table]
        rows = self.rng.sample(standard, min(2, len(standard)))
        text = clipboard.rows_as_text(self.schema.tables[table], rows)
        return clipboard.pasted(self.operations, rule_set, table, text)

    def toggle(self, rule_set, _table):
        tables = self.plugin.map.tables
        link = self.rng.choice([tables.borders, tables.coasts, tables.water_borders, *tables.crossings])
        columns = self.schema.tables[link.table].columns
        ends = (self.value(rule_set, columns[name]) for name in (link.owner, link.item))
        return self.operations.toggle(rule_set, link, *ends)

    def split(self, rule_set, _table):
        drawn = [row for row in rule_set.tables["shapes"] if row["kind"] == "land" and row["anchor_x"]]
        shape = self.rng.choice(drawn)
        start = shape["anchor_x"], shape["anchor_y"]
        end = start[0] + self.rng.uniform(-50, 50), start[1] + self.rng.uniform(-50, 50)
        return self.place_edits.split(rule_set, shape["id"], start, end)

    def merge(self, rule_set, _table):
        link = self.plugin.map.tables.borders
        if not rule_set.tables[link.table]:
            return rule_set
        border = self.rng.choice(rule_set.tables[link.table])
        return self.place_edits.merge(rule_set, border[link.owner], border[link.item])

    def _row(self, rule_set, table):
        return self.rng.randrange(len(rule_set.tables[table]))
