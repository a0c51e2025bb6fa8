"""P10.3–P10.5: what treaties oblige and forbid, and what breaking one brings."""

from collections.abc import Sequence

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.disputes import grant
from hotw_qt.games.pax.engine.indexes import add_tension
from hotw_qt.games.pax.engine.moves import Cancel, Sign
from hotw_qt.games.pax.engine.records import Grievance, Treaty
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import DEFENSIVE, INTEREST, KEEP_OUT, PROMISES, VOTE
from hotw_qt.games.pax.engine.vocabulary import TreatyEnding


def _identity(clause: Sign | Cancel) -> tuple[str, str, str, str]:
    """Only in a promise does it matter who is named first."""
    first, second = clause.first, clause.second
    if clause.kind not in PROMISES and second < first:
        first, second = second, first
    return first, second, clause.kind, clause.subject


def find(state: State, clause: Sign | Cancel) -> Treaty | None:
    return next((treaty for treaty in state.treaties if treaty[:4] == _identity(clause)), None)


def between(state: State, player: str, other: str) -> list[Treaty]:
    return [treaty for treaty in state.treaties if other and treaty.partner(player) == other]


def defensive_partners(state: State, player: str, signed_before: int | None = None) -> list[str]:
    return [
        treaty.partner(player)
        for treaty in state.treaties
        if treaty.kind == DEFENSIVE
        and treaty.partner(player)
        and (signed_before is None or treaty.since < signed_before)
    ]


def sign(state: State, clause: Sign, context: Context) -> None:
    old = find(state, clause)
    treaty = Treaty(*_identity(clause), old.since if old else state.turn, state.turn + clause.turns - 1)
    state.treaties = tuple(sorted([treaty, *(other for other in state.treaties if other != old)]))
    context.tell(notes.TreatySigned(*treaty))


def end(state: State, treaty: Treaty, reason: TreatyEnding, context: Context) -> None:
    state.treaties = tuple(other for other in state.treaties if other != treaty)
    context.tell(notes.TreatyEnded(reason, *treaty))


def breach(state: State, broken: Sequence[Treaty], breaker: str, context: Context) -> None:
    """P10.5: one act adds tension once, however many treaties it breaks."""
    for treaty in broken:
        end(state, treaty, "broken", context)
        victim = treaty.partner(breaker)
        grant(state, victim, breaker, "breach", context)
        state.grievances[victim] = (*state.grievances.get(victim, ()), Grievance(breaker, state.turn))
        state.breaches[breaker] = (*state.breaches.get(breaker, ()), state.turn)
    if broken:
        add_tension(state, "breach", breaker, context)


def broken_by_voting_against(state: State, voter: str, author: str, area: str) -> list[Treaty]:
    """P10.4"""
    return [treaty for treaty in state.treaties if treaty[:4] == (voter, author, VOTE, area)]


def broken_by_placing(state: State, power: str, kind: str, area: str) -> list[Treaty]:
    """P10.4"""
    return [
        treaty
        for treaty in state.treaties
        if (treaty.kind, treaty.first, treaty.subject) == (KEEP_OUT, state.party(power), area)
        and kind != INTEREST
    ]
