"""Which column each heading names, however it is written."""

import re
from collections.abc import Callable, Sequence

from rules_db import limits
from rules_db.schema import BULKY_KINDS, Folded, Kind, Schema, Table
from rules_db.wording import folded_text

HEADER_SEARCH_ROWS = 30
LONG_KINDS = ("prose", *BULKY_KINDS)  # too long for one cell, they run on in NAME_2, NAME_3 and so on


class Headings:
    """The columns of one table's sheet."""

    def __init__(self, table: Table, schema: Schema | None = None) -> None:
        self.table = table
        self.kinds: dict[str, Kind] = {name: column.kind for name, column in table.columns.items()}
        # An id can be made from the name, or for a part from its owner’s.
        made = table.key if table.display or table.anonymous else ()
        self.required = [name for name in table.columns if name not in made]
        self.lists: list[str] = []  # the columns that hold the rows of another table
        self.spread: Folded | None = None  # its values have a column for each number
        self._number_in: Callable[[str], int | None] | None = None
        self._corner = table.display  # the column that needs no heading beside a spread
        self._known = {
            folded_text(word): name for name, column in table.columns.items() for word in (column.label, name)
        }
        self._aliases = {
            folded_text(alias): name for name, column in table.columns.items() for alias in column.aliases
        }
        if table.display:
            self._aliases[folded_text(table.noun)] = table.display
        if schema:
            self._add_folded(schema)
            # Such a cell may hold a number or a flag, whatever it is stored as.
            self.kinds |= {name: "integer" for name in table.columns if schema.varies(table.name, name)}

    def names_of(self, header: Sequence[str]) -> list[str | None]:
        """A column's other names count only where it is not there under its own."""
        words = [folded_text(cell[: limits.NAME_CHARACTERS]) for cell in header[: limits.SHEET_COLUMNS]]
        names = [self._known.get(word) or self._run_on(word) for word in words]
        for alias, name in self._aliases.items():
            if alias in words and name not in names:
                names[words.index(alias)] = name
        return names

    def count_in(self, cells: Sequence[str]) -> int:
        """How like a header a row is. Bare numbers could as well be values, so they do not count."""
        words = (cell for cell in cells[: limits.SHEET_COLUMNS] if not cell.strip().isdigit())
        is_spread = self._number_in is not None and any(map(self._number_in, words))
        return 2 * len(set(self.names_of(cells)) - {None}) + is_spread

    def with_corner(self, header: list[str]) -> list[str]:
        """The editor's grid of values has no heading above its names."""
        first = next(at for at, cell in enumerate(header) if cell)
        if self.spread and self._corner and first and not any(self.names_of(header)):
            return [*header[: first - 1], self._corner, *header[first:]]
        return header

    def kind_of(self, name: str) -> Kind:
        return self.kinds.get(name, "outline")  # a part that runs on may be any scrap of text

    def _run_on(self, word: str) -> str | None:
        numbered = re.fullmatch(r"(\D+)(\d{1,3})", word)
        if numbered and (name := self._known.get(numbered[1])) and self.kinds[name] in LONG_KINDS:
            return f"{name}_{int(numbered[2])}"
        return None

    def _add_folded(self, schema: Schema) -> None:
        for folded in schema.folded:
            child, parent = schema.tables[folded.table], schema.parent_of(folded)
            if folded.style == "spread" and self.table in (child, parent):
                self._add_spread(folded, schema)
            elif parent is self.table:
                self.lists.append(folded.heading)
                self.kinds[folded.heading] = "id"
                self._known[folded_text(folded.heading)] = folded.heading
                self._aliases |= dict.fromkeys(map(folded_text, (child.label, child.noun)), folded.heading)

    def _add_spread(self, folded: Folded, schema: Schema) -> None:
        owner = schema.tables[folded.table].first_column
        self.spread, self._number_in = folded, schema.numbering_of(folded).key_column.reads
        if self.table.name == folded.table:  # a sheet of its own may list its values or spread them
            self.required, self._corner = [owner.name], owner.name
            self._aliases |= dict.fromkeys(schema.parent_of(folded).columns, owner.name)
