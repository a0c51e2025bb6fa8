"""Finds the id that somebody meant by an id in any letter case, or by a name."""

import re

from rules_db.exchange.cells import typed_cell
from rules_db.rows import Cell, Row, Tables
from rules_db.schema import Schema, Table
from rules_db.wording import folded_text, name_key

_MOST_WORDS_IN_A_NAME = 8
_JOINING = ("and", "&", "+")


class Lookup:
    def __init__(self, schema: Schema, tables: Tables, others: Tables | None = None) -> None:
        """`others` are the rows that `tables` will be added to."""
        self._others = others or {}
        self._schema = schema
        self._tables = tables
        self._indexes: dict[str, tuple[set[Cell], dict[str, set[Cell]]]] = {}

    def matches(self, table: str, text: str) -> set[Cell]:
        """The ids that the text could mean. An id itself is preferred to any name."""
        ids, _ = self._index(table)
        value = typed_cell(text, self._schema.tables[table].key_column)
        return {value} if value in ids else self.named(table, text)

    def named(self, table: str, text: str) -> set[Cell]:
        """The ids of the rows that are called this. A name as it is written is preferred to one like it."""
        _, spellings = self._index(table)
        return spellings.get(f"={name_key(text)}") or spellings.get(folded_text(text), set())

    def items(self, table: str, text: str) -> list[str]:
        """Splits a list in which an item may be a name of several words."""
        words = re.findall(r"[^\s,;|]+", text)
        if all(word in self._index(table)[0] for word in words):
            return words
        found = []
        start = 0
        while start < len(words):
            end = self._item_end(table, words, start)
            if end is None:  # keep a misspelt name whole, so that its fault can suggest the right one
                end = start + 1
                while end < len(words) and not (
                    words[end].lower() in _JOINING or self._item_end(table, words, end)
                ):
                    end += 1
            found.append(" ".join(words[start:end]))
            start = end
        return [item for item in found if item.lower() not in _JOINING or self.matches(table, item)]

    def _item_end(self, table: str, words: list[str], start: int) -> int | None:
        """Where the longest name that begins here ends."""
        ends = range(min(len(words), start + _MOST_WORDS_IN_A_NAME), start, -1)
        return next((end for end in ends if self.matches(table, " ".join(words[start:end]))), None)

    def _index(self, table: str) -> tuple[set[Cell], dict[str, set[Cell]]]:
        if table not in self._indexes:
            declared = self._schema.tables[table]
            key = declared.key[0]
            rows = [row for row in self._tables[table] if row[key] is not None]
            given = {None, *(row[key] for row in rows)}
            rows += (row for row in self._others.get(table, ()) if row[key] not in given)
            spellings: dict[str, set[Cell]] = {}
            for row in rows:
                own = row[key] if isinstance(row[key], str) else f"{declared.noun} {row[key]}"
                names = _names_of(declared, row)
                exact = (f"={name_key(name)}" for name in names)
                for spelling in filter(None, (*map(folded_text, (own, *names)), *exact)):
                    spellings.setdefault(spelling, set()).add(row[key])
            self._indexes[table] = {row[key] for row in rows}, spellings
        return self._indexes[table]


def _names_of(table: Table, row: Row) -> list[str]:
    """What the editor may call a row."""
    if not table.display:
        return [table.phrase.format_map(row)] if table.phrase else []
    return (
        [str(row[table.display]), *([table.title(row)] if table.title else [])] if row[table.display] else []
    )
