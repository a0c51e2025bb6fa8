"""What may fill each blank of a clause, the likeliest first. No Qt."""

from collections.abc import Callable, Iterable
from typing import Any

from hotw_qt.games.pax.engine import clause_samples, congress, markers, wording
from hotw_qt.games.pax.engine.administration import economic_value
from hotw_qt.games.pax.engine.disputes import disputed_areas
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.moves import Cancel, Clause, Codominion, Drop
from hotw_qt.games.pax.engine.records import LEAVING, OFFER, PEACE_TERMS, RESOLUTION
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import DEFENSIVE, INFLUENCE, OFFENSIVE, PROMISES, VOTE
from hotw_qt.games.pax.ui.phrases import counted

Values = dict[str, Any]
Choices = dict[Any, str] | range  # each value with its label, or a number of pounds


def purpose_of(state: State) -> str:
    """Of what is being drafted. An answer may be a counter-offer."""
    kind = state.agenda[-1].kind
    return OFFER if kind == "answer" else kind


def _named(state: State, things: Iterable[str]) -> dict[Any, str]:
    return {thing: state.rules.name(thing) for thing in things}


def _nearest_first(state: State, parties: Iterable[str]) -> list[str]:
    """The author, then whoever it answers or quarrels with. Peace terms may name only those at war."""
    author = state.agenda[-1].player
    if state.agenda[-1].kind in (LEAVING, PEACE_TERMS):
        parties = [each for each in parties if state.party(each) in state.wars[0].parties]
    rivals = {
        party
        for claim in state.casus_belli
        for party in (claim.holder, claim.against)
        if author in (claim.holder, claim.against)
    }
    if state.proposal:
        rivals = {state.proposal.author}
    return sorted(parties, key=lambda each: (state.party(each) != author, state.party(each) not in rivals))


def _own_quarrels(state: State) -> set[str]:
    """The areas over which the author quarrels."""
    author = state.agenda[-1].player
    return {
        claim.area
        for claim in state.casus_belli
        if claim.area and author in map(state.commander, (claim.holder, claim.against))
    }


def players(but: str = "") -> Callable[[State, Values], Choices]:
    return lambda state, values: _named(
        state, (each for each in _nearest_first(state, state.players) if each != values.get(but))
    )


def _bargainers(state: State) -> list[str]:
    step, powers = state.agenda[-1], state.rules.powers
    if step.kind == RESOLUTION:
        return _nearest_first(
            state, (each for each in powers if state.party(each) in congress.case_parties(state, step))
        )
    return _nearest_first(state, filter(state.commander, powers))


def negotiable(state: State, power: str) -> dict[Any, str]:
    """The power's markers that could be given up, those in the author's quarrels first, then in others'."""
    step, rules, disputed = state.agenda[-1], state.rules, disputed_areas(state)
    held, own = markers.holdings(state, power), _own_quarrels(state)
    if step.kind == RESOLUTION:
        areas = [area for area in held if area == step.place]
    elif purpose_of(state) == OFFER:
        areas = [area for area in held if area in disputed or held[area].kind == INFLUENCE]
    else:
        areas = list(held)
    return {
        area: f"{rules.name(area)} ({held[area].kind}, value {economic_value(state, area)})"
        for area in sorted(areas, key=lambda area: (area not in own, area not in disputed))
    }


def holders(state: State, _: Values) -> Choices:
    """The other side gives way first: above all, a rival in one of the author's quarrels."""
    author, own = state.agenda[-1].player, _own_quarrels(state)
    stakes = {power: areas for power in _bargainers(state) if (areas := negotiable(state, power))}
    return _named(
        state,
        sorted(stakes, key=lambda each: (own.isdisjoint(stakes[each]), state.commander(each) == author)),
    )


def receivers(state: State, values: Values) -> Choices:
    return _named(
        state, (each for each in _bargainers(state) if state.party(each) != state.party(values["giver"]))
    )


def subjects(state: State, values: Values) -> Choices:
    if values["kind"] == OFFENSIVE:
        signatories = (values["first"], values["second"])
        return _named(state, (each for each in (*state.players, *state.minors) if each not in signatories))
    cases = disputed_areas(state) if values["kind"] == VOTE else []
    areas = sorted(state.rules.colonies, key=lambda area: (area not in cases, state.rules.name(area)))
    return _named(state, areas if values["kind"] in PROMISES else ())


def lengths(state: State, values: Values) -> Choices:
    constants = state.rules.constants
    shortest = constants.shortest_defensive_treaty if values["kind"] == DEFENSIVE else 1
    return {turns: counted(turns, "turn") for turns in range(constants.longest_treaty, shortest - 1, -1)}


def drops(state: State) -> list[Clause]:
    parties = _nearest_first(state, {claim.holder: None for claim in state.casus_belli})
    claims = (claim for holder in parties for claim in state.casus_belli if claim.holder == holder)
    faced_first = sorted(claims, key=lambda claim: claim.against != state.agenda[-1].player)
    return [Drop(claim.holder, claim.against, claim.area) for claim in faced_first]


def codominions(state: State) -> list[Clause]:
    step = state.agenda[-1]
    areas = [step.place] if step.kind == RESOLUTION else disputed_areas(state)
    shares = (
        each
        for area in areas
        for each in clause_samples.settlements(state, area)
        if isinstance(each, Codominion)
    )
    own_first = sorted(shares, key=lambda each: step.player not in map(state.commander, each.powers))
    return list(own_first)


def shareable(state: State, _: Values) -> dict[Any, str]:
    """The undisputed colonies that players may share: first the richest that the author could join."""
    rules, author, disputed = state.rules, state.agenda[-1].player, disputed_areas(state)
    rulers = {area: markers.controllers(state, area) for area in sorted(state.markers, key=rules.name)}
    areas = [
        area
        for area, powers in rulers.items()
        if state.has_revised_codominions and powers and area not in disputed
        if all(
            each in state.seat_of and markers.kind_held(state, each, area) not in rules.self_governing
            for each in powers
        )
    ]
    own = {area for area in areas if author in map(state.party, rulers[area])}
    values = {area: economic_value(state, area) for area in areas}
    areas.sort(key=lambda area: (not has_link(state, author, area), area in own, -values[area]))
    return {
        area: f"{rules.name(area)} ({wording.names(rules, rulers[area])}, value {values[area]})"
        for area in areas
    }


def newcomers(state: State, values: Values) -> Choices:
    rulers = markers.controllers(state, values["area"])
    others = [
        each
        for each in _nearest_first(state, state.seat_of)
        if state.party(each) not in map(state.party, rulers)
    ]
    others.sort(key=lambda each: not has_link(state, each, values["area"]))
    return {(*rulers, each): state.rules.name(each) for each in others}


def cancellations(state: State) -> list[Clause]:
    author = state.agenda[-1].player
    own_first = sorted(state.treaties, key=lambda treaty: not treaty.partner(author))
    return [Cancel(*treaty[:4]) for treaty in own_first]
