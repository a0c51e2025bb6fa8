"""Importing tables into the open variant, and saying what they add and replace."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hotw_qt.editor.document import Document
from hotw_qt.editor.exchange import choose_tables
from hotw_qt.editor.import_question import Attempt, ImportQuestion, failed_attempt
from hotw_qt.storage import rule_sets
from hotw_qt.ui.tasks import answer, busy
from rules_db.exchange.importing import Spreadsheets
from rules_db.exchange.subfolders import where_tables_are
from rules_db.rows import Cell, Row, RuleSet, RuleSetError
from rules_db.schema import Schema, Table, key_of
from rules_db.wording import Names, listed

_Key = tuple[str, tuple[Cell, ...]]  # a table, and a row's key


async def add_tables(parent: QWidget, document: Document, from_folder: bool = False) -> None:
    if not (path := await choose_tables(parent, "Add to this variant", from_folder)):
        return
    read = partial(attempt_adding, document, path)
    question = ImportQuestion(parent, path, read(None), read)
    if await answer(question) and (joined := question.rule_set):
        document.edit(f"add the tables of {path.name}", lambda _rules: joined)
        document.say(f"Added the tables of {path.name}.")


def attempt_adding(document: Document, path: Path, encoding: str | None) -> Attempt:
    old = document.rule_set
    try:
        with busy():
            sheets = Spreadsheets(where_tables_are(path), encoding)
            rule_sets.require_game(path, sheets.game or old.game, old.game)
            result = sheets.added_to(document.schema, old)
            new = document.operations.after_adding(old, result.rule_set)
            changes, faults = list(_changes(document.schema, old, result.rule_set)), document.new_faults(new)
            moved = len(list(_changes(document.schema, result.rule_set, new)))
    except RuleSetError as error:
        return failed_attempt(path, error)
    if not changes:
        return Attempt(None, "This variant has all of that already.", result.notes)
    tally = [
        f"{count:,} {verb.lower()}"
        for verb in ("Added", "Replaced", "Removed")
        if (count := sum(line.startswith(verb) for line in changes))
    ]
    lines = [*faults, *sorted(changes, key=lambda line: line.startswith("Added")), *result.notes]
    tally += [f"{moved:,} moved to make room"] * bool(moved)
    return Attempt(new, f"In this variant: {listed(tally)}. One Undo takes it all back.", lines)


def _changes(schema: Schema, old: RuleSet, new: RuleSet) -> Iterator[str]:
    """A line for each thing. A change to what only describes it, such as a card's parts, is its own."""
    sides = Names(schema, old.tables), Names(schema, new.tables)
    before, after = (_by_key(schema, each) for each in (old, new))
    touched: dict[_Key, dict[str, None]] = {}
    for key in after | before:
        if (was := before.get(key)) != (now := after.get(key)):
            table = schema.tables[key[0]]
            owner = _owner(schema, sides[now is not None], table, now or was or {})
            columns = [
                each.label for name, each in table.columns.items() if was and now and was[name] != now[name]
            ]
            details = touched.setdefault(owner, {})
            details |= dict.fromkeys(columns if owner == key else [table.label])
    for key, details in touched.items():
        table = schema.tables[key[0]]
        if key not in before:
            yield f"Added {sides[1].row(table, after[key])}."
        elif key not in after:
            yield f"Removed {sides[0].row(table, before[key])}."
        else:
            yield f"Replaced {sides[0].row(table, before[key])}: {', '.join(details).lower()}."


def _by_key(schema: Schema, rule_set: RuleSet) -> dict[_Key, Row]:
    return {
        (name, key_of(table, row)): row
        for name, table in schema.tables.items()
        for row in rule_set.tables[name]
    }


def _owner(schema: Schema, names: Names, table: Table, row: Row) -> _Key:
    column = table.first_column
    is_owned = table.secondary and not table.pair
    if is_owned and column.reference and (owner := names.rows_by_id(column.reference).get(row[column.name])):
        return _owner(schema, names, schema.tables[column.reference], owner)
    return table.name, key_of(table, row)
