"""What a game's tables hold, in the terms that checks, exchange and the editor work from."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rules_db.rows import Cell, Row, Tables

# "text" is one line and "prose" may have several; "colour" is #rrggbb, "outline" is WKT
# and "picture" is a file in base 64.
Kind = Literal["id", "text", "prose", "integer", "number", "flag", "colour", "outline", "picture"]
BULKY_KINDS = ("outline", "picture")  # nobody reads or searches these

_TYPES = {"flag": bool, "integer": int, "number": int}


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    help: str
    kind: Kind
    optional: bool = False
    choices: tuple[str, ...] = ()
    minimum: float | None = None
    maximum: float | None = None
    reference: str | None = None  # the table whose one-column key this cell holds
    words: tuple[tuple[str, str], ...] = ()  # a value and what people call it; its first word is shown
    reads: Callable[[str], int | None] | None = None  # a number that is not written in digits alone
    aliases: tuple[str, ...] = ()  # what else the editor calls the column
    cascades: bool = False  # though it may be empty, its row goes with the one that it refers to

    def fits(self, value: object) -> bool:
        """Whether the value is of the column's type. Whether it is in range is for the checks to say."""
        if self.kind == "number" and type(value) is float:
            return math.isfinite(value)
        return type(value) is _TYPES[self.kind] if self.kind in _TYPES else isinstance(value, str)

    def word_for(self, value: object) -> str | None:
        return next((word for each, word in self.words if each == value), None)


@dataclass(frozen=True, kw_only=True)
class About:
    """What is declared of a table besides its columns."""

    label: str  # "Lands"
    noun: str  # "land"
    key: tuple[str, ...] = ()  # no two rows agree in all of these; empty if rows may repeat
    display: str | None = None  # the column that holds a row's name
    phrase: str | None = None  # a row in words, if it has no name: "the border of {land} and {neighbour}"
    pair: tuple[str, str] | None = None  # two columns that mean the same either way round
    span: tuple[str, str] | None = None  # the first and last of a run of numbered rows, such as epochs
    ordered: bool = False  # the order of the rows matters to play
    secondary: bool = False  # a row only says something of the things that it refers to
    anonymous: bool = False  # its rows are parts of another's, and their ids only tie their settings to them
    keeps_omitted: bool = False  # an import may list only the rows that it changes
    aliases: tuple[str, ...] = ()  # what else the editor calls the table
    title: Callable[[Row], str] | None = None  # a row as the editor lists it, if that is more than its name
    qualifier: str | None = None  # the column that tells rows of one name apart


@dataclass(frozen=True, kw_only=True)
class Table(About):
    name: str
    help: str
    columns: Mapping[str, Column]

    @property
    def first_column(self) -> Column:
        """In a secondary table, it says what the row describes."""
        return next(iter(self.columns.values()))

    @property
    def key_column(self) -> Column:
        return self.columns[self.key[0]]


@dataclass(frozen=True)
class Folded:
    """A table that spreadsheets show inside its parent's rows. Its first column names the parent.

    A "spread" (parent, number, value) becomes the columns HEADING_1, HEADING_2 and so on. A "list"
    (parent, item) becomes one column of words, and "settings" (parent, name, value) one of name=value.
    """

    table: str
    style: Literal["spread", "list", "settings"]
    heading: str
    after: str  # the parent's column that it follows
    # For a spread: the number that each of these headings stands for, if any.
    numbers_headed: Callable[[Sequence[str], Tables], list[int | None]] | None = None


@dataclass(frozen=True)
class VariableColumn:
    """A column whose meaning depends on its row, such as the value of a card's parameter.

    `declare(tables)` gives a function from a row to what its cell holds, or to None if nothing more is
    known. In a text column, numbers and flags are stored as text: "3", "yes", "no".
    """

    table: str
    column: str
    declare: Callable[[Tables], Callable[[Row], Column | None]]


@dataclass(frozen=True)
class Schema:
    game: str
    create_sql: Callable[[str], str]  # the statement that makes the table of this name
    tables: Mapping[str, Table]
    folded: tuple[Folded, ...] = ()
    variable: tuple[VariableColumn, ...] = ()
    flag_words: tuple[str, str] = ("no", "yes")  # how spreadsheets spell False and True

    def parent_of(self, folded: Folded) -> Table:
        return self.tables[self.tables[folded.table].first_column.reference or ""]

    def numbering_of(self, spread: Folded) -> Table:
        """The table whose numbers head the columns."""
        _, numbered, _ = self.tables[spread.table].columns.values()
        return self.tables[numbered.reference or ""]

    def settings_of(self, anonymous: Table) -> Table:
        return next(self.tables[each.table] for each in self.folded if self.parent_of(each) is anonymous)

    def is_part(self, table: Table) -> bool:
        """Whether it is anonymous, or holds the settings of a table that is."""
        return table.anonymous or self.tables.get(table.first_column.reference or "", table).anonymous

    def sheet_tables(self) -> list[Table]:
        """The tables that have a CSV file or worksheet of their own."""
        hidden = {folded.table for folded in self.folded}
        return [table for table in self.tables.values() if table.name not in hidden]

    def varies(self, table: str, column: str) -> bool:
        return any((each.table, each.column) == (table, column) for each in self.variable)

    def declarer(self, tables: Tables, table: str, column: str) -> Callable[[Row], Column]:
        """Says what one column holds in any row of a table."""
        fixed = self.tables[table].columns[column]
        variable = next(
            (each for each in self.variable if (each.table, each.column) == (table, column)), None
        )
        if variable is None:
            return lambda _row: fixed
        declared = variable.declare(tables)
        return lambda row: declared(row) or fixed

    def declarations(self, tables: Tables, table: str, column: str) -> list[Column]:
        """What one column holds in each row of a table."""
        return list(map(self.declarer(tables, table, column), tables[table]))


def key_of(table: Table, row: Row) -> tuple[Cell, ...]:
    """What makes a row the row that it is. A pair gives the same key either way round."""
    cells = {name: row.get(name) for name in table.key or table.columns}
    if table.pair:
        first, second = table.pair
        cells[first], cells[second] = sorted((cells[first], cells[second]), key=str)
    return tuple(cells.values())
