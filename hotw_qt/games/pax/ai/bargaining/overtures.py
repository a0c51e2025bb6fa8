"""Offers to people, who may take what a computer would not."""

from collections.abc import Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser, Terms, goods_in
from hotw_qt.games.pax.ai.bargaining.drafts import dealings, ways_out
from hotw_qt.games.pax.ai.bargaining.haggling import SCRUPLES, scruples, was_refused, within_means
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.engine.clauses import amount_received
from hotw_qt.games.pax.engine.moves import Drop, Pay, Propose, Sign, Withdraw
from hotw_qt.games.pax.engine.negotiation import offer_refusal, players_bound
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import PROMISES

_LEAST_GAIN = 0.1  # points
_KEPT = 0.3  # of what the goods are worth to a buyer: it pays the rest
# The least that an offer brings the person, in points: in a quarrel, as the turn's first, and as its second.
_HARD, _ARGUABLE, _TEMPTING = -2.0, -1.0, 2.0
_INSULT = -4.0  # points to the person, once the asker's gain is held against it
_TOKEN = 0.5  # points: a smaller payment is as good as none


def _is_between(state: State, terms: Terms, player: str, other: str) -> bool:
    return not offer_refusal(state, terms, OFFER) and {player, *players_bound(state, terms)} == {
        player,
        other,
    }


def _appeal(appraiser: Appraiser, person: str, terms: Terms) -> float:
    """The person's own gain, without grudging anybody else theirs."""
    factors = appraiser.reckon(person, terms).items()
    own = add_up(points for each, points in factors if each.party == person and each.concern not in SCRUPLES)
    return max(own, appraiser.worth(person, terms))


def _affordable(appraiser: Appraiser, terms: Terms) -> Terms:
    """The price is paid out of what the goods leave in the treasury."""
    return within_means(appraiser.judge.after(goods_in(terms), OFFER).state, terms)


def _is_a_bare_demand(state: State, terms: Terms, person: str) -> bool:
    """The person gives a promise, a place or money, and gets nothing but perhaps a token."""
    token = _TOKEN * state.rules.powers[person].divisor
    return all(
        (isinstance(each, Sign) and each.kind in PROMISES and each.first == person)
        or (isinstance(each, Withdraw) and each.power == person)
        or (isinstance(each, Drop) and each.holder == person)
        or (isinstance(each, Pay) and (each.payer == person or amount_received(state, each) < token))
        for each in terms
    )


def _prices(appraiser: Appraiser, goods: Terms, person: str) -> Iterator[Terms]:
    """The dearest first: one that leaves the person a part of their gain, and then the asker's last word."""
    player = appraiser.judge.own.player
    if (theirs := appraiser.worth(person, goods)) > _TEMPTING:
        yield appraiser.priced(goods, person, player, _KEPT * theirs)
    margin = max(_LEAST_GAIN, _KEPT * appraiser.worth(player, goods))
    yield appraiser.priced(goods, player, person, margin + scruples(appraiser, player, goods))


def _overture(appraiser: Appraiser, goods: Terms, person: str, least_appeal: float) -> Idea | None:
    state, player = appraiser.state, appraiser.judge.own.player
    for priced in _prices(appraiser, goods, person):
        terms = _affordable(appraiser, priced)
        ours = appraiser.worth(player, terms) - scruples(appraiser, player, terms)
        if (
            ours >= _LEAST_GAIN
            and (appeal := _appeal(appraiser, person, terms)) >= least_appeal
            and appraiser.worth(person, terms) > _INSULT
            and not _is_a_bare_demand(state, terms, person)
            and not offer_refusal(state, terms, OFFER)
            and not was_refused(state, player, terms, at_any_price=True)
        ):
            return Idea(Propose(terms), ours, f"worth {ours:+.1f} points to you", urgency=appeal)
    return None


def overtures(outlook: Outlook, person: str) -> Iterator[Idea]:
    """Good for the asker, and no insult. A quarrel comes first, and then what tempts the person most."""
    state, player, appraiser = outlook.state, outlook.player, Appraiser(outlook)
    least = _TEMPTING if state.approaches.get(person) else _ARGUABLE
    for drafts, appeal in ((ways_out(appraiser, person), _HARD), (dealings(appraiser, person), least)):
        legal = (goods for goods in dict.fromkeys(drafts) if _is_between(state, goods, player, person))
        ideas = (_overture(appraiser, goods, person, appeal) for goods in legal)
        yield from sorted(filter(None, ideas), key=lambda idea: -idea.rank)
