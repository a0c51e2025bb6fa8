"""The advisor's first choice, kept apart from the widgets so that the worker loads no Qt to find it."""

from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.ui.phrases import PaxView


def best_move(view: PaxView) -> Move:
    return advise(view, 1)[0].move
