"""What the recipes share: cards as they are written here, and the edits that make them."""

from typing import Any, NamedTuple

from hotw_qt.editor.changes.rows import find
from hotw_qt.games.history.editor import part_rows
from hotw_qt.games.history.editor.operations import HistoryOperations, majors_of
from hotw_qt.games.history.engine.effects.catalogue import FromParts
from rules_db.rows import RuleSet

LEAN_STRENGTHS = (
    (4, 5, 3, 4, 4, 3, 5),
    (8, 6, 6, 7, 7, 7, 12),
    (8, 14, 9, 11, 5, 20, 9),
    (8, 10, 14, 11, 10, 15, 5),
    (9, 7, 8, 7, 9, 12, 18),
    (9, 8, 4, 14, 8, 12, 10),
    (10, 11, 6, 11, 16, 9, 10),
)
LEAN_POOL = [3, 3, 4, 4, 4, 5, 5, 6]


class Card(NamedTuple):
    name: str
    copies: int
    first_epoch: int
    last_epoch: int
    effect: str  # an effect and its parameters; or parts, with ";" between them
    timing: str = "before"
    picture: str | None = None
    flavour: str | None = None
    is_abbreviated: bool = True


def of_parts(name: str, copies: int, epochs: tuple[int, int], timing: str, *parts: str, **look: str) -> Card:
    """Each part is its kind, and then its parameters."""
    return Card(
        name, copies, *epochs, ";".join(parts), timing, look.get("picture"), look.get("flavour"), False
    )


def row_of(rules: RuleSet, table: str, **cells: Any) -> int:
    index = find(rules, table, **cells)
    if index is None:
        raise LookupError(f"The standard table {table} no longer has the row {cells}.")
    return index


def _parameters(words: list[str]) -> dict[str, str]:
    return dict(word.split("=") for word in words)


def with_card(edit: HistoryOperations, rules: RuleSet, card: Card, group: int | None) -> RuleSet:
    effect, *parameters = card.effect.split() if card.is_abbreviated else [FromParts.name]
    terms = {name: getattr(card, name) for name in ("name", "copies", "first_epoch", "last_epoch", "timing")}
    rules = edit.insert(rules, "events", terms | {"group": group, "effect": effect})
    id_ = rules.tables["events"][-1]["id"]
    for name, value in _parameters(parameters).items():
        rules = edit.set_parameter(rules, id_, name, value)
    for kind, *words in () if card.is_abbreviated else map(str.split, card.effect.split(";")):
        rules = part_rows.add_part(rules, id_, kind, _parameters(words))
    return part_rows.set_look(rules, id_, picture=card.picture, flavour=card.flavour)


def with_group(edit: HistoryOperations, rules: RuleSet, name: str, *cards: Card) -> RuleSet:
    rules = edit.add(rules, "event_groups", {"name": name})
    group = rules.tables["event_groups"][-1]["group"]
    for card in cards:
        rules = with_card(edit, rules, card, group)
    return rules


def without_group(edit: HistoryOperations, rules: RuleSet, name: str) -> RuleSet:
    return edit.delete(rules, "event_groups", row_of(rules, "event_groups", name=name))


def with_lean_empires(edit: HistoryOperations, rules: RuleSet) -> RuleSet:
    """The 2001 edition's strengths and pre-eminence."""
    rules = edit.set_pool(rules, LEAN_POOL)
    for epoch, strengths in enumerate(LEAN_STRENGTHS, 1):
        for index, strength in zip(majors_of(rules, epoch), strengths, strict=True):
            rules = edit.set_cell(rules, "empires", index, "strength", strength)
    return rules
