"""What a game declares to have charts and a replay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from hotw_qt.core.game import AnyView
from hotw_qt.core.seats import Setup


class Mark(NamedTuple):
    """The end of a turn: a point on the history charts, and a stop in the replay."""

    entry: int  # the index in the journal of the entry that ended it
    period: str  # such as "Epoch III" or "1884"
    turn: str = ""  # such as "Rome"
    seat: int | None = None  # whose turn it was
    ends_period: bool = False


@dataclass(frozen=True)
class Measure:
    """A number that is charted through the game. It must be no secret."""

    id: str  # for `hotw render --chart`
    label: str
    read: Callable[[Any], Sequence[float]]  # from a state: a value for each seat, or one if it is `shared`
    shared: bool = False
    remark: str = ""  # whatever its lines would otherwise leave a puzzle


class Part(NamedTuple):
    name: str
    values: Sequence[float]  # one for each row
    seat: int | None = None  # whose colour it wears


class Row(NamedTuple):
    name: str
    seat: int | None = None  # whose colour it wears, if there is only one part


@dataclass(frozen=True)
class Bars:
    """A bar for each row, made of the parts laid end to end."""

    rows: Sequence[Row]
    parts: Sequence[Part]
    expected: Sequence[float] = ()  # what chance alone would give, for each row
    remark: str = ""


@dataclass(frozen=True)
class Tally:
    """Any other bar chart."""

    id: str
    label: str
    read: Callable[[AnyView, Sequence[int]], Bars]  # from a view, and the seats that are switched on


@dataclass(frozen=True)
class GameCharts:
    measures: Sequence[Measure]  # the first is the score
    marks: Callable[[AnyView], list[Mark]]  # in order, from the journal's notes
    period_of: Callable[[Any], str]  # from a state
    period_noun: str = "turn"
    turn_noun: str = "move"
    tallies: Sequence[Tally] = ()
    # The entry that ends a turn may also begin the next. This takes that back, in a state that it may change.
    as_at_mark: Callable[[Any, Mark], None] = lambda state, mark: None
    title_of: Callable[[AnyView, int], str] | None = None  # a seat's, if its player's name says too little

    def titled(self, view: AnyView) -> AnyView:
        """For display only: the view with each seat named as the charts name it."""
        if self.title_of is None:
            return view
        seats = (replace(seat, name=self.title_of(view, at)) for at, seat in enumerate(view.setup.seats))
        return replace(view, setup=replace(view.setup, seats=tuple(seats)))


def caption(mark: Mark, setup: Setup) -> str:
    name = "" if mark.seat is None else setup.seats[mark.seat].name
    whose = f" ({name})" if name and name.partition(" (")[0] != mark.turn else ""
    return f"{mark.period}, {mark.turn}{whose}" if mark.turn else mark.period + whose


def seat_rows(view: AnyView, seats: Sequence[int]) -> list[Row]:
    return [Row(view.setup.seats[seat].name, seat) for seat in seats]
