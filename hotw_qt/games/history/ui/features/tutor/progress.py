"""How far the learner has got, read from their view of the game."""

from collections.abc import Callable
from typing import TypeVar

from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.notes import PlayerNote

LEARNER = 0

Test = Callable[[HistoryView], bool]


N = TypeVar("N", bound=PlayerNote)


def own_notes(view: HistoryView, kind: type[N]) -> list[N]:
    return [note for note in notes_in(view.journal, kind) if note.player == LEARNER]


def has_noted(kind: type[PlayerNote], times: int = 1) -> Test:
    return lambda view: len(own_notes(view, kind)) >= times


def has_made(move: Move, times: int = 1) -> Test:
    return lambda view: _own_moves(view).count(move) >= times


def has_built_again(times: int) -> Test:
    """Whether the second empire has built so often since its start, or has ended its turn."""

    def test(view: HistoryView) -> bool:
        made = _own_moves(view)
        starts = [index for index, move in enumerate(made) if move == moves.START_MOVE]
        since = made[starts[1] :] if len(starts) > 1 else []
        return moves.END_MOVE in since or sum(move.verb in moves.BUILDS for move in since) >= times

    return test


def _own_moves(view: HistoryView) -> list[Move]:
    return [view.game.parse(entry.move) for entry in view.journal if entry.seat == LEARNER and entry.move]
