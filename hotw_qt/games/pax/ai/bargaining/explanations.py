"""A computer's reasons in its own voice, from the reckoning that decided the matter."""

from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser, goods_in
from hotw_qt.games.pax.ai.bargaining.factors import Concern, Factor, Reckoning
from hotw_qt.games.pax.ai.bargaining.haggling import asking_terms, counter_terms, own_offer
from hotw_qt.games.pax.ai.bargaining.sentences import Speaker, label_of
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.ai.voting import motion_in_hand
from hotw_qt.games.pax.ai.warfare import peace_gain
from hotw_qt.games.pax.engine import war
from hotw_qt.games.pax.engine.moves import Pay
from hotw_qt.games.pax.engine.negotiation import may_counter, offer_refusal
from hotw_qt.games.pax.engine.records import OFFER, PEACE_TERMS, RESOLUTION, Proposal
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED

_FOR_SALE = (Concern.TAKING_SIDES, Concern.FAVOUR)  # objections that a small price would overcome
_SMALL_CHANGE = 1.0  # points: less money is nobody's reason
_TRIFLE = 0.01  # points
_WORTH_MENTIONING = 0.4  # of the weightiest factor


def objection(state: State, temperament: Temperament) -> str:
    """Why whoever is to answer, vote or comply says no, addressed to the proposal's author."""
    proposal, player = state.proposal, state.agenda[-1].player
    assert proposal
    appraiser = Appraiser(Outlook(state, player, temperament))
    judge = appraiser.judge
    if proposal.purpose == OFFER:
        reckoning, remedy = appraiser.reckon(player, proposal.clauses), _remedy(appraiser, proposal)
    elif proposal.purpose == RESOLUTION:
        reckoning = motion_in_hand(judge).vote(player, proposal.author, state)
        is_faithless = Factor(Concern.HONOUR, player, proposal.author) in reckoning
        remedy = "That outweighs our promise." if is_faithless and state.agenda[-1].kind == "vote" else ""
        if any(factor.concern in _FOR_SALE for factor in _weightiest(reckoning, -1)[:1]):
            remedy = "Bargain for our vote before the Congress meets."
    else:
        reckoning = _peace(judge, proposal)
        remedy = f"We would need terms worth about {max(1, round(-reckoning.total))} VP more."
    speaker = Speaker(judge, player, proposal.author, proposal.clauses)
    reasons = [speaker.against(factor) for factor in _weightiest(reckoning, -1)]
    said = list(dict.fromkeys(reasons))[: 1 if remedy and not _is_distrustful(reckoning) else 2]
    return " ".join(filter(None, [*(said or ["We see nothing in it for us."]), remedy]))


def weighing(state: State, temperament: Temperament) -> dict[str, float]:
    """What an offer or a peace is worth to whoever is to answer, by subject. The weightiest come first."""
    proposal, player = state.proposal, state.agenda[-1].player
    assert proposal
    if proposal.purpose == RESOLUTION:
        return {}
    appraiser = Appraiser(Outlook(state, player, temperament))
    is_offer = proposal.purpose == OFFER
    reckoning = appraiser.reckon(player, proposal.clauses) if is_offer else _peace(appraiser.judge, proposal)
    weights: dict[str, float] = {}
    for factor, points in reckoning.items():
        label = label_of(factor, player)
        weights[label] = weights.get(label, 0.0) + points
    return dict(sorted(weights.items(), key=lambda each: -abs(each[1])))


def pitch(state: State, temperament: Temperament) -> str:
    """What the author of the offer in hand wants from it, and what it sees in it for whoever is to answer."""
    proposal, listener = state.proposal, state.agenda[-1].player
    assert proposal
    if proposal.purpose != OFFER:
        return ""
    author = proposal.author
    appraiser = Appraiser(Outlook(state, author, temperament))
    speaker = Speaker(appraiser.judge, author, listener, proposal.clauses)

    def best(party: str) -> tuple[Factor | None, str]:
        reckoning = appraiser.reckon(party, proposal.clauses)
        factors = [
            each
            for each in _weightiest(reckoning, 1)
            if each.concern is not Concern.CASH or reckoning[each] >= _SMALL_CHANGE
        ]
        worded = ((factor, speaker.in_favour(factor, party)) for factor in factors)
        return next((each for each in worded if each[1]), (None, ""))

    (ours, motive), (yours, inducement) = best(author), best(listener)
    if not may_counter(state):
        motive = "On these terms we would agree."
    elif ours and yours and (shared := speaker.in_common(ours, yours)):
        return shared
    return " ".join(dict.fromkeys(filter(None, (motive, inducement))))


def _weightiest(reckoning: Reckoning, sign: int) -> list[Factor]:
    """On one side of the scales. A broken treaty is named first, and the mere bother of signing last."""
    weights = {factor: sign * points for factor, points in reckoning.items() if sign * points > _TRIFLE}
    weights = {each: weight for each, weight in weights.items() if each.concern is not Concern.BOTHER}
    least = _WORTH_MENTIONING * max(weights.values(), default=0.0)
    factors = [each for each in weights if weights[each] >= least or each.concern is Concern.DISTRUST]
    return sorted(factors, key=lambda each: (each.concern is not Concern.DISTRUST, -weights[each]))


def _is_distrustful(reckoning: Reckoning) -> bool:
    return any(
        factor.concern is Concern.DISTRUST and points < -_TRIFLE for factor, points in reckoning.items()
    )


def _remedy(appraiser: Appraiser, offer: Proposal) -> str:
    """A counter-offer speaks for itself."""
    state, player = appraiser.state, appraiser.judge.own.player
    if not goods_in(offer.clauses) or (
        may_counter(state) and counter_terms(appraiser, offer.clauses, player, offer.author)
    ):
        return ""
    terms = asking_terms(appraiser, offer.clauses, player, offer.author)
    if not isinstance(price := terms[-1], Pay):
        return "We would agree if no money changed hands."
    if price.payer == player:
        return f"We would pay £{price.pounds} at most."
    if terms == own_offer(appraiser, player, terms):
        return f"Our price is still £{price.pounds}."
    is_too_dear = offer_refusal(state, terms, OFFER)
    return f"Our price is £{price.pounds}{', which is more than you can pay' if is_too_dear else ''}."


def _peace(judge: Judge, proposal: Proposal) -> Reckoning:
    """The terms, and the rest of what decides the answer as the worth of fighting on."""
    player = judge.own.player
    if not proposal.clauses:
        reckoning = Reckoning()
    elif proposal.purpose == PEACE_TERMS:
        agreed = judge.supposing(lambda trial: war.resolve(trial, proposal, UNRECORDED))
        reckoning = judge.reckon(
            player, agreed, judge.supposing(lambda trial: war.resolve(trial, None, UNRECORDED))
        )
    else:
        reckoning = judge.reckon(player, judge.after(proposal.clauses, proposal.purpose))
    reckoning.add(Factor(Concern.FIGHTING_ON, player), peace_gain(judge, player, proposal) - reckoning.total)
    return reckoning
