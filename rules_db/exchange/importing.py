"""Reads a rule set from a folder of CSV files or a workbook."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from rules_db import limits
from rules_db.checks import all_faults, generic_faults
from rules_db.exchange import csv_files
from rules_db.exchange.adding import add_to
from rules_db.exchange.cells import as_text, typed_cell
from rules_db.exchange.headings import Headings
from rules_db.exchange.inheriting import Base, inherit
from rules_db.exchange.parsing import Parser
from rules_db.exchange.records import note_spare_columns, records_of
from rules_db.exchange.sheet_names import NoTablesError, is_readme, sources_of_tables, tables_named
from rules_db.exchange.sheets import ABOUT, Origin, Report, Sheet
from rules_db.rows import FORMAT_VERSION, Fault, RuleSet, RuleSetError, Tables
from rules_db.schema import Schema
from rules_db.upgrades import implied_tables, require_known_version
from rules_db.wording import capitalised, first_lines, listed, printable, quoted

_MOST_LISTED = 100


class Source(Protocol):
    notes: list[str]

    def titles(self) -> dict[str, str]: ...

    def sheet(self, source: str, headings: Headings) -> Sheet: ...


class FaultyTablesError(RuleSetError):
    """The tables could be opened, but what is in them is wrong."""

    def __init__(self, problems: list[str], encoding_notes: Sequence[str] = ()) -> None:
        self.problems = list(dict.fromkeys(problems))
        self.encoding_notes = encoding_notes  # garbled names may be the cause
        super().__init__("\n".join(map(printable, first_lines(self.problems, _MOST_LISTED))))


@dataclass(frozen=True)
class Imported:
    rule_set: RuleSet
    notes: list[str]  # what was guessed, inherited, left out or warned of
    encoding_notes: list[str]  # those of them that say which files are not Unicode


def is_csv(path: Path) -> bool:
    return path.is_dir() or (path.is_file() and path.suffix.lower() in csv_files.SUFFIXES)


class Spreadsheets:
    """An opened folder, CSV file or workbook, and what it says about itself."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self._path = path
        self._source = _opened(path, encoding)
        self._report = Report(notes=list(self._source.notes))
        self.game: str | None = None
        self._name = self._description = ""
        self._format = FORMAT_VERSION
        for source, name in tables_named(self._source.titles(), {ABOUT.name: ABOUT.name}).items():
            if name and not is_readme(source):
                self._read_about(source)
                break

    def imported(
        self,
        schema: Schema,
        inherited: Tables,
        game_faults: Callable[[RuleSet], list[Fault]] = lambda _rules: [],
        variant: str | None = None,
    ) -> Imported:
        """Takes what is missing from `inherited`: the standard tables, or those of the named `variant`.

        Raises FaultyTablesError with every error found.
        """
        implied = implied_tables(schema.game, {}) if self._format == 1 and variant is None else {}
        inherited = inherited | implied  # empty for now, since they follow from the sheets
        report, base = self._report, Base(inherited, variant)
        parser = Parser(schema, inherited, report)
        parser.read(self._sheets(schema))
        self._require_no_problems()
        inherit(schema, parser, base, report)
        self._require_no_problems()
        for name in implied.keys() - parser.sources.keys():
            parser.tables[name] = implied_tables(schema.game, parser.tables)[name]
        limits.require_within_limits(parser.tables)
        rule_set = RuleSet(schema.game, self._name, parser.tables, self._description)
        for fault in all_faults(rule_set, schema, game_faults):
            lines = report.problems if fault.severity == "error" else report.notes
            lines.append(f"{_place_of(fault, parser, base)}: {fault.message}")
        self._require_no_problems()
        return Imported(rule_set, [*report.encoding_notes, *report.notes], report.encoding_notes)

    def added_to(self, schema: Schema, rule_set: RuleSet) -> Imported:
        """Only a fault in a cell that was read is refused, since the rule set may be unfinished work."""
        report = self._report
        parser = Parser(schema, rule_set.tables, report, is_adding=True)
        parser.read(self._sheets(schema))
        self._require_no_problems()
        add_to(schema, parser, rule_set.tables)
        limits.require_within_limits(parser.tables)
        joined = replace(rule_set, tables=parser.tables)
        for fault in generic_faults(joined, schema):
            origins = parser.origins.get(fault.table)
            if origins and fault.row is not None and (origin := origins[fault.row]):
                report.problems.append(f"{origin.place(fault.column)}: {fault.message}")
        self._require_no_problems()
        return Imported(joined, [*report.encoding_notes, *report.notes], report.encoding_notes)

    def _require_no_problems(self) -> None:
        if self._report.problems:
            raise FaultyTablesError(self._report.problems, self._report.encoding_notes)

    def _read_about(self, source: str) -> None:
        headings = Headings(ABOUT)
        headings.required = ["game"]
        found = records_of(self._source.sheet(source, headings), headings, self._report)
        note_spare_columns(found, self._report)
        for first in found.rows[:1]:
            self._format = _known_format(first.cells["format"], first.origin)
            self.game = as_text(typed_cell(first.cells["game"], ABOUT.columns["game"]))
            self._name, self._description = first.cells["name"], first.whole("description")
            if any(unicodedata.category(each) == "Cc" for each in self._name):
                place = first.origin.place("name")
                self._report.notes.append(f"{place} contains a character that cannot be shown.")
        self._report.notes += [
            f"{other.origin.place()} was left out: only the first row says what the rules are called."
            for other in found.rows[1:]
        ]

    def _sheets(self, schema: Schema) -> dict[str, Sheet]:
        sources = sources_of_tables(self._source.titles(), schema, self._report)
        if not sources and not self._report.problems:
            examples = listed([table.name for table in schema.sheet_tables()[:3]], "or")
            raise NoTablesError(f"{self._path} holds none of this game's tables, such as {examples}.")
        return {
            name: self._source.sheet(source, Headings(schema.tables[name], schema))
            for name, source in sources.items()
        }


def _opened(path: Path, encoding: str | None) -> Source:
    if is_csv(path):
        return csv_files.CsvFolder(path, encoding)
    from rules_db.exchange.workbooks import Workbook  # openpyxl is slow to import

    workbook = Workbook(path)
    if encoding:
        workbook.notes.append(f"{path.name} is a workbook, which needs no encoding to be named.")
    return workbook


def _known_format(text: str, origin: Origin) -> int:
    version = typed_cell(text, ABOUT.columns["format"]) or FORMAT_VERSION
    if not isinstance(version, int):
        raise RuleSetError(f"{origin.place('format')}: {quoted(version)} must be a whole number.")
    try:
        require_known_version(version)
    except RuleSetError as error:
        raise RuleSetError(f"{origin.place('format')}: {error}") from None
    return version


def _place_of(fault: Fault, parser: Parser, base: Base) -> str:
    rows = parser.origins.get(fault.table)
    if rows is not None and (fault.row is None or fault.row >= len(rows)):
        return parser.sources[fault.table]
    if rows is not None and (origin := rows[fault.row or 0]):
        return origin.place(fault.column)
    return capitalised(base.table_title(fault.table))
