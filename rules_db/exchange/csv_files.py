"""Folders of CSV files, in whatever encoding and with whatever separator a spreadsheet chose."""

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from rules_db import limits
from rules_db.atomic import replacing
from rules_db.decoding import decoded_text, encoding_in_words, encoding_named
from rules_db.exchange.cells import csv_text, trimmed
from rules_db.exchange.headings import HEADER_SEARCH_ROWS, Headings
from rules_db.exchange.oddities import OddCell, oddity_in
from rules_db.exchange.sheets import Sheet, filled_rows
from rules_db.rows import RuleSetError
from rules_db.wording import shortened

SUFFIXES = (".csv", ".tsv", ".txt")

_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS = 20_000
_SPREADSHEET_SUFFIXES = (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")


class UnreadableTextError(RuleSetError):
    """A file may be in another encoding."""


class CsvFolder:
    """The sheets of a folder, or the one sheet of a single file."""

    def __init__(self, source: Path, encoding: str | None = None) -> None:
        self._encoding = None if encoding is None else encoding_named(encoding)
        try:
            paths = sorted(source.iterdir()) if source.is_dir() else [source]
        except OSError as error:
            raise RuleSetError(f"{source} cannot be read: {error.strerror}.") from error
        paths = [path for path in paths if not path.name.startswith((".", "~"))]
        self._paths = {path.name: path for path in paths if path.suffix.lower() in SUFFIXES}
        self.notes = [
            f"{shortened(path.name)} is not a CSV file, and was left out."
            for path in paths
            if path.suffix.lower() in _SPREADSHEET_SUFFIXES
        ]
        self._bytes_left = limits.FILE_BYTES
        self._allowance = limits.Allowance()

    def titles(self) -> dict[str, str]:
        """For each sheet, how messages name it and what it is called."""
        return {name: path.stem for name, path in self._paths.items()}

    def sheet(self, source: str, headings: Headings) -> Sheet:
        data = limits.read_limited(self._paths[source], self._bytes_left)
        self._bytes_left -= len(data)
        decoded = decoded_text(data, self._encoding)
        if decoded is None:
            raise self._unreadable(source)
        text = decoded.text.removesuffix("\x1a")
        csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_BYTES))
        scores = {each: _headings_found(text, each, headings) for each in _SEPARATORS}
        separator = max(scores, key=scores.__getitem__)
        # Almost any bytes can be read as something, but not as something with a header.
        if not scores[separator] and ("\0" in text or decoded.encoding.startswith("utf_16_")):
            raise self._unreadable(source)
        if text.count(separator) > limits.SHEET_CELLS:
            raise RuleSetError(f"{source} has too many cells: the limit is {limits.SHEET_CELLS:,}.")
        rows = filled_rows(source, _lines(text, separator, source), self._allowance)
        return Sheet(
            source, rows, encoding=None if decoded.is_unicode else encoding_in_words(decoded.encoding)
        )

    def _unreadable(self, source: str) -> UnreadableTextError:
        tried = encoding_in_words(self._encoding) if self._encoding else "Unicode or Windows-1252"
        return UnreadableTextError(
            f"{source} is not a text file in {tried}. Choose its encoding, or save it again as CSV in UTF-8."
        )


def _headings_found(text: str, separator: str, headings: Headings) -> int:
    sample = text[:_SAMPLE_CHARACTERS].splitlines()
    rows = (cells for line in sample for cells in csv.reader([line], delimiter=separator) if any(cells))
    return max(map(headings.count_in, islice(rows, HEADER_SEARCH_ROWS)), default=0)


def _lines(text: str, separator: str, source: str) -> Iterator[list[str]]:
    # A lenient reader lets an open quotation mark swallow the rest of the file, and with it this row.
    last_row = ["\ud800"]  # no decoded text holds half a character
    lines = io.StringIO(f"{text}\n{last_row[0]}", newline="")
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            if cells == last_row:
                return
            if cells and cells[-1].endswith(last_row[0]):
                raise RuleSetError(f"{source}, row {number}: a quotation mark is opened and never closed.")
            yield [_marked(cell) if cell else cell for cell in cells]
    except csv.Error as error:
        raise RuleSetError(f"{source}, row {number + 1} cannot be read: {error}.") from error


def _marked(cell: str) -> str:
    text = trimmed(cell)
    oddity = oddity_in(text)
    return OddCell(text, oddity, is_guessed=True) if oddity else cell


def write_csv_folder(
    grids: Mapping[str, list[list[object]]], folder: Path, flag_words: tuple[str, str]
) -> None:
    """No file takes its place until all have been written."""
    with ExitStack() as stack:
        for name, grid in grids.items():
            lines = (_line([csv_text(cell, flag_words) for cell in row]) for row in grid)
            # Without a byte-order mark, Excel reads and saves the file in the computer's own code page.
            data = "".join(lines).encode("utf-8-sig")
            stack.enter_context(replacing(folder / f"{name}.csv")).write_bytes(data)


def _line(cells: list[str]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)  # it quotes a carriage return only if its own lines end in one
    return text.getvalue().removesuffix("\r\n") + "\n"
