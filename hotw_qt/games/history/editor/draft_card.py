"""One card as the engine reads it, while it or the rest of the rule set may still have faults."""

from dataclasses import fields

from hotw_qt.core.parameters import NO, YES, parameters_of
from hotw_qt.editor.changes.operations import Operations
from hotw_qt.editor.changes.rows import where
from hotw_qt.games.history.editor.part_rows import Spelled, parts_of, with_parts
from hotw_qt.games.history.engine.constants import Constants
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS, FromParts
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.settings import Settings
from rules_db.references import referring_cells
from rules_db.rows import Row, RuleSet, Tables

_OF_CARDS = ("events", "event_parameters", "parts", "part_parameters", "card_looks", "abilities")
_UNREAD = ("shapes", "encyclopedia", "extents", "area_colours")
_NO_NAME = "(no name)"
_LAST_EPOCH = 99


class DraftCard:
    """Whatever cannot be read yet is left out."""

    def __init__(self, operations: Operations, rule_set: RuleSet, row: Row) -> None:
        id_ = row["id"]
        tables = self._tables = _sound_surroundings(operations, rule_set)
        self.spelled = parts_of(rule_set, id_)
        sound = [_is_sound(PARTS.get(part.kind), part.values, tables) for part in self.spelled]
        given = where(rule_set, "event_parameters", event=id_)
        has_effect = _is_sound(
            EFFECTS.get(row["effect"]), {one["name"]: one["value"] for one in given}, tables
        )
        empires = {empire["id"] for empire in tables["empires"]}
        epochs = {epoch["epoch"] for epoch in tables["epochs"]}
        first = row["first_epoch"] if row["first_epoch"] in epochs else 1
        mended = {
            "name": row["name"] or "",
            "copies": int(bool(row["copies"])),  # only whether it is dealt matters here
            "first_epoch": first,
            "last_epoch": row["last_epoch"] if row["last_epoch"] in epochs else first,
            "effect": row["effect"] if has_effect else FromParts.name,
        }
        tables |= {
            "events": [row | mended],
            "event_parameters": given if has_effect else [],
            "card_looks": where(rule_set, "card_looks", event=id_),
            "abilities": [one for one in where(rule_set, "abilities", event=id_) if one["empire"] in empires],
        }
        kept = [part for part, is_sound in zip(self.spelled, sound, strict=True) if is_sound]
        self.rules = Rules(with_parts(RuleSet(rule_set.game, rule_set.name, tables), id_, kept))
        self.card = self.rules.cards[0]
        self.is_whole = has_effect and all(sound)
        self.parts = list(map(self.read, self.spelled))

    def read(self, part: Spelled) -> Part | None:
        """None if it is not finished."""
        is_sound = _is_sound(PARTS.get(part.kind), part.values, self._tables)
        return self.rules.declared(PARTS[part.kind], part.values) if is_sound else None

    def written_out(self) -> list[Spelled]:
        """The parts that its effect stands for."""
        return [Spelled(part.name, self._values(part)) for part in self.card.effect.parts(self.rules)]

    def _values(self, part: Part) -> dict[str, str]:
        usual, values = {field.name: field.default for field in fields(part)}, {}
        for parameter in parameters_of(type(part)):
            value = getattr(part, parameter.name)
            if value == usual[parameter.name]:
                continue
            if parameter.kind == "reference":
                value = self.rules.names_of(parameter.table).ids[value]
            values[parameter.name] = (YES if value else NO) if parameter.kind == "flag" else str(value)
        return values


def _is_sound(kind: type | None, values: dict[str, str], tables: Tables) -> bool:
    if kind is None:
        return False
    for parameter in parameters_of(kind):
        text = values.get(parameter.name)
        if text is None:
            if parameter.required:
                return False
        elif parameter.fault(text):
            return False
        elif parameter.table:
            key = "group" if parameter.table == "event_groups" else "id"
            if all(str(row[key]) != text for row in tables[parameter.table]):
                return False
    return True


def _sound_surroundings(operations: Operations, rule_set: RuleSet) -> Tables:
    """All but the cards, with empty cells filled and broken links dropped, so that the engine loads it."""
    schema, tables = operations.schema, dict(rule_set.tables)
    tables |= {name: [] for name in (*_OF_CARDS, *_UNREAD)}
    for name, declaring in (("constants", Constants), ("settings", Settings)):
        known = {parameter.name: parameter for parameter in parameters_of(declaring)}
        rows = (row for row in tables[name] if row["name"] in known)
        valid = (row for row in rows if not known[row["name"]].fault(str(row["value"])))
        tables[name] = list(
            {row["name"]: row for row in (*operations.standard.tables[name], *valid)}.values()
        )
    for table in schema.tables.values():
        needed = [column for column in table.columns.values() if not column.optional]
        rows_ = (row for row in tables[table.name] if all(row[key] is not None for key in table.key))
        tables[table.name] = [
            row
            | {each.name: _NO_NAME if each.kind == "text" else 1 for each in needed if row[each.name] is None}
            if None in row.values()
            else row
            for row in rows_
        ]
    tables["epochs"] = [row for row in tables["epochs"] if 0 < row["epoch"] <= _LAST_EPOCH]
    areas = {row["id"] for row in tables["areas"]}
    tables["lands"] = [row if row["area"] in areas else row | {"barren": True} for row in tables["lands"]]
    ids = {
        name: {row[table.key[0]] for row in tables[name]}
        for name, table in schema.tables.items()
        if table.key
    }
    broken: dict[str, set[int]] = {}
    for (name, index), cell, column in referring_cells(schema, tables):
        if schema.tables[name].secondary and tables[name][index][cell] not in ids[column.reference or ""]:
            broken.setdefault(name, set()).add(index)
    for name, indexes in broken.items():
        tables[name] = [row for at, row in enumerate(tables[name]) if at not in indexes]
    return tables
