"""H10: taking a card's steps in turn, stopping wherever somebody must decide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import lasting
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import BEFORE, BUILD, NOTHING, RETREAT, TARGET, Chosen, Lasting, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.parts.base import Step


def current_step(state: State) -> Step:
    return state.rules.cards[state.turn.card].script.steps[state.turn.step]


def begin(state: State, card: int, context: Context, step: int = 0, chosen: Chosen = NOTHING) -> None:
    turn = state.turn
    turn.card, turn.step, turn.chosen = card, step, chosen
    _carry_on(state, context)


def pick(state: State, target: int, context: Context) -> None:
    turn, step = state.turn, current_step(state)
    succeeded = step.pick(state, target, context)
    if len(state.rules.cards[turn.card].script.steps) > 1:  # or no later step can ask
        turn.succeeded = succeeded or (turn.succeeded and bool(turn.picks))
    turn.picks += (target,)
    if (
        len(turn.picks) >= step.pick_count()
        or (step.ends_on_failure and not succeeded)
        or not step.targets(state)
    ):
        end_picks(state, context)


def end_picks(state: State, context: Context) -> None:
    _leave_picks(state, current_step(state))
    _carry_on(state, context)


def resume_after_retreat(state: State, context: Context) -> None:
    state.phase = _usual_phase(state)
    if _take(state, current_step(state), context):
        _carry_on(state, context)


def waiting_for(state: State, event: str, land: int) -> list[Lasting]:
    """The triggers of the empire now building that this would set off."""
    turn = state.turn
    entries = lasting.in_force(state, turn.player) if turn.empire == turn.major else ()
    return [entry for modifier, entry in entries if modifier.is_set_off(state, entry, event, land)]


def set_off(state: State, triggers: list[Lasting], land: int, context: Context) -> None:
    """Their steps ask for no picks, so they are over at once."""
    if triggers:
        state.lasting = tuple(
            each._replace(tally=each.tally + 1) if each in triggers else each for each in state.lasting
        )
    for entry in triggers:
        chosen = entry.chosen if land == NONE else Chosen(1 << land, 0, entry.chosen.player)
        begin(state, entry.card, context, entry.step + 1, chosen)


def _usual_phase(state: State) -> str:
    return BUILD if state.turn.started else BEFORE


def _carry_on(state: State, context: Context) -> None:
    turn = state.turn
    script = state.rules.cards[turn.card].script
    state.phase = _usual_phase(state)
    while turn.step < len(script.steps):
        step = script.steps[turn.step]
        if script.guards[turn.step] and not script.is_open(state, turn.step):
            turn.step = len(script.steps) if step.ends_list else turn.step + 1
        elif not step.pick_count():
            if not _take(state, step, context):
                return
        elif step.targets(state):
            state.phase = TARGET
            return
        else:
            _leave_picks(state, step)
    _put_away(state)


def _take(state: State, step: Step, context: Context) -> bool:
    """False if the card stops here: for a retreat, or for good because a minor empire has begun."""
    turn = state.turn
    succeeded = step.play(state, context)
    if turn.empire != turn.major:
        _put_away(state)
        return False
    if state.phase == RETREAT:
        return False
    turn.succeeded = succeeded
    turn.step = step.successor(state)
    return True


def _leave_picks(state: State, step: Step) -> None:
    turn = state.turn
    turn.succeeded = turn.succeeded and bool(turn.picks)
    turn.chosen = step.chosen(state, turn.picks)
    turn.step = step.successor(state)
    turn.picks, turn.taken, turn.victim = (), 0, NONE


def _put_away(state: State) -> None:
    turn = state.turn
    turn.card, turn.step, turn.chosen, turn.succeeded, turn.repeats = NONE, 0, NOTHING, False, 0
