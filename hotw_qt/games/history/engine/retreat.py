"""H5.2 and H5.3: clearing a land for a new empire or kingdom."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import notes, pieces
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.state import RETREAT, State


def refuges(state: State, land: int) -> int:
    if state.rules.settings.no_retreats:
        return 0
    return state.rules.board.adjacent[land] & state.lands_of[state.empire_at[land]] & ~state.full


def best_refuge(state: State, land: int) -> int:
    """What auto-retreat picks: the land with the most to defend, and then the thinnest garrison."""

    def need(refuge: int) -> tuple[int, int]:
        works = 2 * (state.capitals >> refuge & 1) + (state.cities >> refuge & 1)
        return works + (state.monuments >> refuge & 1), -state.armies[refuge]

    return max(members(refuges(state, land)), key=need)


def clear(state: State, land: int, context: Context) -> bool:
    """Retreats the land's armies. False if it stopped for their owner to pick."""
    while state.armies[land]:
        choices = refuges(state, land)
        if choices.bit_count() > 1 and not state.options.auto_retreat:
            state.phase, state.turn.place = RETREAT, land
            return False
        withdraw(state, land, best_refuge(state, land) if choices else NONE, context)
    return True


def withdraw(state: State, land: int, refuge: int, context: Context) -> None:
    """One army leaves, or is removed if the refuge is NONE."""
    empire, ids = state.empire_at[land], state.rules.board.lands.ids
    context.tell(
        notes.Retreated(
            place=ids[land],
            to="" if refuge == NONE else ids[refuge],
            player=state.owner[empire],
            empire=state.rules.empires[empire].id,
        )
    )
    if refuge != NONE:
        pieces.add_army(state, refuge, empire)
    pieces.remove_armies(state, land, 1)
    if not state.armies[land]:
        pieces.sack(state, land, context)
