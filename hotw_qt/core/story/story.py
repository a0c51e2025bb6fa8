"""What a game's storyteller makes of a view. It is plain data, so that a worker can send it back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.review import Review

D = TypeVar("D")  # what only one game's story has


@dataclass(frozen=True)
class Standing:
    """How a game stood, by seat, as an onlooker could have judged it then."""

    chances: tuple[float, ...]  # to win; team mates each have their team's
    expected: tuple[float, ...]  # final scores


@dataclass(frozen=True)
class Period:
    number: int  # from 1
    name: str  # "Epoch II"
    short_name: str  # "II"


@dataclass(frozen=True)
class Turn:
    """`before` and `after` are journal entries, as `past.view_at` takes them."""

    period: Period
    seat: int | None  # None if everybody played in it
    title: str  # "Mongols"
    before: int
    after: int
    standing: Standing  # after it


@dataclass(frozen=True)
class Stake:
    """Something gained or lost in a place, which may not have changed hands."""

    place: str
    colour: str  # its owner's
    is_gained: bool


@dataclass(frozen=True)
class TurningPoint:
    first_turn: int  # in the story's turns
    turn: int  # the last, and usually the only one
    seat: int  # whose chance swung
    cause: str  # one of the game's own words, such as "conquest"
    headline: str  # "The Mongols took China from you"
    figures: str  # "Your chance 41% to 18%, expected final score down 9"
    chance_before: float
    chance_after: float
    before: int  # the journal entries whose maps show it
    after: int
    places: tuple[str, ...]  # the ids of the places on the map to look at
    deed: tuple[int, int]  # the entries between which its cause was played: for a draft, long before its maps
    stakes: tuple[Stake, ...] = ()

    @property
    def text(self) -> str:
        return f"{self.headline}. {self.figures}."

    @property
    def swing(self) -> float:
        return self.chance_after - self.chance_before


@dataclass(frozen=True)
class Story(Generic[D]):
    reader: int | None  # the seat that its words call "you"
    summary: str  # a few sentences on how the game went; a blank line parts paragraphs
    caveat: str  # on how far the chances can be trusted
    opening: Standing  # before the first of its turns
    turns: tuple[Turn, ...]  # those that have ended
    turning_points: tuple[TurningPoint, ...]  # in order of play
    scores: tuple[int, ...]  # by seat: final, or as they are shown now
    winners: tuple[int, ...]  # none while the game goes on
    reviews: tuple[Review, ...]  # by seat; none while the game goes on
    details: D
    names: tuple[str, ...] = ()  # by seat, where the players go by their parts

    @property
    def paragraphs(self) -> list[str]:
        return self.summary.split("\n\n")

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def latest(self) -> Standing:
        return self.turns[-1].standing if self.turns else self.opening

    def period_of(self, point: TurningPoint) -> str:
        first, last = (self.turns[turn].period for turn in (point.first_turn, point.turn))
        return last.name if first == last else f"{first.name} to {last.short_name}"


AnyStory = Story[Any]

# From a view with its journal, and the reader's seat. It is a module-level function, so that a worker can
# run it; it can be cancelled there, and reports its progress. It raises DamagedJournalError.
Storyteller = Callable[[AnyView, int | None], AnyStory]
