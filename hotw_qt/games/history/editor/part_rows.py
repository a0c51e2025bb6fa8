"""Edits of the rows that a card is put together from."""

from hotw_qt.editor.changes.rows import appended, put, where, without
from rules_db.ids import unused
from rules_db.rows import Cell, RuleSet


def add_part(rule_set: RuleSet, card: Cell, kind: str, parameters: dict[str, str]) -> RuleSet:
    """It comes after the card's other parts, and is the last row of the table."""
    number = len(where(rule_set, "parts", event=card)) + 1
    id_ = unused(f"{card}-{number}", {row["id"] for row in rule_set.tables["parts"]})
    rule_set = appended(rule_set, "parts", {"event": card, "id": id_, "kind": kind})
    rows = ({"part": id_, "name": name, "value": value} for name, value in parameters.items())
    return appended(rule_set, "part_parameters", *rows)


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
