"""Whether the board can still bring the viewer anything."""

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.state import OVER


def has_turn_to_come(view: HistoryView) -> bool:
    """The turn that they are playing counts."""
    state = view.state
    if view.you is None or state.phase == OVER:
        return False
    return state.epoch < state.rules.last_epoch or not state.finished >> view.you & 1
