"""A worksheet as it looks: a merged value fills its range, and what is hidden is pointed out."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import iterparse

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from rules_db import limits
from rules_db.exchange.sheets import Origin, Sheet, filled_rows
from rules_db.wording import quoted, some_of

_MARKUP = re.compile(rb"mergeCell|hidden\s*=\s*.(?:1|true)")


class Layout:
    """What openpyxl tells only after making a cell for every place in a range, however vast."""

    def __init__(self, source: str, xml: bytes) -> None:
        self._source = source
        self._merged: list[CellRange] = []
        self._hidden_rows: list[int] = []
        self._hidden_columns: set[int] = set()
        if _MARKUP.search(xml.replace(b"\0", b"")):
            self._read(xml)

    def sheet(self, lines: list[list[str]], allowance: limits.Allowance, notes: list[str]) -> Sheet:
        own = {number for number, line in enumerate(lines, 1) if any(line)}
        for cells in self._merged:
            notes += self._fill(lines, cells, allowance)
        rows = filled_rows(self._source, lines, allowance)
        numbers = frozenset(number for number, _ in rows)
        hidden = [f"row {number}" for number in self._hidden_rows if number in numbers]
        hidden += [
            f"column {get_column_letter(at + 1)}"
            for at in sorted(self._hidden_columns)
            if any(any(cells[at : at + 1]) for _, cells in rows)
        ]
        if hidden:
            notes.append(f"{self._source}: hidden, but read like the rest: {some_of(hidden)}.")
        return Sheet(self._source, rows, notes, merged_rows=numbers - own, has_merges=bool(self._merged))

    def _read(self, xml: bytes) -> None:
        row = 0
        for _, element in iterparse(io.BytesIO(xml)):
            tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in ("1", "true")
            if tag == "row":
                row = int(float(element.get("r", row + 1)))
                self._hidden_rows += [row] if is_hidden else []
                element.clear()
            elif tag == "col" and is_hidden:
                last = min(int(element.attrib["max"]), limits.SHEET_COLUMNS)
                self._hidden_columns.update(range(max(int(element.attrib["min"]), 1) - 1, last))
            elif tag == "mergeCell":
                self._merged.append(CellRange(element.attrib["ref"]))

    def _fill(self, lines: list[list[str]], cells: CellRange, allowance: limits.Allowance) -> Iterator[str]:
        """Gives a note for each value that the range covers up, as LibreOffice lets it."""
        left, right = cells.min_col - 1, min(cells.max_col, limits.SHEET_COLUMNS)
        top = lines[cells.min_row - 1] if cells.min_row <= len(lines) else []
        if left >= len(top) or not (value := top[left]):
            return
        allowance.count_cells(self._source, (cells.max_row - cells.min_row + 1) * max(right - left, 0))
        lines += [[] for _ in range(len(lines), min(cells.max_row, limits.SHEET_LINES + 1))]
        for number, line in enumerate(lines[cells.min_row - 1 : cells.max_row], cells.min_row):
            line += [""] * (right - len(line))
            for at in range(left, right):
                if line[at] and line[at] != value:
                    place = Origin(self._source, number).place(get_column_letter(at + 1))
                    yield f"{place}: {quoted(line[at])} is covered by a merged cell, and was left out."
                line[at] = value
