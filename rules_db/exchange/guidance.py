"""What a workbook tells whoever edits it: a line of help for each column, and what its cells may hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from rules_db.exchange.headings import LONG_KINDS
from rules_db.exchange.sheets import ABOUT
from rules_db.rows import RuleSet
from rules_db.schema import Column, Folded, Schema, Table

_MOST_RUNS = 200
_OF_FOLDED = {
    "list": "Write ids or names, with spaces between.",
    "settings": "Write name=value, with spaces or semicolons between.",
}


@dataclass(frozen=True)
class Offer:
    """What a drop-down list holds: these choices, or a column of another sheet. Or nothing."""

    choices: tuple[str, ...] = ()
    column: tuple[str, str] | None = None  # its sheet and heading


@dataclass(frozen=True)
class Guide:
    title: str
    help: str
    runs: Sequence[tuple[int, Offer]] = ()  # so many rows from the top, where that depends on the row
    offer: Offer = Offer()  # for all the rest


def guides_of(
    rule_set: RuleSet, schema: Schema, headers: Mapping[str, Sequence[object]]
) -> dict[str, list[Guide]]:
    """By sheet, one for each of its headings."""
    return {
        name: [_guide(rule_set, schema, schema.tables.get(name, ABOUT), str(heading)) for heading in header]
        for name, header in headers.items()
    }


def _guide(rule_set: RuleSet, schema: Schema, table: Table, heading: str) -> Guide:
    stem, _, number = heading.rpartition("_")
    if column := table.columns.get(heading):
        if not schema.varies(table.name, heading):
            return Guide(column.label, _help(column), offer=_offer(column, schema))
        declare = schema.declarer(rule_set.tables, table.name, heading)
        offers = (_offer(declare(row), schema) for row in rule_set.tables[table.name])
        runs = [(len(list(run)), offer) for offer, run in groupby(offers)]
        return Guide(
            column.label, _help(column), runs if len(runs) < _MOST_RUNS else (), _offer(declare({}), schema)
        )
    if (column := table.columns.get(stem)) and column.kind in LONG_KINDS:
        return Guide(column.label, f"The rest of {stem}, which is too long for one cell.")
    folded = next(
        each for each in schema.folded if schema.parent_of(each) is table and heading.startswith(each.heading)
    )
    return _folded_guide(schema, folded, number)


def _folded_guide(schema: Schema, folded: Folded, number: str) -> Guide:
    table = schema.tables[folded.table]
    *_, last = table.columns.values()
    if folded.style == "spread":
        return Guide(f"{folded.heading.capitalize()} {number}", _help(last))
    offer = _offer(last, schema) if folded.style == "list" else Offer()
    return Guide(table.label, f"{' '.join(table.help.split())} {_OF_FOLDED[folded.style]}", offer=offer)


def _help(column: Column) -> str:
    has_range = column.minimum is not None and column.maximum is not None
    return column.help + (f" From {column.minimum:g} to {column.maximum:g}." if has_range else "")


def _offer(column: Column, schema: Schema) -> Offer:
    if column.reference:
        return Offer(column=(column.reference, schema.tables[column.reference].key[0]))
    is_flag = column.kind == "flag" and not column.choices
    return Offer(schema.flag_words[::-1] if is_flag else column.choices)
