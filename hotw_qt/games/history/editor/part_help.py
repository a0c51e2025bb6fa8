"""What the editor and the manual say of each kind of part."""

from itertools import groupby
from typing import TypeGuard

from hotw_qt.games.history.engine.parts.base import Condition, Part
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.rules import Rules


def families() -> dict[str, list[type[Part]]]:
    return {family: list(kinds) for family, kinds in groupby(PARTS.values(), lambda kind: kind.family)}


def help_of(kind: type[Part]) -> str:
    return " ".join((kind.__doc__ or "").split())


def is_guard(part: Part | None) -> TypeGuard[Condition]:
    """Whether it is a condition on the next step alone."""
    return isinstance(part, Condition) and part.guards == "step"


def sentence_of(part: Part, rules: Rules) -> str:
    return f"If {part.clause(rules)}, take the next step." if is_guard(part) else part.text(rules)
