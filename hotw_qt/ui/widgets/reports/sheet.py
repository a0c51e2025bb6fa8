"""What a game declares to have a table of facts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hotw_qt.core.game import AnyView


@dataclass(frozen=True)
class Cell:
    value: str | int | float = ""
    order: float | None = None  # what it sorts by, if not by its value
    seat: int | None = None  # whose shape stands beside it
    emblem: str | None = None
    place: str = ""  # where a click on it goes
    tip: str = ""
    strong: bool = False
    shade: float = 0.0  # from 0 to 1, to pick out large values


def as_cell(entry: Cell | str | int) -> Cell:
    return entry if isinstance(entry, Cell) else Cell(entry)


@dataclass(frozen=True)
class Sheet:
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell | str | int]]
    remark: str = ""


@dataclass(frozen=True)
class Report:
    id: str
    title: str
    read: Callable[[AnyView], Sheet]
