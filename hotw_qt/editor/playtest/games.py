"""One game of a playtest. This runs in a worker process, so it imports no Qt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hotw_qt.core.match import AnyMatch
from hotw_qt.host.simulation import Series, Simulator

# Reads a finished game for a game's own measures. It and what it gives must be picklable.
Observer = Callable[[AnyMatch], Any]


@dataclass(frozen=True)
class Played:
    scores: dict[str, int]  # by seat id
    observed: Any


def play(series: Series, number: int, observer: Observer | None) -> Played:
    match = Simulator(series).recorded(number)
    seats = (seat.id for seat in match.setup.seats)
    scores = dict(zip(seats, match.game.scores(match.state), strict=True))
    return Played(scores, observer(match) if observer else None)
