"""Finds a sheet's header, and reads its rows by column. Whatever is passed over is reported."""

import re
from dataclasses import dataclass, field

from rules_db.exchange.cells import is_number, plain_text
from rules_db.exchange.headings import HEADER_SEARCH_ROWS, Headings
from rules_db.exchange.oddities import OddCell, Oddity
from rules_db.exchange.sheets import Origin, Report, Sheet
from rules_db.schema import Kind
from rules_db.wording import listed, quoted, shortened, some_of, suggestion

_ACCENT = re.compile(r"[^\0-\x7f]")
_BEFORE_AN_ACCENT = 25
_CODE_FENCE = "```"


@dataclass
class Record:
    origin: Origin
    cells: dict[str, str]  # by column name
    spare: dict[int, str]  # the cells under other headings, by their place in the header

    def whole(self, name: str) -> str:
        """The cell, and those that it runs on in."""
        parts = ((heading.rpartition("_"), text) for heading, text in self.cells.items())
        later = sorted((int(at), text) for (stem, _, at), text in parts if stem == name and at.isdigit())
        return self.cells[name] + "".join(text for _, text in later)


@dataclass
class Records:
    header: Origin
    names: set[str] = field(default_factory=set)  # the columns that are there
    spare: dict[int, str] = field(default_factory=dict)  # the other headings, by their place
    rows: list[Record] = field(default_factory=list)


def records_of(sheet: Sheet, headings: Headings, report: Report) -> Records:
    """Has no rows if the header is at fault."""
    report.notes += sheet.notes
    start = _header_index(sheet, headings)
    _note_encoding(sheet, start, report)
    if start is None:
        report.problems.append(f"{sheet.source} has no header row. It needs {listed(headings.kinds)}.")
        return Records(Origin(sheet.source, 1))
    number, header = sheet.rows[start]
    for above, cells in sheet.rows[:start]:
        if cells != header:
            _note_left_out(Origin(sheet.source, above), cells, "is above the header", report)
    reader = _Reader(
        Origin(sheet.source, number), headings.with_corner(header), headings, report, sheet.has_merges
    )
    if reader.is_header_whole():
        for below, cells in sheet.rows[start + 1 :]:
            if not (below in sheet.merged_rows and headings.table.key):  # or it would be listed twice
                reader.read(Origin(sheet.source, below), cells)
    return reader.found


def checked_text(cell: str, kind: Kind, origin: Origin, column: str, report: Report) -> str:
    """The cell as plain text, after reporting what a spreadsheet may have done to it."""
    if not isinstance(cell, OddCell):
        return cell
    text, place = str(cell), origin.place(column)
    if cell.is_refused_as(kind):
        report.problems.append(f"{place}: {cell.complaint(kind)}")
    elif kind in ("text", "prose"):
        report.notes.append(f"{place}: {quoted(cell)} {cell.oddity.value} It was read as text.")
    elif cell.oddity is Oddity.PERCENTAGE and not cell.is_guessed:
        text = plain_text(float(f"{text.removesuffix('%')}e-2"))
        report.notes.append(f"{place}: {quoted(cell)} was read as {text}.")
    return text


def note_spare_columns(found: Records, report: Report) -> None:
    report.notes += [
        f"{found.header.place()}: the column {quoted(heading)} is not part of the rules, and was left out."
        for heading in found.spare.values()
    ]


def note_empty_cells(cells: list[Origin], read_as: str, report: Report) -> None:
    if cells:
        places = some_of([f"row {cell.row}, column {cell.heading}" for cell in cells], "; ")
        report.notes.append(f"{cells[0].source}, {places}: empty, and read as {read_as}.")


def _header_index(sheet: Sheet, headings: Headings) -> int | None:
    """Of a header in two rows, whose plain headings are merged down, the lower row says more."""
    scores = [headings.count_in(cells) for _, cells in sheet.rows[:HEADER_SEARCH_ROWS]]
    if not any(scores):
        return None
    start = scores.index(max(scores))
    names = headings.names_of(sheet.rows[start][1])
    while any(names) and start + 1 < len(scores) and headings.names_of(sheet.rows[start + 1][1]) == names:
        start += 1
    return start


def _note_encoding(sheet: Sheet, start: int | None, report: Report) -> None:
    header = [] if start is None else sheet.rows[start][1]
    for number, cells in sheet.rows if sheet.encoding else ():
        for at, cell in enumerate(cells):
            if accent := _ACCENT.search(cell):
                sample = cell[max(accent.start() - _BEFORE_AN_ACCENT, 0) :]
                heading = shortened(header[at] if at < len(header) and header[at] else at + 1)
                report.encoding_notes.append(
                    f"{Origin(sheet.source, number).place(heading)} reads {quoted(sample)}. "
                    f"The file is not Unicode, and was read as {sheet.encoding}."
                )
                return


def _note_left_out(origin: Origin, cells: list[str], reason: str, report: Report) -> None:
    text = ", ".join(dict.fromkeys(filter(None, cells)))
    report.notes.append(f"{origin.place()}: {quoted(text)} {reason}, and was left out.")


class _Reader:
    def __init__(
        self, origin: Origin, header: list[str], headings: Headings, report: Report, has_merges: bool
    ) -> None:
        self._header, self._headings, self._report, self._has_merges = header, headings, report, has_merges
        self._names = headings.names_of(header)
        # A heading that is merged across several columns is one column, which begins at the first.
        self._firsts = list(range(len(header)))
        for at in range(1, len(header)):
            if header[at] and header[at] == header[at - 1]:
                self._firsts[at] = self._firsts[at - 1]
        self._columns = {at: self._names[at] for at in self._firsts if header[at]}
        spare = {at: header[at] for at, name in self._columns.items() if not name}
        self.found = Records(origin, set(filter(None, self._names)), spare)

    def is_header_whole(self) -> bool:
        where, problems = self.found.header.place(), self._report.problems
        names = list(filter(None, self._columns.values()))
        missing = [name for name in self._headings.required if name not in names]
        repeated = sorted({name for name in names if names.count(name) > 1})
        problems += [f"{where}: the column {quoted(name)} is missing." for name in missing]
        problems += [f"{where}: there are two columns called {quoted(name)}." for name in repeated]
        problems += [
            f"{where}: no column is called {quoted(cell)}.{suggestion(cell, missing)}"
            for cell in self.found.spare.values()
            if missing and not self._headings.spread
        ]
        return not missing and not repeated

    def read(self, origin: Origin, cells: list[str]) -> None:
        if cells == self._header:  # as at the top of each printed page
            _note_left_out(origin, cells, "repeats the header", self._report)
            return
        if "".join(cells) == _CODE_FENCE:
            _note_left_out(origin, cells, "ends a table that was copied from a message", self._report)
            return
        joined = self._by_column(origin, cells)
        record = Record(origin, dict.fromkeys(self._headings.kinds, ""), {})
        for at, name in self._columns.items():
            cell = joined.get(at, "")
            if name is None:
                record.spare[at] = cell
            else:
                kind = self._headings.kind_of(name)
                record.cells[name] = checked_text(cell, kind, origin, name, self._report)
        has_values = self._headings.spread and any(map(is_number, record.spare.values()))
        if has_values or any(record.cells.values()):
            self.found.rows.append(record)
        elif any(record.spare.values()):
            _note_left_out(origin, cells, "is in no column of the rules", self._report)

    def _by_column(self, origin: Origin, cells: list[str]) -> dict[int, str]:
        joined: dict[int, str] = {}
        for at, cell in enumerate(cells):
            if not cell:
                continue
            first = self._firsts[at] if at < len(self._header) else at
            if first not in self._columns:
                if self._has_merges and at and cell == cells[at - 1]:
                    continue
                self._report.problems.append(
                    f"{origin.place(str(at + 1))}: {quoted(cell)} has no heading above it. "
                    "Text that contains the separator needs quotation marks around it."
                )
                break
            name = self._columns[first]
            if joined.setdefault(first, cell) == cell:
                continue
            if name in self._headings.lists:
                joined[first] = f"{joined[first]}, {cell}"
            elif name or (self._headings.spread and is_number(cell)):
                self._report.problems.append(
                    f"{origin.place(str(at + 1))}: there are two columns called {quoted(self._header[at])}, "
                    f"and they differ: {quoted(joined[first])} and {quoted(cell)}."
                )
        return joined
