"""The advisor. Each function takes the view of the player who is to move, and can run in a worker."""

from collections import Counter
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import imagining, ledger, phrases
from hotw_qt.games.history.ai.ledger import Ledger
from hotw_qt.games.history.ai.move_parts import ledger_of
from hotw_qt.games.history.ai.move_ranking import MoveRanking
from hotw_qt.games.history.ai.phrases import Names
from hotw_qt.games.history.ai.reasons import reason
from hotw_qt.games.history.engine import decisions, reach
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.forecast import battle_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import ARMY, BUILDS, END, FLEET, Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, OCEAN, TARGET, State

_WITHIN_A_TURN = (BEFORE, BUILD, TARGET, OCEAN)


class Advice(NamedTuple):
    move: Move
    title: str  # "Attack Upper Indus"
    table: str  # of the place: "lands", "waters", "areas", or "" if it has none
    place: str  # an id
    chance: float | None  # of winning its battle; None if it has none
    reason: str
    ledger: Ledger  # its total is what the advice is ranked by
    comparison: str  # with the first advice, for which it is ""


class PlanStep(NamedTuple):
    move: Move
    title: str
    origin: str  # the land or water that an army or fleet comes from, or ""
    table: str
    place: str
    chance: float | None  # of winning at the first attempt
    reached: float  # the chance that the strength lasts until this step is done, attacking again as needed


def seat_names(view: HistoryView) -> Names:
    return tuple(seat.name for seat in view.setup.seats)


def _own_state(view: HistoryView) -> State:
    return view.game.redacted(view.state, view.seat)


def best_move(view: HistoryView) -> Move | None:
    """The first advice without its words. None if it is not the viewer's move."""
    return MoveRanking(_own_state(view)).best if view.is_my_move else None


def advise(view: HistoryView, count: int = 3) -> tuple[Advice, ...]:
    """The best moves, best first. Empty if it is not the viewer's move."""
    if not view.is_my_move:
        return ()
    ranking = MoveRanking(_own_state(view))
    state, names, moves = ranking.state, seat_names(view), ranking.ranked[:count]
    ledgers = ledger.aligned([ledger_of(ranking, move) for move in moves])
    return tuple(
        Advice(
            move,
            phrases.title(state, move, names),
            *phrases.place_of(state, move),
            _chance(state, move),
            reason(ranking, move, names),
            parts,
            "" if move == ranking.best else ledger.comparison(parts, ledgers[0]),
        )
        for move, parts in zip(moves, ledgers, strict=True)
    )


def _chance(state: State, move: Move) -> float | None:
    battle = battle_of(state, move)
    return win_chance(battle) if battle else None


def plan_turn(view: HistoryView) -> tuple[PlanStep, ...]:
    """What the advisor means to do up to the empire's `end`. In a draft or a retreat, just the next move."""
    if not view.is_my_move:
        return ()
    state, names = _own_state(view), seat_names(view)
    steps: list[PlanStep] = []
    has_marched, reached = False, 1.0
    while True:
        ranking = MoveRanking(state)
        move = ranking.best
        if move.verb in BUILDS and not has_marched and (march := ranking.march(move)):
            has_marched, strength = True, state.turn.strength
            for step in march:
                if decisions.check(state, step.move):
                    break
                reached = step.reached
                steps.append(_step(state, step.move, names, reached))
                state = imagining.ready_to_build(imagining.succeeded(state, step.move))
            # Lost battles will have used some of what a run of wins leaves over.
            lost = add_up(step.effort.expected - step.effort.costs[0][0] for step in march)
            if state.turn.strength < strength:
                state.turn.strength = max(0, state.turn.strength - round(lost))
            continue
        steps.append(_step(state, move, names, reached if move.verb != END else 1.0))
        if move.verb == END or state.phase not in _WITHIN_A_TURN:
            return tuple(steps)
        hand = Counter(state.hands[state.turn.player])
        state = imagining.succeeded(state, move)
        if Counter(state.hands[state.turn.player]) - hand:  # the rest would hang on cards not yet seen
            return tuple(steps)


def _step(state: State, move: Move, names: Names, reached: float) -> PlanStep:
    table, place = phrases.place_of(state, move)
    title = phrases.title(state, move, names)
    return PlanStep(move, title, _origin(state, move), table, place, _chance(state, move), reached)


def _origin(state: State, move: Move) -> str:
    """The easiest route (H7.2)."""
    board = state.rules.board
    if move.verb not in (ARMY, FLEET):
        return ""
    bases, linked = state.lands_of[state.turn.empire], reach.linked_waters(state)
    if move.verb == FLEET:
        water = board.waters.index[move.target]
        lands, waters = board.coast[water] & bases, board.water_adjacent[water] & linked
    else:
        land = board.lands.index[move.target]
        if bases >> land & 1:
            return ""
        lands, waters = (
            board.open_from[land] & bases or board.adjacent[land] & bases,
            board.shores[land] & linked,
        )
    return board.lands.ids[members(lands)[0]] if lands else board.waters.ids[members(waters)[0]]
