"""The position with a set of clauses, beside the one that it is measured against. No Qt."""

from typing import NamedTuple

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import clauses, congress, war
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Clause, Move, Propose
from hotw_qt.games.pax.engine.playout import Playout, play_out
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS, RESOLUTION, Proposal
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS
from hotw_qt.games.pax.engine.victory import standing


class Comparison(NamedTuple):
    at_once: State  # as the clauses leave it
    agreed: Playout  # once all that they bring about has happened
    otherwise: State

    def score(self, player: str) -> int:
        return standing(self.agreed.state, player) - standing(self.otherwise, player)


def compare(state: State, terms: tuple[Clause, ...], purpose: str) -> Comparison:
    """For legal clauses: those being drafted, or those of the proposal in hand.

    A bargain is set against the turn's end without it. A peace is set against the present, since a war
    that is left to run out ends in a peace too, which would hide what any peace costs.
    """
    at_once = carried_out(state, terms, purpose)
    if purpose == PEACE_TERMS:
        return Comparison(at_once.state, at_once, state)
    is_in_hand = state.proposal and state.proposal.clauses == terms
    agreed = _turn_after(state, YES if is_in_hand else Propose(terms))
    if purpose == LEAVING:
        return Comparison(at_once.state, agreed, state)
    return Comparison(at_once.state, agreed, _turn_after(state, NO if state.proposal else DONE).state)


def carried_out(state: State, terms: tuple[Clause, ...], purpose: str) -> Playout:
    then = Playout(state.calm_copy(), [])
    context = Context(SeededChance(0), then.notes)
    author = state.proposal.author if state.proposal else state.agenda[-1].player
    if purpose == RESOLUTION:
        congress.carry_out(then.state, state.agenda[-1], terms, context)
    elif purpose == PEACE_TERMS:
        war.resolve(then.state, Proposal(author, purpose, terms), context)
    else:
        clauses.execute(then.state, terms, purpose, context, author)
    return then


def _turn_after(state: State, move: Move) -> Playout:
    trial, told = state.calm_copy(), list[Note]()
    step = trial.agenda.pop()
    DECISIONS[step.kind].apply(trial, step, move, Context(SeededChance(0), told))
    rest = play_out(trial, votes=NO if move == NO else YES)
    return Playout(rest.state, told + rest.notes)
