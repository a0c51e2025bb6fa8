"""H8: monuments."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import mask_of, members
from hotw_qt.games.history.engine.state import MONUMENT, State


def resources(state: State) -> int:
    """The resource lands of the empire now building that have not paid for a monument this turn."""
    turn = state.turn
    return state.lands_of[turn.empire] & state.rules.board.resources & ~turn.spent_resources


def earned(state: State) -> int:
    return resources(state).bit_count() // state.rules.constants.resources_per_monument


def best_sites(state: State) -> int:
    """H8.2."""
    empire = state.turn.empire
    free = state.lands_of[empire] & ~state.monuments
    return (
        free & state.capitals & mask_of(state.rules.empires[empire].start_lands)
        or free & (state.cities | state.capitals)
        or free & state.rules.board.resources
    )


def place_automatically(state: State, context: Context) -> bool:
    """Builds the monuments that have one best site. False if it stopped for the player to pick."""
    while state.turn.monuments_left and (sites := best_sites(state)):
        if sites.bit_count() > 1:
            state.phase = MONUMENT
            return False
        place(state, sites.bit_length() - 1, context)
    state.turn.monuments_left = 0
    return True


def place(state: State, land: int, context: Context) -> None:
    turn, rules = state.turn, state.rules
    turn.monuments_left -= 1
    turn.spent_resources |= mask_of(members(resources(state))[: rules.constants.resources_per_monument])
    state.monuments |= 1 << land
    if state.options.preserved_culture:
        state.built_by[turn.player] |= 1 << land
    context.tell(notes.MonumentRaised(place=rules.board.lands.ids[land], player=turn.player))
