"""Finds words anywhere in a rule set."""

from typing import NamedTuple

from hotw_qt.editor.document import Document, Location
from rules_db.schema import BULKY_KINDS
from rules_db.wording import capitalised, folded_text


class Hit(NamedTuple):
    text: str
    location: Location


def search(document: Document, query: str, most: int = 60) -> list[Hit]:
    """Rows that hold every word: things of that name first, then things that mention it."""
    words = [word for word in map(folded_text, query.split()) if word]
    names, ranked = document.names, []
    for table in document.schema.tables.values() if words else ():
        for index, row in enumerate(document.rows(table.name)):
            title = names.row(table, row)
            cells = {
                name: folded_text(row[name] if column.kind == "prose" else names.cell(table, row, name))
                for name, column in table.columns.items()
                if column.kind not in BULKY_KINDS
                and row[name] is not None
                and not (table.anonymous and name in table.key)
            }
            if "value" in table.columns:  # a constant is known by the label of its value
                cells["value"] = cells.get("value", "") + folded_text(names.column(table, row, "value").label)
            heading = folded_text(title)
            if all(word in " ".join((heading, *cells.values())) for word in words):
                column = next((name for name, text in cells.items() if words[0] in text), None)
                in_title = all(word in heading for word in words)
                hit = Hit(capitalised(title), Location(table.name, index, None if in_title else column))
                ranked.append(((table.secondary, not in_title), hit))
    return [hit for _, hit in sorted(ranked, key=lambda pair: pair[0])[:most]]
