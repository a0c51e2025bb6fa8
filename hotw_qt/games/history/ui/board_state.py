"""Turns a state into the pieces that the map draws."""

from collections.abc import Mapping

from hotw_qt.games.history.engine import lasting
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.position import builder_of
from hotw_qt.games.history.engine.state import PIRATES, Fleet, State
from hotw_qt.games.history.ui.board.contents import Force, LandContents, WaterContents
from hotw_qt.games.history.ui.board.pieces import BoardPieces
from hotw_qt.ui.map.plaques import Plaque


def show_pieces(pieces: BoardPieces, state: State) -> None:
    board = state.rules.board
    settled = members(state.occupied | state.cities | state.capitals | state.monuments)
    pieces.show(
        {board.lands.ids[land]: _land(state, land) for land in settled},
        {id_: _water(state, fleets) for id_, fleets in zip(board.waters.ids, state.fleets, strict=True)},
    )


def area_plaques(state: State, tints: Mapping[str, str]) -> list[Plaque]:
    board, values = state.rules.board, lasting.area_values(state)
    return [
        Plaque(name, str(value), frozenset(board.lands.ids_in(lands)), tints[id_], is_faint=not value)
        for id_, name, lands, value in zip(
            board.areas.ids, board.areas.names, board.area_lands, values, strict=True
        )
    ]


def _force(state: State, empire: int, player: int, count: int) -> Force:
    if empire == PIRATES:
        return Force(state.players[player], state.epoch, count, pirate=True)
    is_minor = not state.rules.empires[empire].is_major
    return Force(state.players[player], state.played_in[empire], count, is_minor, empire == state.turn.empire)


def _land(state: State, land: int) -> LandContents:
    holder, bit = state.holder(land), 1 << land
    honoured = builder_of(state, land) if state.options.preserved_culture else holder
    has_monument = bool(state.monuments & bit)
    return LandContents(
        armies=None if holder == NONE else _force(state, state.empire_at[land], holder, state.armies[land]),
        defence="fortress" if state.fortresses & bit else "fort" if state.forts & bit else None,
        settlement="capital" if state.capitals & bit else "city" if state.cities & bit else None,
        monument=has_monument,
        monument_colour=state.players[honoured] if has_monument and honoured != NONE else None,
    )


def _water(state: State, fleets: tuple[Fleet, ...]) -> WaterContents:
    return WaterContents(tuple(_force(state, *fleet, fleets.count(fleet)) for fleet in dict.fromkeys(fleets)))
