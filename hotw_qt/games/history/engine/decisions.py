"""For each kind of decision: who makes it, which moves it offers, and what checks and makes them."""

from collections.abc import Callable
from typing import NamedTuple

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import (
    build_checks,
    building,
    cards,
    draft,
    moves,
    open_draft,
    picks,
    resolving,
    sequence,
    starting,
)
from hotw_qt.games.history.engine.moves import HOLD_MOVE, START_MOVE, Move
from hotw_qt.games.history.engine.ports import check_ports
from hotw_qt.games.history.engine.state import (
    BEFORE,
    BUILD,
    DRAFT,
    MONUMENT,
    OCEAN,
    OVER,
    RETREAT,
    TARGET,
    State,
)


class Action(NamedTuple):
    refusal: Callable[[State, str], str | None]
    make: Callable[[State, str, Context], None]


class Decision(NamedTuple):
    moves: Callable[[State], list[Move]]
    actions: dict[str, Action]  # by verb
    wanted: Callable[[State], str]  # the answer to any other verb


def _always(_state: State, _target: str) -> None:
    return None


def _before_moves(state: State) -> list[Move]:
    return [START_MOVE, *cards.moves(state)]


def _build_moves(state: State) -> list[Move]:
    return building.moves(state) + cards.moves(state)


def _ocean_moves(state: State) -> list[Move]:
    enemies = building.ocean_enemies(state, state.turn.place)
    return [*(Move(moves.ENGAGE, state.players[enemy]) for enemy in enemies), HOLD_MOVE]


_PLAY = Action(cards.play_refusal, cards.play)
_PICKING = Decision(picks.moves, {moves.PICK: Action(picks.refusal, picks.pick)}, picks.prompt)

_SECRET_DRAFT = Decision(
    draft.moves,
    {
        moves.KEEP: Action(draft.keep_refusal, sequence.keep),
        moves.PASS: Action(draft.pass_refusal, sequence.pass_to),
    },
    lambda _: "The drawn empire must first be kept or passed.",
)
_OPEN_DRAFT = Decision(
    open_draft.moves,
    {
        moves.TAKE: Action(open_draft.take_refusal, sequence.take),
        moves.BID: Action(open_draft.bid_refusal, sequence.bid),
    },
    open_draft.wanted,
)


def _draft(state: State) -> Decision:
    return _OPEN_DRAFT if state.rules.settings.is_face_up else _SECRET_DRAFT


# Of every phase but the draft, whose kind is a setting.
DECISIONS = {
    BEFORE: Decision(
        _before_moves,
        {moves.START: Action(_always, starting.start_major), moves.PLAY: _PLAY},
        lambda _: "The empire must be started first.",
    ),
    BUILD: Decision(
        _build_moves,
        {
            moves.ARMY: Action(build_checks.army_refusal, building.build_army),
            moves.FLEET: Action(build_checks.fleet_refusal, building.build_fleet),
            moves.FORT: Action(build_checks.fort_refusal, building.build_fort),
            moves.FORTRESS: Action(build_checks.fortress_refusal, building.build_fortress),
            moves.END: Action(build_checks.end_refusal, sequence.end),
            moves.PLAY: _PLAY,
        },
        lambda _: "The empire has started: build, play a card or end.",
    ),
    OCEAN: Decision(
        _ocean_moves,
        {
            moves.ENGAGE: Action(build_checks.engage_refusal, building.engage),
            moves.HOLD: Action(_always, building.hold),
        },
        lambda _: "The new fleet must first engage another player or hold its fire.",
    ),
    RETREAT: _PICKING,
    TARGET: _PICKING._replace(
        actions=_PICKING.actions | {moves.DONE: Action(picks.done_refusal, picks.done)}
    ),
    MONUMENT: _PICKING,
    OVER: Decision(lambda _: [], {}, lambda _: "The game is over."),
}


def to_act(state: State) -> int | None:
    phase = state.phase
    if phase == DRAFT:
        return state.draft_order[state.draft_step]
    if phase == RETREAT:
        return state.holder(state.turn.place)
    return None if phase == OVER else state.turn.player


def candidates(state: State) -> list[Move]:
    """Every legal move."""
    return (DECISIONS.get(state.phase) or _draft(state)).moves(state)


def check(state: State, move: Move) -> str | None:
    decision = DECISIONS.get(state.phase) or _draft(state)
    action = decision.actions.get(move.verb)
    return action.refusal(state, move.target) if action else decision.wanted(state)


def apply(state: State, move: Move, context: Context) -> None:
    (DECISIONS.get(state.phase) or _draft(state)).actions[move.verb].make(state, move.target, context)
    if state.turn.is_ability_due:
        cards.use_ability(state, context)
    while state.ports_in_doubt:
        check_ports(state, context)
        if state.phase == TARGET and not picks.targets(state):  # the fleets took its last targets with them
            resolving.end_picks(state, context)
