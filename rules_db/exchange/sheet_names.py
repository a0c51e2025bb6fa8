"""Which table each file or worksheet holds, by its name."""

import difflib

from rules_db.exchange.sheets import ABOUT, Report
from rules_db.rows import RuleSetError
from rules_db.schema import Schema
from rules_db.wording import folded_text, quoted, shortened


class NoTablesError(RuleSetError):
    """The wrong folder or file was chosen."""


def sources_of_tables(titles: dict[str, str], schema: Schema, report: Report) -> dict[str, str]:
    """By table, the sheet that holds it. `titles` has what each sheet is called."""
    tables = [*schema.tables.values(), ABOUT]
    known = {folded_text(table.label): table.name for table in tables}
    known |= {folded_text(table.name): table.name for table in tables}
    given = set(tables_named(titles, known).values())
    known |= {
        folded_text(alias): each.name for each in tables if each.name not in given for alias in each.aliases
    }
    sources: dict[str, str] = {}
    unknown = []
    for source, name in tables_named(titles, known).items():
        if name is None or (name == ABOUT.name and is_readme(source)):
            unknown.append(source)
        elif name in sources:
            lines = report.notes if name == ABOUT.name else report.problems
            lines.append(f"{sources[name]} and {source} are the same table. Keep one.")
        else:
            sources[name] = source
    sources.pop(ABOUT.name, None)
    missing = [table.name for table in schema.sheet_tables() if table.name not in sources]
    for source in unknown:
        _pass_over(shortened(source), titles[source], missing, report)
    return sources


def is_readme(source: str) -> bool:
    return source.lower().endswith(".txt")


def tables_named(titles: dict[str, str], known: dict[str, str]) -> dict[str, str | None]:
    """Each sheet's table. LibreOffice and Google Sheets save `BOOK-SHEET.csv`; a plain name comes first."""

    def table(title: str) -> str | None:
        return known.get(folded_text(title.lower().removesuffix(".csv")))

    def after_prefix(title: str) -> str | None:
        endings = (title[at + 1 :] for at, letter in enumerate(title) if letter == "-")
        name = next(filter(None, map(table, endings)), None)
        return None if name in plain.values() else name

    plain = {source: table(title) for source, title in titles.items()}
    return {source: name or after_prefix(titles[source]) for source, name in plain.items()}


def _pass_over(source: str, title: str, missing: list[str], report: Report) -> None:
    """A misnamed table must not silently give way to the standard one."""
    near = [name for name in missing if folded_text(name) in folded_text(title)]
    near = difflib.get_close_matches(title.lower(), missing, n=1, cutoff=0.8) or near
    if near:
        report.problems.append(f"{source} is not the name of a table. Did you mean {quoted(near[0])}?")
    else:
        report.notes.append(f"{source} is not one of the tables, and was left out.")
