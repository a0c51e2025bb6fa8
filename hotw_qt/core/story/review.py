"""Why a player finished where they did: named parts that add up, and their costliest decisions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor

OWN = "decisions"  # the id of the part for a player's own decisions


@dataclass(frozen=True)
class Share:
    """What one period added to a part."""

    period: str  # "Epoch II"
    title: str  # of the turn that weighed most: "Mongols"
    points: int
    turn: tuple[int, int] | None = None  # the journal entries between which that was played


@dataclass(frozen=True)
class Part:
    id: str
    name: str  # "The dice"
    meaning: str
    points: int
    shares: tuple[Share, ...]  # they add up to `points`; every seat has the same periods


@dataclass(frozen=True)
class Mistake:
    entry: int  # in the journal; the position to show is the one before it
    period: str  # "Epoch II"
    made: str  # "Attack Upper Indus"
    made_places: tuple[str, ...]  # ids on the map
    better: str
    better_places: tuple[str, ...]
    cost: float  # in points
    reason: str  # for the better move


@dataclass(frozen=True)
class Review:
    seat: int
    score: int  # with teams, the team's
    average: int  # of all the players or teams, rounded
    parts: tuple[Part, ...]  # they add up to `margin`; every seat of a game has the same ones
    mistakes: tuple[Mistake, ...]  # costliest first
    weakest_turns: tuple[Share, ...]  # of their own decisions, the weakest first
    summary: str
    is_judged: bool = True  # whether their moves were searched for mistakes

    @property
    def margin(self) -> int:
        return self.score - self.average


def rounded_to_total(parts: Sequence[float], total: int) -> list[int]:
    """Whole numbers that add up to `total`, each as near to its part as that allows."""
    excess = (sum(parts) - total) / len(parts)
    exact = [part - excess for part in parts]
    whole = [floor(part) for part in exact]
    for index in sorted(range(len(parts)), key=lambda at: whole[at] - exact[at])[: total - sum(whole)]:
        whole[index] += 1
    return whole
