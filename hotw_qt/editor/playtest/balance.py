"""A playtest's verdicts on single things, each with the edit that would balance it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hotw_qt.editor.playtest.games import Played
from rules_db.rows import Cell, RuleSet


class Remedy(NamedTuple):
    """A number for one cell."""

    table: str
    id: Cell
    column: str
    value: int


class Verdict(NamedTuple):
    headline: str
    evidence: str
    is_own: bool  # the variant has added or changed the thing
    remedy: Remedy | None = None
    concern: int = 0  # 1 if it may be out of line, and 2 if it is


@dataclass(frozen=True)
class Balance:
    explanation: str
    everything: str  # the box that also shows what the variant has left alone: "Every empire"
    untouched: str  # what is said when it has left everything alone
    judge: Callable[[RuleSet, RuleSet, Sequence[Played]], list[Verdict]]  # the standard rules come second
