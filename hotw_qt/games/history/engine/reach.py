"""H6.2 to H6.5 and H6.9: where the empire now building can put each kind of unit, whatever it costs."""

from hotw_qt.games.history.engine import lasting
from hotw_qt.games.history.engine.masks import connected, members
from hotw_qt.games.history.engine.settings import LENT
from hotw_qt.games.history.engine.state import Fleet, State


def _survey(state: State) -> None:
    """Brings what the turn remembers of the empire's surroundings up to date."""
    turn, board = state.turn, state.rules.board
    lands = state.lands_of[turn.empire]
    if turn.frontier_of & ~lands:
        turn.frontier = turn.shores = turn.frontier_of = 0
    gained = lands ^ turn.frontier_of
    for land in members(gained):
        turn.frontier |= board.adjacent[land]
        turn.shores |= board.shores[land]
    turn.frontier_of = lands


def linked_waters(state: State) -> int:
    turn = state.turn
    if state.lands_of[turn.empire] != turn.frontier_of:
        _survey(state)
    sailed = state.afloat[turn.player] & turn.navigated
    if sailed & ~turn.shores:
        return connected(turn.shores, sailed, state.rules.board.water_adjacent)
    return sailed


def reach(state: State) -> int:
    """H6.3: the lands that are the empire's own, next to them or on a linked coast."""
    turn, board, linked = state.turn, state.rules.board, linked_waters(state)
    within = turn.frontier_of | turn.frontier
    return (within | board.coasts_of(linked) if linked else within) & board.habitable


def capped_lands(state: State) -> int:
    """H6.9: the lands of areas in which the empire may build no more armies."""
    lands = 0
    for area, cap in state.rules.empires[state.turn.empire].caps.items():
        if state.turn.capped_builds.count(area) >= cap:
            lands |= state.rules.board.area_lands[area]
    return lands


def army_places(state: State) -> int:
    empire = state.turn.empire
    places = reach(state) & ~(state.lands_of[empire] & state.full)
    if state.lasting and state.rules.has_decrees:
        places &= ~lasting.forbidden_lands(state)
    return places & ~capped_lands(state) if state.rules.empires[empire].caps else places


def fleet_limit(state: State, water: int) -> int:
    constants = state.rules.constants
    return constants.fleets_per_sea if state.rules.board.seas >> water & 1 else constants.fleets_per_ocean


def fleet_places(state: State) -> int:
    turn, rules = state.turn, state.rules
    if not turn.navigated or rules.settings.fleets == LENT:
        return 0
    board, constants = rules.board, rules.constants
    linked = linked_waters(state)
    places = turn.navigated & (turn.shores | board.waters_beside(linked) if linked else turn.shores)
    for water in members(places & state.afloat[turn.player]):
        fleets = state.fleets[water]
        limit = constants.fleets_per_sea if board.seas >> water & 1 else constants.fleets_per_ocean
        if len(fleets) >= limit and fleets.count(Fleet(turn.empire, turn.player)) >= limit:
            places ^= 1 << water
    return places


def fort_places(state: State) -> int:
    return state.lands_of[state.turn.empire] & ~state.forts


def upgrade_places(state: State) -> int:
    """H10.15: the forts that a granted fort could turn into fortresses."""
    if not state.options.fortresses:
        return 0
    return state.lands_of[state.turn.empire] & state.forts & ~state.fortresses
