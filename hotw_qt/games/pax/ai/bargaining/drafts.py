"""Bargains worth weighing, without their prices."""

from collections.abc import Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.bargaining import spheres
from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser, Terms
from hotw_qt.games.pax.ai.bargaining.retreats import richest, ways_to_settle
from hotw_qt.games.pax.engine import congress, markers, treaties
from hotw_qt.games.pax.engine.clauses import area_of
from hotw_qt.games.pax.engine.disputes import claims_held, is_disputed
from hotw_qt.games.pax.engine.links import has_link, linked
from hotw_qt.games.pax.engine.moves import Codominion, Drop, Sign
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import DEFENSIVE, INFLUENCE, KEEP_OUT, OFFENSIVE, PEACE, VOTE, Phase
from hotw_qt.games.pax.engine.victory import treaty_points

_MOST_QUARRELS = 2  # the richest areas
_MOST_SPHERES = 3
_WORTH_A_PROMISE = 1.2  # points
_WORTH_A_WORD = 0.02  # points: a person may set more store by a promise than a computer does
_MOST_SHARES = 2
_NEAR_THE_END = 0.1  # a chance that the game ends while a new treaty lasts
_PURSE = 5  # pounds: nothing is offered for sale to a player with less


def drafts(appraiser: Appraiser, others: list[str]) -> Iterator[Terms]:
    """Between the appraiser's player and these others. Not all need be legal."""
    state, player = appraiser.state, appraiser.judge.own.player
    if state.phase <= Phase.MOVEMENT:  # the early round is for spheres
        yield from _spheres(appraiser, player, others)
        return
    yield from _alliances(appraiser, player, others)
    yield from _settlements(state, player)
    yield from _votes_wanted(appraiser, player, others)
    if state.agenda[-1].number < state.rules.constants.offers_per_round:  # the rest are weighed once a turn
        return
    yield from _truces(state, player, others)
    yield from _coalitions(appraiser, player, others)
    if (state.turn + state.players.index(player)) % 2:  # and these by turns, for speed and for variety
        yield from _spheres(appraiser, player, others)
    else:
        yield from _votes_for_sale(state, player, others)
        yield from _shares(appraiser, player, others)


def ways_out(appraiser: Appraiser, other: str) -> Iterator[Terms]:
    """Of the quarrels between the appraiser's player and the other. Not all need be legal."""
    state, player = appraiser.state, appraiser.judge.own.player
    between = (
        claim
        for claim in state.casus_belli
        if {state.commander(claim.holder), state.commander(claim.against)} == {player, other}
    )
    for area in richest(state, {claim.area for claim in between}, _MOST_QUARRELS):
        yield from ((way,) for way in ways_to_settle(state, area))
    yield from _truces(state, player, [other])
    yield from _truces(state, other, [player])


def dealings(appraiser: Appraiser, other: str) -> Iterator[Terms]:
    """Whatever else the two might trade, in either direction. Not all need be legal."""
    state, player = appraiser.state, appraiser.judge.own.player
    pairs = ((player, other), (other, player))
    given = _best_promise(appraiser, player, other, _spheres_of(state, other), _WORTH_A_WORD)
    elsewhere = [area for area in _spheres_of(state, player) if not given or area != given.subject]
    promises = [given, _best_promise(appraiser, other, player, elsewhere, _WORTH_A_WORD)]
    shares = [_best_share(appraiser, buyer, [seller]) for buyer, seller in pairs]
    for ours, theirs in (promises, shares):
        yield from ((each,) for each in (ours, theirs) if each)
        if ours and theirs:
            yield ours, theirs
    if not treaties.find(state, pact := Sign(player, other, DEFENSIVE, _term(state))):
        yield (pact,)
    yield from _votes_for_sale(state, player, [other])


def _term(state: State) -> int:
    """As long as a treaty can be, and no longer than the game."""
    constants = state.rules.constants
    turns_left = len(state.rules.turns) - state.turn + 1
    return min(constants.longest_treaty, max(constants.shortest_defensive_treaty, turns_left))


def _alliances(appraiser: Appraiser, player: str, others: list[str]) -> Iterator[Terms]:
    """Those that score, a first ally, and any at all as the end draws near."""
    state, endings = appraiser.state, appraiser.judge.rivalry.endings
    is_late = add_up(endings.get(state.turn + turns, 0.0) for turns in range(_term(state))) > _NEAR_THE_END
    for other in others:
        scores = treaty_points(state, player, other) or treaty_points(state, other, player)
        if not (scores or is_late or not treaties.defensive_partners(state, player)):
            continue
        pact = Sign(player, other, DEFENSIVE, _term(state))
        current = treaties.find(state, pact)
        if current is None or current.last_turn == state.turn < len(state.rules.turns):
            yield (pact,)


def _own_disputes(state: State, player: str) -> list[str]:
    areas = {
        claim.area
        for claim in state.casus_belli
        if player in (state.commander(claim.holder), state.commander(claim.against))
    }
    return richest(state, areas, _MOST_QUARRELS)


def _settlements(state: State, player: str) -> Iterator[Terms]:
    for area in _own_disputes(state, player):
        yield from ((way,) for way in ways_to_settle(state, area))


def _truces(state: State, player: str, others: list[str]) -> Iterator[Terms]:
    """With each that holds a casus belli against it: every quarrel between them dropped, or a peace."""
    for other in others:
        if theirs := [claim for claim in claims_held(state, other) if claim.against == player]:
            ours = [claim for claim in claims_held(state, player) if claim.against == other]
            yield tuple(dict.fromkeys(Drop(each.holder, each.against, each.area) for each in theirs + ours))
            if not treaties.between(state, player, other):
                yield (Sign(player, other, PEACE, 1),)


def _coalitions(appraiser: Appraiser, player: str, others: list[str]) -> Iterator[Terms]:
    """Against the favourite, with the strongest navy that is not bound to it."""
    state, judge = appraiser.state, appraiser.judge
    target = judge.rivalry.favourite
    if any(claim.against == target for claim in claims_held(state, player)):
        free = [each for each in others if each != target and not treaties.between(state, each, target)]
        if free and not treaties.between(state, player, target):
            partner = max(free, key=lambda each: judge.own.strength([each], fleets=True))
            yield (Sign(player, partner, OFFENSIVE, 1, target),)


def _votes_wanted(appraiser: Appraiser, player: str, others: list[str]) -> Iterator[Terms]:
    """Those that its best resolution lacks."""
    state, lobby = appraiser.state, appraiser.lobby
    for area in _own_disputes(state, player)[:1] if claims_held(state, player) else ():
        _, motion = lobby.best_hope(player, area, state)
        if motion and motion.votes_lacking(ayes := motion.ayes(player, state)):
            doubters = [voter for voter in motion.voters if voter in others and voter not in ayes]
            doubters.sort(key=lambda voter: -motion.merits(voter).total)
            yield from ((Sign(voter, player, VOTE, 1, area),) for voter in doubters[:2])


def _votes_for_sale(state: State, player: str, others: list[str]) -> Iterator[Terms]:
    foreign = {claim.area for claim in state.casus_belli if claim.holder in others}
    for area in richest(state, foreign - {*_own_disputes(state, player)}, 1):
        case = Step("case", place=area)
        for buyer in congress.case_players(state, case) if player in congress.voters(state, case) else ():
            if buyer in others and state.treasury[buyer] >= _PURSE and claims_held(state, buyer):
                yield (Sign(player, buyer, VOTE, 1, area),)


def _best_promise(
    appraiser: Appraiser, giver: str, holder: str, areas: list[str], least: float = _WORTH_A_PROMISE
) -> Sign | None:
    """The one that spares the holder most, beside what it costs the giver."""
    state, outlook = appraiser.state, appraiser.judge.own
    goes, best, most = spheres.goes_until(state, state.turn + _term(state) - 1), None, 0.0
    for area in areas:
        promise = Sign(giver, holder, KEEP_OUT, _term(state), area)
        is_claimed = any(each[1:4] == (giver, KEEP_OUT, area) for each in state.treaties)
        if not (is_claimed or treaties.find(state, promise)):
            spared = spheres.spared(outlook, giver, holder, area, goes)
            if spared > least and (merit := spared - spheres.forgone(outlook, giver, area, goes) / 2) > most:
                best, most = promise, merit
    return best


def _spheres_of(state: State, party: str) -> list[str]:
    """The richest free areas within its reach: those open to control, and those under its influence."""
    free = {
        area
        for area in linked(state, party)
        if area in state.rules.colonies and not markers.controllers(state, area)
    }
    held = {area for area in free if markers.kind_held(state, party, area) == INFLUENCE}
    prizes = {area for area in free if markers.is_open_to_control(state, party, area)}
    return list(dict.fromkeys(richest(state, prizes, _MOST_SPHERES) + richest(state, held, _MOST_SPHERES)))


def sweeteners(appraiser: Appraiser, goods: Terms, player: str, other: str) -> Iterator[Sign]:
    """In place of money: a promise to keep out, a treaty that scores, or a vote for a vote."""
    state = appraiser.state
    at_issue = {each.subject if isinstance(each, Sign) else area_of(each) for each in goods}
    areas = [area for area in _spheres_of(state, other) if area not in at_issue]
    if promise := _best_promise(appraiser, player, other, areas):
        yield promise
    pact = Sign(player, other, DEFENSIVE, _term(state))
    if treaty_points(state, other, player) and pact not in goods and not treaties.find(state, pact):
        yield pact
    if not any(isinstance(clause, Sign) and clause.kind == VOTE for clause in goods):
        return
    theirs = {claim.area for claim in claims_held(state, other)} - {*_own_disputes(state, player)}
    for area in richest(state, theirs, 1):
        if player in congress.voters(state, Step("case", place=area)):
            yield Sign(player, other, VOTE, 1, area)


def _spheres(appraiser: Appraiser, player: str, others: list[str]) -> Iterator[Terms]:
    state = appraiser.state
    own = _spheres_of(state, player)
    for other in others if own else ():
        if theirs := _best_promise(appraiser, other, player, own):
            yield (theirs,)


def _best_share(appraiser: Appraiser, buyer: str, sellers: list[str]) -> Codominion | None:
    """In the richest of their colonies within its reach."""
    state = appraiser.state
    if (
        not state.has_revised_codominions
        or appraiser.shares_held(buyer, appraiser.judge.present) >= _MOST_SHARES
    ):
        return None
    rulers = {
        area: seller
        for seller in sellers
        for area in markers.controlled(state, seller)
        if markers.kind_held(state, seller, area) not in state.rules.self_governing
        and len(markers.controllers(state, area)) == 1
        and has_link(state, buyer, area)
        and not is_disputed(state, area)
    }
    return next((Codominion(area, (rulers[area], buyer)) for area in richest(state, set(rulers), 1)), None)


def _shares(appraiser: Appraiser, player: str, others: list[str]) -> Iterator[Terms]:
    """With the least dangerous rival: a share in a colony bought, sold or exchanged."""
    other = min(others, key=appraiser.judge.rivalry.forecasts.__getitem__)
    bought, sold = _best_share(appraiser, player, [other]), _best_share(appraiser, other, [player])
    yield from ((share,) for share in (bought, sold) if share)
    if bought and sold:
        yield bought, sold
