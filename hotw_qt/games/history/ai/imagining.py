"""Positions that moves would lead to, made from a redacted state. None of these moves may end a turn."""

from functools import cache

from hotw_qt.core.chance import Chance, SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import decisions
from hotw_qt.games.history.engine.battle import Foregone, hit_chances, win_chance
from hotw_qt.games.history.engine.forecast import battle_of, risks_of
from hotw_qt.games.history.engine.moves import HOLD_MOVE, PICK, PLAY, START_MOVE, Move
from hotw_qt.games.history.engine.state import BEFORE, OCEAN, Options, State


@cache
def _with_auto_retreat(options: Options) -> Options:
    return options._replace(auto_retreat=True)


def _made(state: State, move: Move, chance: Chance) -> State:
    after = state.copy()
    after.options = _with_auto_retreat(after.options)
    decisions.apply(after, move, Context(chance))
    return after


def success(state: State, move: Move) -> tuple[float, State]:
    """The move's chance, and the position if it succeeds."""
    battle = battle_of(state, move)
    if battle is not None:
        return win_chance(battle), _made(state, move, Foregone())
    # Free fleets may fight several battles as an empire starts: any one result will do.
    is_foregone = move.verb == PICK or (move.verb == PLAY and bool(risks_of(state, move)))
    return 1.0, _made(state, move, Foregone() if is_foregone else SeededChance(0))


def succeeded(state: State, move: Move) -> State:
    return success(state, move)[1]


def outcomes(state: State, move: Move) -> list[tuple[float, State]]:
    """Each result of the move's battle, with its chance."""
    battle = battle_of(state, move)
    if battle is None:
        return [success(state, move)]
    return [
        (chance, _made(state, move, Foregone(hits)))
        for hits, chance in enumerate(hit_chances(battle))
        if chance
    ]


def ready_to_build(state: State) -> State:
    """The position once the empire has started, or its new fleet has held its fire."""
    if state.phase == BEFORE:
        return succeeded(state, START_MOVE)
    return succeeded(state, HOLD_MOVE) if state.phase == OCEAN else state
