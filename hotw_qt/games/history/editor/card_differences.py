"""How two rule sets differ, with each new or changed card told once and by its printed text."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from hotw_qt.editor.changes.operations import Operations
from hotw_qt.editor.changes.rows import well_typed, where
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.part_rows import parts_of
from hotw_qt.games.history.engine.words import epoch_span
from rules_db.diff import differences
from rules_db.rows import Cell, Row, RuleSet
from rules_db.wording import Names, listed, printable, shortened

_TIMINGS = {"before": "before the empire starts", "during": "while the empire builds"}


def differences_by_card(operations: Operations, old: RuleSet, new: RuleSet) -> list[str]:
    old, new = well_typed(old, operations.schema), well_typed(new, operations.schema)  # either may be a file
    before, after = _cards(operations, old), _cards(operations, new)
    told = {id_: card for id_, card in after.items() if id_ not in before or card.differs_from(before[id_])}
    rest = differences(_without(old, set(told)), _without(new, set(told)), operations.schema)
    empires = {row["id"] for row in new.tables["empires"]}
    return rest + [
        _changed(before[id_], card, empires) if id_ in before else _added(card) for id_, card in told.items()
    ]


class _Card:
    def __init__(self, operations: Operations, rule_set: RuleSet, names: Names, row: Row) -> None:
        self._operations, self._rule_set, self._names, self.row = operations, rule_set, names, row
        id_ = row["id"]
        self.name = shortened(row["name"] or id_)
        self.look = next(iter(where(rule_set, "card_looks", event=id_)), {})
        self.owners = {
            each["empire"]: names.cell(operations.schema.tables["abilities"], each, "empire")
            for each in where(rule_set, "abilities", event=id_)
        }
        settings = {each["name"]: each["value"] for each in where(rule_set, "event_parameters", event=id_)}
        self.workings = row["effect"], settings, parts_of(rule_set, id_)
        self.is_only_an_ability = bool(self.owners) and row["group"] is None and not row["copies"]

    def differs_from(self, old: "_Card") -> bool:
        is_same = (self.row, self.look, self.workings) == (old.row, old.look, old.workings)
        return not is_same or bool(self.owners.keys() - old.owners.keys())

    @property
    def title(self) -> str:
        if self.is_only_an_ability:
            return f"the ability of {listed(self.owners.values())}, {self.name}"
        return f"the card {self.name}"

    @property
    def terms(self) -> dict[str, str]:
        """Each by its column, in words that need no label."""
        row, events = self.row, self._operations.schema.tables["events"]
        first, last, copies = row["first_epoch"], row["last_epoch"], row["copies"] or 0
        is_span = all(
            epoch in self._names.rows_by_id("epochs") and 0 < epoch < 400 for epoch in (first, last)
        )
        return {
            "copies": f"{copies} {'copy' if copies == 1 else 'copies'}",
            "group": f"in {'no group' if row['group'] is None else self._names.cell(events, row, 'group')}",
            "epochs": f"for {epoch_span(first, last) if is_span else 'unknown epochs'}",
            "timing": f"played {_TIMINGS.get(row['timing'], 'at an unknown time')}",
        }

    @cached_property
    def text(self) -> str:
        """A whole sentence or more, and slow to make."""
        draft = DraftCard(self._operations, self._rule_set, self.row)
        text = printable(draft.card.text(draft.rules))
        if not draft.is_whole:
            return f"“{text}” It is not finished." if text else "It is not finished."
        return f"“{text}”" if text else "It does nothing yet."


def _cards(operations: Operations, rule_set: RuleSet) -> dict[Cell, _Card]:
    names = Names(operations.schema, rule_set.tables)
    return {
        id_: _Card(operations, rule_set, names, row)
        for id_, row in reversed(names.rows_by_id("events").items())
    }


def _without(rule_set: RuleSet, cards: set[Cell]) -> RuleSet:
    parts = {row["id"] for row in rule_set.tables["parts"] if row["event"] in cards}
    gone = {"events": ("id", cards), "part_parameters": ("part", parts)}
    gone |= dict.fromkeys(("event_parameters", "parts", "card_looks", "abilities"), ("event", cards))
    kept = {
        table: [row for row in rule_set.tables[table] if row[column] not in ids]
        for table, (column, ids) in gone.items()
    }
    return replace(rule_set, tables={**rule_set.tables, **kept})


def _added(card: _Card) -> str:
    if card.is_only_an_ability:
        return f"Added {card.title}: {card.text}"
    terms, owners = (
        card.terms,
        f" It is the ability of {listed(card.owners.values())}." if card.owners else "",
    )
    return f"Added {card.title} ({terms['copies']} {terms['group']}, {terms['epochs']}): {card.text}{owners}"


def _changed(old: _Card, new: _Card, empires: set[Cell]) -> str:
    changes = "; ".join(_changes(old, new, empires))
    return f"Changed {new.title}{f' ({changes})' if changes else ''}: {new.text}" + (
        f" Before: {old.text}" if old.workings != new.workings and old.text != new.text else ""
    )


def _changes(old: _Card, new: _Card, empires: set[Cell]) -> Iterator[str]:
    if old.name != new.name:
        yield f"renamed from {old.name}"
    for now, was in zip(new.terms.values(), old.terms.values(), strict=True):
        if now != was:
            yield f"now {now}, was {was}"
    if gained := [name for id_, name in new.owners.items() if id_ not in old.owners]:
        yield f"now the ability of {listed(gained)}"
    # An empire that was removed has an entry of its own.
    if lost := [name for id_, name in old.owners.items() if id_ not in new.owners and id_ in empires]:
        yield f"no longer the ability of {listed(lost)}"
    for column, words in (("picture", "picture"), ("flavour", "line of flavour")):
        if old.look.get(column) != new.look.get(column):
            yield f"{'a new' if new.look.get(column) else 'without its own'} {words}"
    if old.workings != new.workings and old.text == new.text:
        yield "put together differently"
