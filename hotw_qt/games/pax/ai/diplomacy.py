"""Supporting minors, making offers and answering them."""

import math
from collections.abc import Iterator

from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.warfare import peace_gain
from hotw_qt.games.pax.engine import treaties
from hotw_qt.games.pax.engine.clause_samples import settlements
from hotw_qt.games.pax.engine.minors import supportable
from hotw_qt.games.pax.engine.moves import NO, YES, Clause, Drop, Pay, Propose, Sign, Support
from hotw_qt.games.pax.engine.negotiation import offer_refusal, players_bound
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.terms import DEFENSIVE
from hotw_qt.games.pax.engine.victory import treaty_points

_WORTH_ASKING = 1.0  # points
_SWEETENER = 0.5  # points, beyond what leaves the other player indifferent
_MOST_DRAFTS = 16
_ALLIANCES_FROM = 3  # turns before the expected end


def either(points: float, reason: str, space: str = "") -> list[Idea]:
    """The two answers to a question, where `points` is what yes gains over no."""
    return [Idea(NO, 0.0, reason, space), Idea(YES, points, reason, space)]


def support(outlook: Outlook) -> Iterator[Idea]:
    """Takes up a minor's quarrel when it is the pretext for a profitable war."""
    state, name = outlook.state, outlook.rules.name
    for minor in supportable(state, outlook.player):
        trial = state.copy()
        trial.supporters[minor] = outlook.player
        judge = Judge(Outlook(trial, outlook.player, outlook.temperament))
        for target in sorted({claim.against for claim in state.casus_belli if claim.holder == minor}):
            plan = judge.plan(outlook.player, target)
            reason = (
                f"gives you its casus belli against {name(target)}, "
                f"where a war could win {plan.estimate.spoils:.0f} points"
            )
            yield Idea(Support(minor), plan.points, reason, minor)


def _drafts(outlook: Outlook) -> list[tuple[Clause, ...]]:
    state, rules, player = outlook.state, outlook.rules, outlook.player
    drafts: list[tuple[Clause, ...]] = []
    for other in state.players:
        pact = Sign(player, other, DEFENSIVE, rules.constants.longest_treaty)
        current = treaties.find(state, pact)
        is_due = current is None or current.last_turn == state.turn
        pays = treaty_points(state, player, other) or outlook.turns < _ALLIANCES_FROM
        if other != player and is_due and pays:
            drafts.append((pact,))
    for claim in state.casus_belli:
        if player in (state.commander(claim.holder), state.commander(claim.against)):
            if claim.against == player:
                drafts.append((Drop(claim.holder, claim.against, claim.area),))
            drafts += [(clause,) for clause in settlements(state, claim.area)]
    return [terms for terms in dict.fromkeys(drafts) if not offer_refusal(state, terms, OFFER)][:_MOST_DRAFTS]


def _sweetened(judge: Judge, terms: tuple[Clause, ...], other: str, shortfall: float) -> tuple[Clause, ...]:
    """With the payment that should win the other player over."""
    player = judge.own.player
    rate = max(judge.own.divisor, judge.outlook(other).divisor)
    return (*terms, Pay(player, other, math.ceil((shortfall + _SWEETENER) * rate)))


def offers(outlook: Outlook) -> Iterator[Idea]:
    """Only what the others should accept, and nothing more to anybody after two refusals in a turn."""
    state, player, judge = outlook.state, outlook.player, Judge(outlook)
    refused = [text for author, text in state.refused if author == player]
    if len(refused) > 1:
        return
    for terms in _drafts(outlook):
        if any(text.startswith(str(Propose(terms))) for text in refused):
            continue
        outcome = judge.after(terms, OFFER)
        if judge.gain(player, outcome) < _WORTH_ASKING:
            continue
        others = [other for other in players_bound(state, terms) if other != player]
        for other in others:
            if (theirs := judge.gain(other, outcome)) <= 0:
                terms = _sweetened(judge, terms, other, -theirs)
        if offer_refusal(state, terms, OFFER):
            continue
        outcome = judge.after(terms, OFFER) if len(terms) > 1 else outcome
        gains = {each: judge.gain(each, outcome) for each in (player, *others)}
        if gains[player] >= _WORTH_ASKING and min(gains.values()) > 0:
            shares = "".join(f", and {gains[other]:+.1f} to {outlook.rules.name(other)}" for other in others)
            yield Idea(Propose(terms), gains[player], f"worth {gains[player]:+.1f} points to you{shares}")


def answer(outlook: Outlook) -> list[Idea]:
    proposal = outlook.state.proposal
    assert proposal
    judge = Judge(outlook)
    if proposal.purpose == OFFER:
        points = judge.gain(outlook.player, judge.after(proposal.clauses, OFFER))
    else:
        points = peace_gain(judge, outlook.player, proposal)
    return either(points, f"accepting is worth {points:+.1f} points to you")
