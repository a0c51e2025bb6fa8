"""A rule set as plain rows. This module imports no SQL, so engines and workers can use it."""

from dataclasses import dataclass
from typing import Any, Literal

FORMAT_VERSION = 2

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
