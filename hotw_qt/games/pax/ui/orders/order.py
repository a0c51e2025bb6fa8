"""One click's worth of moves."""

from dataclasses import dataclass

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import movement
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.state import State

# Kinds of order, besides the ids of marker types and unit types.
REINFORCE, MERCHANT, CANAL = "reinforce", "merchant", "canal"


@dataclass(frozen=True)
class Order:
    kind: str
    power: str
    title: str
    moves: tuple[Move, ...] = ()
    cost: int = 0
    terms: tuple[str, ...] = ()  # what it brings
    warning: str = ""
    refusal: str | None = None
    points: float | None = None  # by the last turn
    variation: str = ""  # what sets it apart from other ways to do the same
    is_by_hand: bool = False  # not recommended, but listed so that any legal choice can be made


def after(state: State, moves: tuple[Move, ...]) -> State:
    """The position after some legal actions of a go."""
    trial, context = state.copy(), Context(SeededChance(0))
    for move in moves:
        assert isinstance(move, movement.Action)
        movement.act(trial, move, context)
    return trial


def first_refusal(state: State, moves: tuple[Move, ...]) -> str | None:
    for index, move in enumerate(moves):
        assert isinstance(move, movement.Action)
        if reason := movement.action_refusal(state, move):
            return reason
        if index + 1 < len(moves):
            state = after(state, (move,))
    return None
