"""What a game offers to collect from one game to the next, such as a best turn with each empire."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from hotw_qt.core.game import AnyView


@dataclass(frozen=True)
class Collectible:
    id: str
    name: str
    emblem: str | None
    is_gain: bool = False  # its points are what the turn added, so they are shown with a sign
    kind: str = ""  # such as "minor", if it is counted apart from the rest


@dataclass(frozen=True)
class Turn:
    """One turn with a collectible. It is stored in the record."""

    item: str
    points: int
    advised: bool = False  # the advisor made some of its moves


@dataclass(frozen=True)
class Collection:
    """It is of the standard rules, and only their games add to it."""

    noun: str  # "empire"
    explanation: str  # of what a turn is worth
    rows: Mapping[str, Sequence[Collectible]]  # by a heading of a few letters
    turns_of: Callable[[AnyView, int], Iterable[Turn]]  # a seat's, in a finished game

    @property
    def items(self) -> dict[str, Collectible]:
        return {item.id: item for row in self.rows.values() for item in row}
