"""Takes out the rows that a sheet shows inside its own: lists, settings and spreads of values."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules_db import limits
from rules_db.exchange.cells import choice_in, is_number, plain_text
from rules_db.exchange.lookup import Lookup
from rules_db.exchange.records import Record, Records, checked_text, note_empty_cells
from rules_db.exchange.sheets import Origin, Report
from rules_db.rows import RuleSetError, Tables
from rules_db.schema import Column, Folded, Schema
from rules_db.wording import capitalised, folded_text, listed, quoted

_WORD = re.compile(r"[^\s,;]+")
_MOST_WORDS_IN_A_SETTING = 16
# Numbers under such a heading are plainly not values.
_ASIDE = re.compile(r"(total|note|remark|comment|unnamed).*|sum|average|mean|row|index|no|number|lands|")

_Child = tuple[Origin, list[str]]  # where it was, and its cells


class Unfolder:
    """`tables` are already typed, except for the folded ones."""

    def __init__(self, schema: Schema, tables: Tables, lookup: Lookup, report: Report) -> None:
        self._schema = schema
        self._tables = tables
        self._lookup = lookup
        self._report = report

    def rows(self, folded: Folded, sheet: Records, owners: list[object]) -> list[Record] | None:
        """None if the sheet has no column for them. `owners` has an id or a name for each of its rows."""
        table = self._schema.tables[folded.table]
        owned = list(zip(map(plain_text, owners), sheet.rows, strict=True))
        if folded.style == "spread":
            columns = self._spread_columns(folded, sheet)
            children = self._spread(columns, owned) if columns else None
        else:
            children = self._listed(folded, owned) if folded.heading in sheet.names else None
        if children is None:
            return None
        rows: list[Record] = []
        for origin, cells in children:
            if len(rows) == limits.TABLE_ROWS:
                raise RuleSetError(f"{origin.source} has more than {len(rows):,} {table.label.lower()}.")
            rows.append(Record(origin, dict(zip(table.columns, cells, strict=True)), {}))
        return rows

    def _spread_columns(self, folded: Folded, sheet: Records) -> dict[int, tuple[int, str]]:
        """For each number, the place and heading of its column. These are taken from the spare ones."""
        assert folded.numbers_headed
        where, problems, notes = sheet.header.place(), self._report.problems, self._report.notes
        target = self._schema.numbering_of(folded)
        key, noun = target.key_column, capitalised(target.noun)
        columns: dict[int, tuple[int, str]] = {}
        numbers = folded.numbers_headed(list(sheet.spare.values()), self._tables)
        for (at, heading), number in zip(list(sheet.spare.items()), numbers, strict=True):
            if number is None:
                self._refuse_values(sheet, at, noun)
                continue
            del sheet.spare[at]
            if number in columns:
                problems.append(
                    f"{where}: {quoted(columns[number][1])} and {quoted(heading)} are both {noun} {number}."
                )
            elif not key.reads or key.reads(heading) != number:
                notes.append(f"{where}: the column {quoted(heading)} was read as {noun} {number}.")
            columns[number] = at, heading
        missing = [str(row[key.name]) for row in self._tables[target.name] if row[key.name] not in columns]
        if columns and missing:
            notes.append(
                f"{where}: there is no column for {noun} {listed(missing, 'or')}, so every value there is 0."
            )
        return dict(sorted(columns.items()))

    def _refuse_values(self, sheet: Records, at: int, noun: str) -> None:
        heading = sheet.spare[at]
        first = next((row for row in sheet.rows if is_number(row.spare[at])), None)
        if first and not _ASIDE.fullmatch(folded_text(heading)):
            self._report.problems.append(
                f"{first.origin.place(heading[:60])}: {quoted(first.spare[at])} cannot be placed, because "
                f"{quoted(heading)} is no {noun.lower()} of these rules. Head the column like “{noun} 1”, "
                "or “Notes” to have it left out."
            )

    def _spread(
        self, columns: dict[int, tuple[int, str]], owned: list[tuple[str, Record]]
    ) -> Iterator[_Child]:
        empty = []
        for owner, record in owned:
            for number, (at, heading) in columns.items():
                origin = record.origin.under(heading)
                if text := checked_text(record.spare[at], "integer", origin, heading, self._report):
                    yield origin, [owner, str(number), text]
                else:
                    empty.append(origin)
        note_empty_cells(empty, "0", self._report)

    def _listed(self, folded: Folded, owned: list[tuple[str, Record]]) -> Iterator[_Child]:
        if sum(len(record.cells[folded.heading]) for _, record in owned) > limits.FOLDED_CHARACTERS:
            raise RuleSetError(
                f"{owned[0][1].origin.source}, column {folded.heading}: "
                f"the limit is {limits.FOLDED_CHARACTERS:,} characters in the whole column."
            )
        first, item, *_ = self._schema.tables[folded.table].columns.values()
        declared = self._schema.declarer(self._tables, folded.table, item.name)
        for owner, record in owned:
            origin = record.origin.under(folded.heading)
            text = " ".join(record.cells[folded.heading].split())
            if folded.style == "list":
                yield from (
                    (origin, [owner, word]) for word in self._lookup.items(item.reference or "", text)
                )
            elif text:
                settings = self._settings(text, declared({first.name: owner}), origin)
                yield from ((origin, [owner, name, value]) for name, value in settings)

    def _settings(self, text: str, names: Column, origin: Origin) -> Iterator[tuple[str, str]]:
        """Between two equals signs lie one setting's value and the next one's name."""
        *leading, last = text.split("=" if "=" in text else ":")
        parts = [*(_split_off_name(piece, names) for piece in leading), (last, "")]
        if stray := parts[0][0].strip(" ,;"):
            self._report.problems.append(f"{origin.place()}: {quoted(stray)} is not written as name=value.")
        for (_, name), (value, _) in pairwise(parts):
            yield name, value.strip(' ,;"')


def _split_off_name(text: str, names: Column) -> tuple[str, str]:
    """The name is the longest ending that is known, or else the last word."""
    starts = [word.start() for word in _WORD.finditer(text)][-_MOST_WORDS_IN_A_SETTING:]
    known = (at for at in starts if text[at].isalnum() and choice_in(text[at:], names))
    start = next(known, starts[-1] if starts else 0)
    return text[:start], text[start:].strip()
