"""Putting a price on a bargain of one's own, and finding terms on which another's would do."""

from dataclasses import replace

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser, Terms, goods_in
from hotw_qt.games.pax.ai.bargaining.drafts import sweeteners
from hotw_qt.games.pax.ai.bargaining.factors import Concern
from hotw_qt.games.pax.engine.clauses import amount_received
from hotw_qt.games.pax.engine.moves import Clause, Codominion, Pay, Sign
from hotw_qt.games.pax.engine.negotiation import offer_refusal, players_bound
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import PROMISES

WORTH_ASKING = 0.7  # points
_MARGIN = 0.3  # points, beyond what leaves a player indifferent
_LOPSIDED = 3.0  # points by which the other's gain may exceed one's own, before one asks to be paid
_MOST_IN_KIND = 15.0  # points: no promise makes up for a greater loss
_ROUNDING = 1e-9
_PETTY = 3  # pounds: it asks for no less
_TURNS_OF_PIQUE = 3  # before a bargain that was refused is offered at another price
SCRUPLES = (Concern.BOTHER, Concern.SHARE)  # a hard bargainer's, and no real loss


def gist(terms: Terms) -> frozenset[Clause]:
    """The same for two wordings of one bargain, at any price."""

    def plain(clause: Clause) -> Clause:
        if isinstance(clause, Codominion):
            return replace(clause, powers=tuple(sorted(clause.powers)))
        if isinstance(clause, Sign) and clause.kind not in PROMISES and clause.second < clause.first:
            return replace(clause, first=clause.second, second=clause.first)
        return clause

    return frozenset(map(plain, goods_in(terms)))


def scruples(appraiser: Appraiser, player: str, terms: Terms) -> float:
    factors = appraiser.reckon(player, terms).items()
    return add_up(points for each, points in factors if each.concern in SCRUPLES)


def own_offer(appraiser: Appraiser, player: str, terms: Terms) -> Terms:
    """The same bargain as the player offered it this turn, unless that has since become a real loss."""
    state = appraiser.state
    for rebuff in reversed(state.rebuffs.get(player, ())):
        offered = tuple(map(parse_clause, rebuff.clauses)) if rebuff.turn == state.turn else ()
        if offered and gist(offered) == gist(terms) and not offer_refusal(state, offered, OFFER):
            is_sound = appraiser.worth(player, offered) > scruples(appraiser, player, offered)
            return offered if is_sound else ()
    return ()


def worth_of_accepting(appraiser: Appraiser, player: str, terms: Terms) -> float:
    """It has no scruples about terms that are as good as its own."""
    points = appraiser.worth(player, terms)
    offered = own_offer(appraiser, player, terms) if points <= 0 else ()
    is_as_good = offered and points >= appraiser.worth(player, offered) - _ROUNDING
    return points - scruples(appraiser, player, terms) if is_as_good else points


def was_refused(state: State, author: str, terms: Terms, *, at_any_price: bool) -> bool:
    """These very terms at any time, or lately the same bargain at another price."""
    texts, goods = tuple(map(str, terms)), set(map(str, goods_in(terms)))
    return any(
        rebuff.clauses == texts
        or (at_any_price and state.turn - rebuff.turn < _TURNS_OF_PIQUE and goods <= set(rebuff.clauses))
        for rebuff in state.rebuffs.get(author, ())
    )


def opening_terms(appraiser: Appraiser, goods: Terms, player: str, other: str) -> Terms:
    """It gives what the other needs, in money or in kind, or asks for a part of what the other would gain."""
    state, ours = appraiser.state, appraiser.worth(player, goods)
    if ours < WORTH_ASKING and not state.treasury[other]:
        return goods
    if (theirs := appraiser.worth(other, goods)) <= 0:
        return _sweetened(appraiser, goods, player, other) if ours > WORTH_ASKING else goods
    if theirs > _MARGIN and (ours < WORTH_ASKING or theirs > ours + _LOPSIDED):
        return within_means(state, appraiser.priced(goods, other, player, max(_MARGIN, theirs / 4)), _PETTY)
    return goods


def _sweetened(appraiser: Appraiser, goods: Terms, player: str, other: str) -> Terms:
    def paid_for(terms: Terms) -> Terms:
        is_enough = appraiser.worth(other, terms) > 0
        return (
            terms
            if is_enough
            else within_means(appraiser.state, appraiser.priced(terms, other, player, _MARGIN))
        )

    def is_agreeable(terms: Terms) -> bool:
        return appraiser.worth(other, terms) > 0 and appraiser.worth(player, terms) >= WORTH_ASKING

    if is_agreeable(terms := paid_for(goods)) or appraiser.worth(other, goods) < -_MOST_IN_KIND:
        return terms
    barters = (paid_for((*goods, each)) for each in sweeteners(appraiser, goods, player, other))
    return next(filter(is_agreeable, barters), terms)


def within_means(state: State, terms: Terms, least: int = 1) -> Terms:
    *goods, last = terms
    if not isinstance(last, Pay):
        return terms
    payment = Pay(last.payer, last.receiver, min(last.pounds, state.treasury[last.payer]))
    return (*goods, payment) if amount_received(state, payment) >= least else tuple(goods)


def asking_terms(appraiser: Appraiser, terms: Terms, player: str, author: str) -> Terms:
    """The same bargain at the player's own price, which the author may be unable to pay.

    It asks no more than it has just offered to take, nor more than the author has, if that is enough.
    """
    if not (goods := goods_in(terms)):
        return ()
    priced = appraiser.priced(goods, player, author, _MARGIN)
    affordable, last = within_means(appraiser.state, priced), priced[-1]
    if (isinstance(last, Pay) and last.payer == player) or appraiser.worth(player, affordable) > 0:
        priced = affordable
    offered = own_offer(appraiser, player, goods)
    return (
        offered if offered and appraiser.worth(player, offered) <= appraiser.worth(player, priced) else priced
    )


def counter_terms(appraiser: Appraiser, terms: Terms, player: str, author: str) -> Terms:
    """Its own price, or the offer without a bad clause: whichever should suit the author best. Or nothing."""
    state, goods = appraiser.state, goods_in(terms)
    if set(players_bound(state, terms)) - {player, author}:
        return ()
    shorter = [tuple(each for each in terms if each != bad) for bad in goods] if len(goods) > 1 else []
    fitting = [
        each
        for each in (asking_terms(appraiser, terms, player, author), *shorter)
        if each
        and not offer_refusal(state, each, OFFER)
        and author in players_bound(state, each)
        and not was_refused(state, player, each, at_any_price=False)
        and appraiser.worth(player, each) > 0
        and appraiser.worth(author, goods_in(each)) > min(0.0, appraiser.worth(author, goods)) - _MARGIN
    ]
    return max(fitting, key=lambda each: appraiser.worth(author, each), default=())
