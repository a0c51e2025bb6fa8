"""No standing order breaks its giver's word or brings on the Great War: they are asked instead."""

from itertools import takewhile

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context, View
from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import clauses, congress, declarations, notes
from hotw_qt.games.pax.engine.moves import YES, Move, Propose
from hotw_qt.games.pax.engine.records import OFFER, PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED


def is_safe(view: View[State, Move], move: Move) -> bool:
    state, step = view.state, view.state.agenda[-1]
    if view.refusal(move) or (step.kind == "declare" and declarations.binding_duties(state, step.player)):
        return False
    if _leaves_it_to_erupt(state, move):
        return False
    trial, told = state.copy(), list[Note]()
    view.game.apply(trial, move, Context(SeededChance(0), told))
    this_turn = takewhile(lambda note: not isinstance(note, notes.TurnOpened), told)  # the rest is chance
    erupts = any(isinstance(note, notes.GreatWarErupted) for note in this_turn)
    return not erupts and trial.breaches.get(step.player) == state.breaches.get(step.player)


def _leaves_it_to_erupt(state: State, move: Move) -> bool:
    """Once the others have had their say, which a trial of the move alone does not reach."""
    step, trial, rules = state.agenda[-1], state.copy(), state.rules
    if step.kind == PEACE_TERMS:
        return state.tension + rules.tension["war-round"] >= rules.constants.great_war_tension
    if step.kind == "resolution" and isinstance(move, Propose):
        congress.carry_out(trial, step, move.clauses, UNRECORDED)
    elif move == YES and state.proposal and step.kind == "answer":
        clauses.execute(trial, state.proposal.clauses, OFFER, UNRECORDED)
    elif move == YES and state.proposal:
        congress.carry_out(trial, step, state.proposal.clauses, UNRECORDED)
    return trial.great_war is not None
