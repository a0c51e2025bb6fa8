"""H2 and H7.7: putting pieces on the board and taking them off."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import Fleet, State


def add_army(state: State, land: int, empire: int) -> None:
    """The land is vacant, or holds this empire and has room."""
    bit = 1 << land
    count = state.armies[land] = state.armies[land] + 1
    if count == 1:
        state.empire_at[land] = empire
        state.lands_of[empire] |= bit
        state.held[state.owner[empire]] |= bit
        state.occupied |= bit
    if count >= state.rules.constants.armies_per_land:
        state.full |= bit


def remove_armies(state: State, land: int, count: int) -> None:
    if not count:
        return
    others = ~(1 << land)
    state.armies[land] -= count
    state.full &= others
    if not state.armies[land]:
        empire = state.empire_at[land]
        player = state.owner[empire]
        state.empire_at[land] = NONE
        state.lands_of[empire] &= others
        state.held[player] &= others
        state.occupied &= others
        raze_fort(state, land)  # H2.3
        if state.afloat[player] & state.rules.board.shores[land]:
            state.ports_in_doubt |= 1 << player


def raze_fort(state: State, land: int) -> None:
    state.forts &= ~(1 << land)
    state.fortresses &= ~(1 << land)


def fortify(state: State, land: int) -> None:
    """Adds a fort, or turns the fort that is there into a fortress."""
    bit = 1 << land
    state.fortresses |= state.forts & bit
    state.forts |= bit


def topple_monument(state: State, land: int) -> None:
    others = ~(1 << land)
    state.monuments &= others
    state.built_by = [monuments & others for monuments in state.built_by]


def sack(state: State, land: int, context: Context) -> None:
    """Removes a city, and reduces a capital to a city."""
    bit = 1 << land
    if state.capitals & bit:
        state.capitals ^= bit
        state.cities |= bit
        context.tell(notes.Sacked(place=state.rules.board.lands.ids[land], was="capital"))
    elif state.cities & bit:
        state.cities ^= bit
        context.tell(notes.Sacked(place=state.rules.board.lands.ids[land], was="city"))


def conquer(state: State, land: int, context: Context) -> None:
    """H7.7: empties an occupied land."""
    remove_armies(state, land, state.armies[land])
    sack(state, land, context)


def found_city(state: State, land: int, context: Context) -> None:
    """A fort, and a city unless there is a city or capital."""
    bit = 1 << land
    state.forts |= bit
    state.cities |= bit & ~state.capitals
    context.tell(notes.Founded(place=state.rules.board.lands.ids[land], player=state.turn.player))


def set_fleets(state: State, water: int, fleets: tuple[Fleet, ...]) -> None:
    bit = 1 << water
    before = state.fleets[water]
    state.fleets[water] = fleets
    afloat = state.afloat
    for fleet in before:
        afloat[fleet.player] &= ~bit
    for fleet in fleets:
        afloat[fleet.player] |= bit
    for fleet in before:
        if not afloat[fleet.player] & bit:
            state.ports_in_doubt |= 1 << fleet.player


def remove_fleet(state: State, water: int, index: int) -> None:
    fleets = state.fleets[water]
    set_fleets(state, water, fleets[:index] + fleets[index + 1 :])


def oldest_fleet(state: State, water: int, player: int) -> int:
    return [fleet.player for fleet in state.fleets[water]].index(player)
