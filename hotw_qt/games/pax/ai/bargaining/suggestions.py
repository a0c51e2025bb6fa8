"""Bargains and peace terms that a person might sensibly propose, each with what it is worth to them."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser, Terms
from hotw_qt.games.pax.ai.bargaining.drafts import ways_out
from hotw_qt.games.pax.ai.bargaining.factors import Concern, Factor
from hotw_qt.games.pax.ai.bargaining.haggling import asking_terms, gist, worth_of_accepting
from hotw_qt.games.pax.ai.bargaining.peace_terms import peace_drafts
from hotw_qt.games.pax.ai.bargaining.retreats import richest
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.ai.warfare import peace_gain
from hotw_qt.games.pax.engine import war
from hotw_qt.games.pax.engine.game import refusal
from hotw_qt.games.pax.engine.moves import Clause, Propose, Withdraw
from hotw_qt.games.pax.engine.negotiation import offer_refusal, players_bound
from hotw_qt.games.pax.engine.records import OFFER, PEACE_TERMS, Proposal
from hotw_qt.games.pax.engine.state import State

_MOST_SWAPPED = 3  # the richest areas
_NOTICEABLE = 0.05  # points
_A_WAR = 2.0  # points: a casus belli that is worth less is mere leverage


class Suggestion(NamedTuple):
    terms: Terms
    points: float  # over the rest of the game, compared with passing, and apart from any war forgone
    war_forgone: float = 0.0  # what the casus belli that it gives up would be worth to a player who used it
    is_acceptable: bool = True


def suggestions(state: State, count: int) -> list[Suggestion]:
    """For whoever is to draft a proposal. Each bargain comes once, and long shots only for want of better."""
    step = state.agenda[-1]
    appraiser = Appraiser(Outlook(state, step.player, Temperament()))
    ideas = ranked_ideas(state, Temperament())
    found = [Suggestion(each.move.clauses, each.points) for each in ideas if isinstance(each.move, Propose)]
    if step.kind == PEACE_TERMS:
        found += _peaces(appraiser)
    elif step.kind in (OFFER, "answer"):
        found += _settlements(appraiser)
    found = [each for each in found if _is_worthwhile(each) and not refusal(state, Propose(each.terms))]
    found = [each for each in found if each.is_acceptable] or found
    found.sort(key=lambda each: (each.war_forgone > each.points, -each.points))
    once: dict[frozenset[Clause], Suggestion] = {}
    for each in found:
        once.setdefault(gist(each.terms), each)
    return list(once.values())[:count]


def _is_worthwhile(suggestion: Suggestion) -> bool:
    """Nobody gives up a promising war for a trifle."""
    return suggestion.points >= (_A_WAR if suggestion.war_forgone else _NOTICEABLE)


def _settlements(appraiser: Appraiser) -> Iterator[Suggestion]:
    """Ways out of the player's quarrels, at the other side's price if that can be paid."""
    state, player = appraiser.state, appraiser.judge.own.player
    for other in (each for each in state.players if each != player):
        for goods in dict.fromkeys((*_divisions(state, player, other), *ways_out(appraiser, other))):
            if offer_refusal(state, goods, OFFER) or {player, *players_bound(state, goods)} != {
                player,
                other,
            }:
                continue
            terms = asking_terms(appraiser, goods, other, player)
            terms = goods if offer_refusal(state, terms, OFFER) else terms
            reckoning = appraiser.reckon(player, terms)
            threat = (Factor(Concern.FREE_HAND, player, other), Factor(Concern.SAFETY, other, player))
            forgone = -add_up(reckoning.get(each, 0.0) for each in threat)
            forgone = forgone if forgone >= _A_WAR else 0.0
            is_acceptable = worth_of_accepting(appraiser, other, terms) > 0
            yield Suggestion(terms, reckoning.total + forgone, forgone, is_acceptable)


def _divisions(state: State, player: str, other: str) -> Iterator[Terms]:
    """Each leaves one disputed area to the other, or the other leaves them all to be safe from war."""
    areas = {each.area for each in state.casus_belli if {each.holder, each.against} == {player, other}}

    def leaving(party: str, area: str) -> Terms:
        powers = [power for power in state.powers_of(party) if state.marker(power, area)]
        ways = ((Withdraw(power, area, keeps),) for keeps in (True, False) for power in powers)
        return next((way for way in ways if not offer_refusal(state, way, OFFER)), ())

    disputed = richest(state, areas, state.rules.constants.clauses_per_offer)
    if retreat := tuple(clause for area in disputed for clause in leaving(other, area)):
        yield retreat
    for kept, left in permutations(disputed[:_MOST_SWAPPED], 2):
        if (theirs := leaving(other, kept)) and (ours := leaving(player, left)):
            yield theirs + ours


def _peaces(appraiser: Appraiser) -> Iterator[Suggestion]:
    state, judge, player = appraiser.state, appraiser.judge, appraiser.judge.own.player
    present = state.wars[0]
    for terms in peace_drafts(state, player):
        if offer_refusal(state, terms, PEACE_TERMS):
            continue
        proposal = Proposal(player, PEACE_TERMS, terms)
        others = (each for each in war.players_in(state, present.parties) if each != player)
        is_acceptable = all(peace_gain(judge, each, proposal) > 0 for each in others)
        if is_acceptable or not terms:
            yield Suggestion(terms, peace_gain(judge, player, proposal), is_acceptable=is_acceptable)


def worth_of_a_bare_peace(state: State) -> float:
    """To whoever may offer it, compared with fighting on."""
    player = state.agenda[-1].player
    judge = Appraiser(Outlook(state, player, Temperament())).judge
    return peace_gain(judge, player, Proposal(player, PEACE_TERMS, ()))
