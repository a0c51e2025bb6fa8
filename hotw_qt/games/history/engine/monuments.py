"""H8: monuments."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import lasting, notes
from hotw_qt.games.history.engine.masks import mask_of, members, union
from hotw_qt.games.history.engine.state import MONUMENT, State


def resources(state: State) -> int:
    """The resource lands of the empire now building that have not paid for a monument this turn."""
    turn = state.turn
    return state.lands_of[turn.empire] & state.rules.board.resources & ~turn.spent_resources


def prices(state: State) -> list[tuple[int, int]]:
    """So many resources of these lands pay for a monument, the cheapest first."""
    usual, turn = (state.rules.constants.resources_per_monument, -1), state.turn
    if not state.lasting or turn.empire != turn.major:
        return [usual]
    asked = (
        modifier.monument_price(state, entry) for modifier, entry in lasting.in_force(state, turn.player)
    )
    special = sorted(filter(None, asked))
    ordinary = ~union(
        [lands for price, lands in special],
        mask_of(at for at, (price, _) in enumerate(special) if price > usual[0]),
    )
    return sorted([*special, (usual[0], ordinary)])


def payments(state: State) -> list[int]:
    """The resources that pay for each monument earned."""
    left, found = resources(state), []
    for price, lands in prices(state):
        paying = members(left & lands)
        for first in range(0, len(paying) - price + 1, price):
            found.append(mask_of(paying[first : first + price]))
            left &= ~found[-1]
    return found


def earned(state: State) -> int:
    if state.lasting and state.rules.has_decrees:
        return len(payments(state))
    return resources(state).bit_count() // state.rules.constants.resources_per_monument


def without_a_site(state: State) -> int:
    """How many of those earned will not be built."""
    sites = state.cities | state.capitals | state.rules.board.resources
    return max(0, earned(state) - (state.lands_of[state.turn.empire] & sites & ~state.monuments).bit_count())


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
    state.turn.monuments_left -= 1
    state.turn.spent_resources |= next(iter(payments(state)), 0)
    raise_in(state, land, context)


def raise_in(state: State, land: int, context: Context) -> None:
    turn, rules = state.turn, state.rules
    state.monuments |= 1 << land
    if state.options.preserved_culture:
        state.built_by[turn.player] |= 1 << land
    context.tell(notes.MonumentRaised(place=rules.board.lands.ids[land], player=turn.player))
