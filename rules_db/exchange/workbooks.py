"""Excel workbooks, with a worksheet for each table."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell

from rules_db import limits
from rules_db.exchange.archives import inspect_archive
from rules_db.exchange.cells import plain_text
from rules_db.exchange.drop_downs import LISTS
from rules_db.exchange.headings import Headings
from rules_db.exchange.oddities import OddCell, Oddity
from rules_db.exchange.sheets import Sheet
from rules_db.exchange.worksheets import Layout
from rules_db.rows import RuleSetError
from rules_db.wording import shortened

# The file format writes a character that XML cannot hold as _x000D_.
_ESCAPE = re.compile(r"_x((?i:00[0-9a-f]{2}|d[89a-f][0-9a-f]{2}|fff[ef]))_")
_LITERAL_IN_A_FORMAT = re.compile(r'"[^"]*"|\\.')
_ASKS_FOR_CALCULATION = re.compile(rb"fullCalcOnLoad=.(?:1|true)")


class Workbook:
    def __init__(self, path: Path) -> None:
        self._name = path.name
        self.notes: list[str] = []
        self._allowance = limits.Allowance()
        data = limits.read_limited(path)
        if not data.startswith(b"PK"):
            raise RuleSetError(f"{path.name} is neither a folder of CSV files nor an .xlsx workbook.")
        with self._reading():
            self._archive = archive = zipfile.ZipFile(io.BytesIO(data))
            has_formulas = inspect_archive(archive, path.name)
            books = (archive.read(part) for part in archive.namelist() if part.endswith("workbook.xml"))
            self._is_calculated = not any(map(_ASKS_FOR_CALCULATION.search, books))
            self._sheets = self._load(data, results=True)
            self._as_typed = self._load(data, results=False) if has_formulas else {}

    def _load(self, data: bytes, *, results: bool) -> dict[str, Any]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
        sheets: list[Any] = book.worksheets  # openpyxl's stubs leave out what a read-only sheet has
        for sheet in sheets:
            sheet.reset_dimensions()  # the size that a sheet claims is often wrong
        return {f"{self._name}, sheet {shortened(sheet.title)}": sheet for sheet in sheets}

    def titles(self) -> dict[str, str]:
        return {source: sheet.title for source, sheet in self._sheets.items() if sheet.title != LISTS}

    def sheet(self, source: str, headings: Headings) -> Sheet:
        sheet = self._sheets[source]
        notes = [] if sheet.sheet_state == "visible" else [f"{source} is hidden, but was read like the rest."]
        with self._reading():
            layout = Layout(source, self._archive.read(sheet._worksheet_path))
            return layout.sheet(list(self._lines(source)), self._allowance, notes)

    def _lines(self, source: str) -> Iterator[list[str]]:
        typed_rows = self._as_typed[source].iter_rows() if self._as_typed else None
        allowance = limits.Allowance()  # the rows are held until the merged cells have been filled
        for number, cells in enumerate(self._sheets[source].iter_rows(), 1):
            allowance.count_line(source, number, len(cells))
            typed = next(typed_rows) if typed_rows else cells
            yield [self._shown(*each) for each in zip(cells, typed, strict=True)]

    def _shown(self, cell: ReadOnlyCell, typed: ReadOnlyCell) -> str:
        """A formula gives its saved result. A program that cannot calculate saves none, or 0."""
        is_unsaved = cell.value is None or (cell.value == 0 and not self._is_calculated)
        if typed.data_type == "f" and is_unsaved and cell.data_type != "str":  # which is a result of no text
            return OddCell(str(getattr(typed.value, "text", typed.value)), Oddity.FORMULA)
        return "" if cell.value is None else _text_of(cell)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):  # about formatting that openpyxl does not keep
                yield
        except RuleSetError:
            raise
        except Exception as error:  # a damaged workbook makes openpyxl raise almost anything
            raise RuleSetError(f"{self._name} is damaged, or is not an .xlsx workbook.") from error


def _text_of(cell: ReadOnlyCell) -> str:
    match cell.value:
        case str(text) if cell.data_type == "e":
            return OddCell(text, Oddity.ERROR)
        case str(text):
            return _unescaped(text)
        case bool(truth):
            return OddCell(str(truth).upper(), Oddity.TRUTH)
        case datetime.date() | datetime.time() | datetime.timedelta() as date:
            return OddCell(str(date).removesuffix(" 00:00:00"), Oddity.DATE)
        case int() | float() as number if "%" in _LITERAL_IN_A_FORMAT.sub("", cell.number_format or ""):
            return OddCell(f"{100 * number:.12f}".rstrip("0").removesuffix(".") + "%", Oddity.PERCENTAGE)
    return plain_text(cell.value)


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    halves = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)  # of an emoji, each escaped alone
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
