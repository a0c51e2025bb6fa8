"""How large a rule set may be. Each limit is at least ten times what a standard set needs."""

from pathlib import Path

from rules_db.rows import RuleSetError, Tables

MEGABYTE = 1_000_000
FILE_BYTES = 32 * MEGABYTE  # a variant, a workbook packed or unpacked, or a folder's CSV files together
TEXT_CHARACTERS = 20_000_000  # in all cells together
TABLE_ROWS = 20_000
TOTAL_ROWS = 60_000
SHEET_CELLS = 4_000_000  # in all sheets together, empty ones included
SHEET_COLUMNS = 256
SHEET_LINES = 200_000  # empty ones included
NAME_CHARACTERS = 400  # an id, or one line of text
PROSE_CHARACTERS = 20_000
FOLDED_CHARACTERS = 300_000  # in a whole spreadsheet column of lists or settings
OUTLINE_CHARACTERS = 1_000_000
PICTURE_PIXELS = 512  # on each side
PICTURE_CHARACTERS = 200_000  # which is 150 kB in base 64
PICTURES = 300
PICTURES_BYTES = 5 * MEGABYTE  # together, since every save and e-mail carries them
ROW_BYTES = 2 * OUTLINE_CHARACTERS


def read_limited(path: Path, allowance: int = FILE_BYTES) -> bytes:
    """The bytes of an ordinary file. A larger one than allowed is refused unread."""
    try:
        if not path.is_file():
            problem = "is not a file" if path.exists() else "does not exist"
            raise RuleSetError(f"{path} {problem}.")
        if path.stat().st_size > allowance:
            raise RuleSetError(
                f"{path.name} is too large: the limit for a rule set is {FILE_BYTES // MEGABYTE} MB."
            )
        return path.read_bytes()
    except OSError as error:
        raise RuleSetError(f"{path} cannot be read: {error.strerror}.") from error


def too_large_unpacked(name: str) -> RuleSetError:
    return RuleSetError(f"{name} is too large once unpacked: the limit is {FILE_BYTES // MEGABYTE} MB.")


class Allowance:
    """Counts rows and text as they are read, and refuses as soon as there are too many."""

    def __init__(self) -> None:
        self._rows = 0
        self._characters = 0
        self._cells = 0

    def count_line(self, where: str, number: int, cells: int) -> None:
        if number > SHEET_LINES:
            raise RuleSetError(f"{where} has too many rows: the limit is {TABLE_ROWS:,}.")
        self.count_cells(where, cells)

    def count_cells(self, where: str, cells: int) -> None:
        self._cells += cells
        if self._cells > SHEET_CELLS:
            raise RuleSetError(f"{where} takes the rule set past the limit of {SHEET_CELLS:,} cells in all.")

    def count_row(self, where: str, rows_in_table: int, characters: int) -> None:
        self._rows += 1
        self._characters += characters
        if rows_in_table > TABLE_ROWS:
            raise RuleSetError(f"{where} has too many rows: the limit for a table is {TABLE_ROWS:,}.")
        if self._rows > TOTAL_ROWS:
            raise RuleSetError(f"{where} takes the rule set past the limit of {TOTAL_ROWS:,} rows in all.")
        if self._characters > TEXT_CHARACTERS:
            raise RuleSetError(
                f"{where} takes the rule set past the limit of {TEXT_CHARACTERS:,} characters in all."
            )


def require_within_limits(tables: Tables) -> None:
    allowance = Allowance()
    for name, rows in tables.items():
        for row in rows:
            characters = sum(len(cell) for cell in row.values() if isinstance(cell, str))
            allowance.count_row(f"The table {name}", len(rows), characters)
