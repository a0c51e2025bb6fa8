"""One game of a playtest. This runs in a worker process, so it imports no Qt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hotw_qt.core.game import AnyView
from hotw_qt.host.simulation import Series, Simulator

# Reads a finished game for a game's own measures. It and what it gives must be picklable.
Observer = Callable[[AnyView], Sequence[object]]


@dataclass(frozen=True)
class Played:
    scores: dict[str, int]  # by seat id
    observed: Sequence[object] = ()


def play(series: Series, number: int, observer: Observer | None) -> Played:
    view = Simulator(series).finished(number)
    seats = (seat.id for seat in view.setup.seats)
    scores = dict(zip(seats, view.game.scores(view.state), strict=True))
    return Played(scores, observer(view) if observer else ())
