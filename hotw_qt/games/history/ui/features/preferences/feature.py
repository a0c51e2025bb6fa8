"""Puts this game's options in the Options dialog, and carries out auto-retreat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.games.history.engine import moves, retreat
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import RETREAT
from hotw_qt.games.history.ui.preferences import AUTO_RETREAT, COMBAT_SUMMARY, EMPIRE_SCREENS, SCORE_BREAKDOWN
from hotw_qt.ui.window.feature import Feature

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.game import HistoryView


def _automatic_retreat(view: HistoryView) -> Move | None:
    state = view.state
    if state.phase != RETREAT or not AUTO_RETREAT.value:
        return None
    return Move(moves.PICK, state.rules.board.lands.ids[retreat.best_refuge(state, state.turn.place)])


FEATURE = Feature(
    settings=(COMBAT_SUMMARY, SCORE_BREAKDOWN, EMPIRE_SCREENS, AUTO_RETREAT),
    on_session=lambda _, session: session.automatic_moves.append(_automatic_retreat),
)
