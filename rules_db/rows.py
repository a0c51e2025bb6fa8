"""A rule set as plain rows. This module imports no SQL, so engines and workers can use it."""

from dataclasses import dataclass, replace
from typing import Any, Literal

FORMAT_VERSION = 2
_ART = ("shapes", "pictures")

Cell = str | int | float | bool | None
Row = dict[str, Any]  # each is a Cell, whose type only the game's schema knows
Tables = dict[str, list[Row]]


@dataclass(frozen=True)
class RuleSet:
    """Every table of one game's rules, each in its stored order."""

    game: str
    name: str
    tables: Tables
    description: str = ""

    def without_art(self) -> "RuleSet":
        """For a process that only thinks. Outlines and pictures are most of a rule set."""
        tables = {name: [] if name in _ART else rows for name, rows in self.tables.items()}
        return replace(self, tables=tables)


@dataclass(frozen=True)
class Fault:
    """Something wrong with a rule set. An error blocks play; a warning does not."""

    message: str
    table: str
    row: int | None = None  # an index into the table's rows
    column: str | None = None
    severity: Literal["error", "warning"] = "error"


class RuleSetError(Exception):
    """A rule set cannot be read or written. The message is for the player."""
