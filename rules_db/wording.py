"""Puts rows and cells into words, and finds what a misspelt word was meant to be."""

import difflib
import unicodedata
from collections.abc import Iterable, Sequence

from rules_db.folding import folded
from rules_db.rows import Cell, Row, Tables
from rules_db.schema import Column, Schema, Table

_LONGEST_QUOTE = 60
_MOST_OF_A_LIST = 8


def folded_text(text: str) -> str:
    """Only the letters and digits, so that case, accents, spaces and punctuation do not matter."""
    return "".join(filter(str.isalnum, folded(text)))


def name_key(name: str) -> str:
    """The same for two names that a reader would take for one."""
    return " ".join(
        unicodedata.normalize("NFKC", name).casefold().replace("’", "'").replace("-", " ").split()
    )


def shortened(value: object) -> str:
    """One short line that is safe to print on a terminal."""
    text = str(value)
    text = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
    return printable(text)


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(value: object) -> str:
    return f"“{shortened(value)}”"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def full_stop(text: str) -> str:
    """What a user wrote may bring its own."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def some_of(words: Sequence[str], joint: str = ", ") -> str:
    """The first few of a list that may be long."""
    more = len(words) - _MOST_OF_A_LIST
    return joint.join(words[:_MOST_OF_A_LIST]) + (f" and {more:,} more" if more > 0 else "")


def first_lines(lines: list[str], most: int) -> list[str]:
    return [*lines[:most], f"…and {len(lines) - most:,} more."] if len(lines) > most else lines


def suggestion(value: object, candidates: Iterable[str]) -> str:
    """A question to put after a sentence, or nothing if no candidate is near."""
    nearest = difflib.get_close_matches(shortened(value).lower(), candidates, n=1, cutoff=0.5)
    return f" Did you mean {quoted(nearest[0])}?" if nearest else ""


class Names:
    """What players call the rows of one rule set."""

    def __init__(self, schema: Schema, tables: Tables) -> None:
        self._schema = schema
        self._tables = tables
        self._indexes: dict[str, dict[Cell, Row]] = {}
        self._variable = {(each.table, each.column): each.declare(tables) for each in schema.variable}

    def rows_by_id(self, table: str) -> dict[Cell, Row]:
        if table not in self._indexes:
            key = self._schema.tables[table].key[0]
            rows = reversed(self._tables[table])
            self._indexes[table] = {row[key]: row for row in rows if row.get(key) is not None}
        return self._indexes[table]

    def column(self, table: Table, row: Row, name: str) -> Column:
        declared = self._variable.get((table.name, name))
        return (declared(row) if declared else None) or table.columns[name]

    def row(self, table: Table, row: Row) -> str:
        """Such as "the empire Romans" or "the border between Levant and Palestine"."""
        if table.display:
            return f"the {table.noun} {shortened(row.get(table.display) or row.get(table.key[0]) or '?')}"
        cells = {name: self.cell(table, row, name) for name in table.columns}
        if table.phrase:
            return table.phrase.format_map(cells)
        return f"the {table.noun} ({', '.join(cells[name] for name in table.key or table.columns)})"

    def cell(self, table: Table, row: Row, name: str) -> str:
        value, column = row.get(name), self.column(table, row, name)
        if value is None:
            return "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if column.reference:
            target = self._schema.tables[column.reference]
            if column.kind == "integer" and isinstance(value, str) and value.isascii() and value.isdigit():
                value = int(value[:18])  # a variable column keeps its numbers as text
            named = self.rows_by_id(target.name).get(value, {})
            if target.anonymous:
                return self.row(target, named) if named else f"the {target.noun} {shortened(value)}"
            if target.display:
                return shortened(named.get(target.display) or value)
            if column.kind == "integer":
                return f"{capitalised(target.noun)} {shortened(value)}"
        if self._schema.is_part(table) and (word := column.word_for(value)):
            return word
        if isinstance(value, float) and value.is_integer():
            return f"{value:.0f}"
        return shortened(str(value).replace("_", " ") if column.kind == "id" else value)
