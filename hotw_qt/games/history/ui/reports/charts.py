"""What History of the World charts, and where its turns and epochs end."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.scoring import shown_score
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.reports.tallies import TALLIES
from hotw_qt.ui.charts.declaration import GameCharts, Mark, Measure


def _epoch(number: int) -> str:
    return f"Epoch {roman(number)}"


def _marks(view: HistoryView) -> list[Mark]:
    """Each draft has a mark too, since everybody's holdings count again as an epoch opens (H9.4)."""
    marks, names = [], view.state.rules.empire_names
    for index, entry in enumerate(view.journal):
        opens_epoch = entry.last(notes.EpochOpened)
        if scored := entry.last(notes.Scored):
            is_last = bool(opens_epoch or entry.last(notes.GameEnded))
            marks.append(
                Mark(index, _epoch(scored.epoch), names.name_of(scored.empire), scored.player, is_last)
            )
        if (turn := entry.last(notes.TurnBegan)) and (opens_epoch or not scored):
            marks.append(Mark(index, _epoch(turn.epoch), "the opening"))
    return marks


def _as_at_mark(state: State, mark: Mark) -> None:
    if state.turn.player != NONE:  # the next empire has already added its strength
        state.accumulated[state.turn.player] -= state.rules.empires[state.turn.major].strength
    if mark.ends_period:
        state.finished = (1 << len(state.players)) - 1


def _scores(state: State) -> list[int]:
    return [shown_score(state, player) for player in range(len(state.players))]


def _armies(state: State) -> list[int]:
    return [sum(state.armies[land] for land in members(lands)) for lands in state.held]


def _fleets(state: State) -> list[int]:
    owners = [fleet.player for fleets in state.fleets for fleet in fleets]
    return [owners.count(player) for player in range(len(state.players))]


def _held(lands_of: Callable[[State], int]) -> Callable[[State], Sequence[int]]:
    return lambda state: [(lands & lands_of(state)).bit_count() for lands in state.held]


CHARTS = GameCharts(
    measures=(
        Measure(
            "score", "Score", _scores, remark="Banked plus still to bank, so it dips when lands are lost."
        ),
        Measure("strength", "Accumulated strength", attrgetter("accumulated")),
        Measure("armies", "Armies", _armies),
        Measure("fleets", "Fleets", _fleets),
        Measure("cities", "Cities", _held(attrgetter("cities"))),
        Measure("capitals", "Capitals", _held(attrgetter("capitals"))),
        Measure("forts", "Forts", _held(lambda state: state.forts & ~state.fortresses)),
        Measure("fortresses", "Fortresses", _held(attrgetter("fortresses"))),
        Measure("monuments", "Monuments", _held(attrgetter("monuments"))),
    ),
    marks=_marks,
    period_of=lambda state: _epoch(state.epoch),
    period_noun="epoch",
    turn_noun="turn",
    tallies=TALLIES,
    as_at_mark=_as_at_mark,
)
