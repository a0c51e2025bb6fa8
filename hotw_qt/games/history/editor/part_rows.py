"""Edits of the rows that a card is put together from."""

from collections.abc import Sequence
from typing import NamedTuple

from hotw_qt.editor.changes.rows import appended, put, where, with_rows, without
from rules_db.ids import unused
from rules_db.rows import Cell, RuleSet


class Spelled(NamedTuple):
    """A part as a rule set has it."""

    kind: str
    values: dict[str, str]


def parts_of(rule_set: RuleSet, card: Cell) -> list[Spelled]:
    def values(part: Cell) -> dict[str, str]:
        return {row["name"]: row["value"] for row in where(rule_set, "part_parameters", part=part)}

    return [Spelled(row["kind"], values(row["id"])) for row in where(rule_set, "parts", event=card)]


def with_parts(rule_set: RuleSet, card: Cell, parts: Sequence[Spelled]) -> RuleSet:
    """They stand together where the card's parts stood, with ids that count them, as a sheet shows best."""
    old = rule_set.tables["parts"]
    others = [row for row in old if row["event"] != card]
    start = next((at for at, row in enumerate(old) if row["event"] == card), len(old))
    taken = {row["id"] for row in others}
    gone = {row["id"] for row in old} - taken
    parameters = [row for row in rule_set.tables["part_parameters"] if row["part"] not in gone]
    for at, part in enumerate(parts):
        taken.add(id_ := unused(f"{card}-{at + 1}", taken))
        others.insert(start + at, {"event": card, "id": id_, "kind": part.kind})
        parameters += ({"part": id_, "name": name, "value": value} for name, value in part.values.items())
    places = {row["id"]: at for at, row in enumerate(others)}
    parameters.sort(key=lambda row: places.get(row["part"], len(places)))
    return with_rows(with_rows(rule_set, "parts", others), "part_parameters", parameters)


def add_part(rule_set: RuleSet, card: Cell, kind: str, parameters: dict[str, str]) -> RuleSet:
    """It comes after the card's other parts."""
    return with_parts(rule_set, card, [*parts_of(rule_set, card), Spelled(kind, parameters)])


def set_look(rule_set: RuleSet, card: Cell, **cells: Cell) -> RuleSet:
    """A look with nothing in it is no row."""
    blank = {"event": card, "picture": None, "flavour": None}
    if not where(rule_set, "card_looks", event=card):
        rule_set = appended(rule_set, "card_looks", blank)
    return without(put(rule_set, "card_looks", {"event": card}, **cells), "card_looks", **blank)


def set_ability(rule_set: RuleSet, empire: Cell, card: Cell) -> RuleSet:
    if card is None:
        return without(rule_set, "abilities", empire=empire)
    return put(rule_set, "abilities", {"empire": empire}, event=card)
