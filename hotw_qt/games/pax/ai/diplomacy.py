"""Supporting minors, making offers and answering them."""

from collections.abc import Iterator

from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser, Terms
from hotw_qt.games.pax.ai.bargaining.drafts import drafts
from hotw_qt.games.pax.ai.bargaining.haggling import (
    WORTH_ASKING,
    counter_terms,
    opening_terms,
    was_refused,
    worth_of_accepting,
)
from hotw_qt.games.pax.ai.bargaining.overtures import overtures
from hotw_qt.games.pax.ai.bargaining.retreats import retreat
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.warfare import peace_gain
from hotw_qt.games.pax.engine.minors import supportable
from hotw_qt.games.pax.engine.moves import NO, YES, Propose, Support
from hotw_qt.games.pax.engine.negotiation import may_counter, offer_refusal, players_bound, round_of_offers
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.wording import names

_MOST_APPROACHES = 2  # to one player in a turn, by everybody together


def either(points: float, reason: str, space: str = "") -> list[Idea]:
    """The two answers to a question, where `points` is what yes gains over no."""
    against = reason if points <= 0 else "forgoes that gain"
    return [Idea(NO, 0.0, against, space), Idea(YES, points, reason, space)]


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
            if plan.points <= 0:
                reason += f", too few for its risks and its {plan.tension} tension"
            yield Idea(Support(minor), plan.points, reason, minor)


def _addressees(outlook: Outlook) -> list[str]:
    """Those whom it may approach now. It says all that it has to say in the first round."""
    state = outlook.state
    number = round_of_offers(state)
    if number > 1:
        return []
    most = _MOST_APPROACHES if number else _MOST_APPROACHES - 1  # the early round leaves room for the later
    return [
        other for other in state.players if other != outlook.player and state.approaches.get(other, 0) < most
    ]


def _offer(appraiser: Appraiser, goods: Terms, asked: list[str]) -> Idea | None:
    state, player = appraiser.state, appraiser.judge.own.player
    terms = opening_terms(appraiser, goods, player, asked[0]) if len(asked) == 1 else goods
    if appraiser.worth(player, terms) < WORTH_ASKING:
        return None
    gains = {each: appraiser.worth(each, terms) for each in (player, *asked)}
    if min(gains.values()) <= 0 or offer_refusal(state, terms, OFFER):
        return None
    if was_refused(state, player, terms, at_any_price=True):
        return None
    shares = "".join(f", and {gains[other]:+.1f} to {state.rules.name(other)}" for other in asked)
    return Idea(Propose(terms), gains[player], f"worth {gains[player]:+.1f} points to you{shares}")


def _bargains(appraiser: Appraiser, addressees: list[str]) -> Iterator[Idea]:
    state, player = appraiser.state, appraiser.judge.own.player
    for goods in dict.fromkeys(drafts(appraiser, addressees)):
        asked = [other for other in players_bound(state, goods) if other != player]
        is_possible = set(asked) <= set(addressees) and not offer_refusal(state, goods, OFFER)
        if is_possible and (idea := _offer(appraiser, goods, asked)):
            yield idea


def _retreats(appraiser: Appraiser) -> Iterator[Idea]:
    """Before all the players that are bent on war with it, and before each of them."""
    state, judge, player = appraiser.state, appraiser.judge, appraiser.judge.own.player
    threats = judge.aggressors(player)
    for foes in dict.fromkeys((tuple(threats), *((foe,) for foe in threats))):
        if (terms := retreat(state, player, foes)) and (idea := _offer(appraiser, terms, [])):
            loss = max(judge.plan(foe, player).estimate.their_losses for foe in foes)
            reason = f"{names(state.rules, foes)} would gain by a war that could cost you {loss:.0f} points"
            yield idea._replace(reason=f"{reason}; this ends the casus belli, and needs nobody's consent")


def offers(outlook: Outlook) -> Iterator[Idea]:
    """Only what the others should accept, and have not refused. It may give way in any round."""
    appraiser = Appraiser(outlook)
    yield from _retreats(appraiser)
    if addressees := _addressees(outlook):
        yield from _bargains(appraiser, addressees)


def courtship(outlook: Outlook, person: str) -> Iterator[Idea]:
    """With nothing surer to offer: a long shot. It does not press on after a refusal."""
    state = outlook.state
    is_rebuffed = any(each.turn == state.turn for each in state.rebuffs.get(outlook.player, ()))
    is_approached = state.approaches.get(person, 0) > 0
    if person in _addressees(outlook) and not (is_rebuffed and is_approached):
        yield from overtures(outlook, person)


def answer(outlook: Outlook) -> list[Idea]:
    state, player = outlook.state, outlook.player
    proposal, appraiser = state.proposal, Appraiser(outlook)
    assert proposal
    if proposal.purpose == OFFER:
        points = worth_of_accepting(appraiser, player, proposal.clauses)
    else:
        points = peace_gain(appraiser.judge, player, proposal)
    ideas = either(points, f"accepting is worth {points:+.1f} points to you")
    is_open = points <= 0 and may_counter(state)
    if is_open and (terms := counter_terms(appraiser, proposal.clauses, player, proposal.author)):
        better = appraiser.worth(player, terms)
        ideas.append(Idea(Propose(terms), better, f"these terms would be worth {better:+.1f} points to you"))
    return ideas
