"""The `normal` and `good` players, which differ only in their style."""

from collections.abc import Callable, Sequence

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.open_drafting import drafter_for
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.style import Style
from hotw_qt.games.history.ai.tactics import Tactics
from hotw_qt.games.history.engine import decisions
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import DRAFT, State


class Strategist:
    def __init__(self, style: Style, chance: SeededChance) -> None:
        self._style, self._chance = style, chance

    def choose(self, look: Callable[[], HistoryView], moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        state = look().state
        outlook = mover_outlook(state, self._style)
        if state.phase == DRAFT:
            worths = drafter_for(Appraisal(outlook, state), self._chance).worths()
            return max(worths, key=worths.__getitem__)
        return Tactics(outlook, state).choose(moves)


def mover_outlook(state: State, style: Style) -> Outlook:
    mover = decisions.to_act(state)
    if mover is None:
        raise ValueError("The game is over.")
    return Outlook(state, mover, style)
