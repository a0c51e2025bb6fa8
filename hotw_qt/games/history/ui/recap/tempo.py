"""How long each of a rival's moves stays in view, so that a turn takes about as long in any epoch."""

from hotw_qt.core.journal import Entry
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import State

# In the time that the speed allows for one move.
_ALL_THE_BUILDS = 4.2
_A_CARD, _A_NEW_TURN, _A_NEW_EPOCH, _A_DRAW = 1.7, 1.2, 3.0, 0.4


def dwell_on(entry: Entry, state: State) -> float:
    if entry.last(notes.EpochOpened):
        return _A_NEW_EPOCH
    if entry.last(notes.TurnBegan):
        return _A_NEW_TURN
    if any(entry.last(kind) for kind in (notes.CardPlayed, notes.OptionChosen, notes.PlayerPicked)):
        return _A_CARD
    if state.turn.major == NONE:
        return _A_DRAW
    return min(1.0, _ALL_THE_BUILDS / (state.rules.empires[state.turn.major].strength + 1))
