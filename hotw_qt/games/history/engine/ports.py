"""H2.4: a fleet needs a port."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import connected, members
from hotw_qt.games.history.engine.pieces import set_fleets
from hotw_qt.games.history.engine.state import State


def served_from(state: State, lands: int, waters: int) -> int:
    """Those of `waters` that touch `lands`, or that a chain of `waters` joins to one that does."""
    board = state.rules.board
    touching = 0
    for water in members(waters):
        if board.coast[water] & lands:
            touching |= 1 << water
    return waters if touching == waters else connected(touching, waters, board.water_adjacent)


def stranded(state: State, player: int) -> int:
    """The waters in which the player's fleets have no port."""
    afloat = state.afloat[player]
    return afloat & ~served_from(state, state.held[player], afloat)


def check_ports(state: State, context: Context) -> None:
    for player in members(state.ports_in_doubt):
        exempt = state.turn.portless if player == state.turn.player else 0
        for water in members(stranded(state, player) & ~exempt):
            fleets = state.fleets[water]
            others = tuple(fleet for fleet in fleets if fleet.player != player)
            set_fleets(state, water, others)
            place = state.rules.board.waters.ids[water]
            context.tell(notes.Stranded(place=place, player=player, count=len(fleets) - len(others)))
    state.ports_in_doubt = 0
