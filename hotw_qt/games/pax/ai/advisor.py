"""The best few moves for a human, as the `normal` player sees them, each with its reason."""

from dataclasses import dataclass
from itertools import islice

from hotw_qt.core.game import View
from hotw_qt.games.pax.ai.bargaining.explanations import weighing
from hotw_qt.games.pax.ai.diplomacy import either
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outlook import URGENT, Idea, Outlook, Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.engine.moves import YES, Move
from hotw_qt.games.pax.engine.records import OFFER, Proposal
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import move_in_words, names, sentence_case

_FACTORS_NAMED = 3


@dataclass(frozen=True)
class Advice:
    move: Move
    title: str
    reason: str
    points: float  # expected by the end of the game, compared with passing or saying no
    space: str  # where to look, or ""
    drawback: str  # why it is below advice of fewer points, or ""


def advise(view: View[State, Move], count: int = 3) -> list[Advice]:
    """In the order in which they should be played: when money is short, by return and not by points."""
    if not view.is_my_move:
        return []
    state = view.state
    ideas = list(islice(ranked_ideas(state, Temperament()), count))
    if state.agenda[-1].kind == "answer":
        ideas = _explained(state, ideas)
    return [
        Advice(
            idea.move,
            move_in_words(state, idea.move),
            f"{sentence_case(idea.reason)}.",
            round(idea.points, 1),
            idea.space.partition("/")[0],
            _drawback(idea, ideas[:place]),
        )
        for place, idea in enumerate(ideas)
    ]


def likely_aggressors(state: State, player: str) -> list[str]:
    return Judge(Outlook(state, player, Temperament())).aggressors(player)


def _deterred(judge: Judge, offer: Proposal) -> list[str]:
    """The likely aggressors that would think again once the offer's treaties were signed."""
    player, after = judge.own.player, judge.after(offer.clauses, OFFER)
    holders = [each for each in judge.aggressors(player) if after.quarrels.get((each, player)) is False]
    still_bent = likely_aggressors(after.state, player) if holders else []
    return [each for each in holders if each not in still_bent]


def _explained(state: State, ideas: list[Idea]) -> list[Idea]:
    """The answers to an offer, with what weighs most.

    A person is also told of an attack that a treaty would deter. Computers leave that out of their prices,
    or a strong navy could live by selling protection.
    """
    offer, player = state.proposal, state.agenda[-1].player
    assert offer
    weights, safety = weighing(state, Temperament()), 0.0
    judge = Judge(Outlook(state, player, Temperament()))
    if offer.purpose == OFFER and (deterred := _deterred(judge, offer)):
        safety = -min(judge.quarrel(player, each, player) for each in deterred)
        weights = {f"deterring {names(state.rules, deterred)}": safety, **weights}
    weightiest = [
        f"{subject.replace('its ', 'your ')} {points:+.1f}"
        for subject, points in islice(weights.items(), _FACTORS_NAMED)
        if round(points, 1)
    ]
    points = safety + next((idea.points for idea in ideas if idea.move == YES), 0.0)
    reason = f"accepting is worth {points:+.1f} points to you"
    answers = either(points, f"{reason}: {', '.join(weightiest)}" if len(weightiest) > 1 else reason)
    reworded = {idea.move: idea for idea in answers}
    return sorted((reworded.get(idea.move, idea) for idea in ideas), key=lambda idea: -idea.rank)


def _drawback(idea: Idea, above: list[Idea]) -> str:
    poorer = [other for other in above if round(other.points, 1) < round(idea.points, 1)]
    if not poorer:
        return ""
    is_in_order = idea.can_wait or poorer[-1].rank >= URGENT
    return "it can follow the moves above" if is_in_order else "for its price it loses less by waiting"
