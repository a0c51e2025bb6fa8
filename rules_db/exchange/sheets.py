"""A sheet is one CSV file or worksheet, as rows of text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rules_db import limits
from rules_db.exchange.cells import trimmed, unguarded
from rules_db.exchange.oddities import OddCell
from rules_db.rows import RuleSetError
from rules_db.schema import Column, Table

ABOUT = Table(
    name="about",
    label="About",
    noun="rule set",
    help="Which game these rules are for, and what they are called.",
    columns={
        "game": Column("game", "Game", "The game's id.", "id"),
        "format": Column("format", "Format", "The version of the tables' layout.", "integer"),
        "name": Column("name", "Name", "What the rule set is called.", "text"),
        "description": Column("description", "Description", "What is different about it.", "prose"),
    },
)


@dataclass(frozen=True)
class Sheet:
    source: str  # how messages name it: "lands.csv"
    rows: list[tuple[int, list[str]]]  # those that are not empty, numbered as a spreadsheet shows them
    notes: Sequence[str] = ()
    encoding: str | None = None  # in words, if the text is not Unicode
    merged_rows: frozenset[int] = frozenset()  # hold nothing but cells that are merged with the row above
    has_merges: bool = False


@dataclass
class Report:
    """What an import has to say. Any problem fails it; notes do not."""

    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    encoding_notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Origin:
    """Where a row was read."""

    source: str
    row: int
    heading: str | None = None  # for a row that was folded into one cell of its parent

    def under(self, heading: str) -> "Origin":
        return Origin(self.source, self.row, heading)

    def place(self, column: str | None = None) -> str:
        heading = self.heading or column
        return f"{self.source}, row {self.row}" + (f", column {heading}" if heading else "")


def filled_rows(
    source: str, lines: Iterable[Sequence[str]], allowance: limits.Allowance
) -> list[tuple[int, list[str]]]:
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines, 1):
        allowance.count_line(source, number, len(line))
        characters = len(trimmed("".join(line)))
        if not characters:
            continue
        if any(line[limits.SHEET_COLUMNS :]):
            raise RuleSetError(f"{source}, row {number}: the limit is {limits.SHEET_COLUMNS} columns.")
        allowance.count_row(source, len(rows), characters)
        cells = line[: limits.SHEET_COLUMNS]
        rows.append((number, [cell if isinstance(cell, OddCell) else unguarded(cell) for cell in cells]))
    return rows
