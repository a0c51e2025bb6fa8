"""Giving way: a power that withdraws from a disputed area ends the casus belli, and needs nobody's leave."""

from collections.abc import Collection

from hotw_qt.games.pax.engine import markers
from hotw_qt.games.pax.engine.administration import economic_value
from hotw_qt.games.pax.engine.clause_samples import settlements
from hotw_qt.games.pax.engine.moves import Clause, Withdraw
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INTEREST


def richest(state: State, areas: set[str], count: int | None = None) -> list[str]:
    return sorted(areas - {""}, key=lambda area: (-economic_value(state, area), area))[:count]


def ways_to_settle(state: State, area: str, *, with_cessions: bool = False) -> list[Clause]:
    """Whoever withdraws keeps an interest, if it has a counter for one. Not all need be legal."""
    return [
        way
        for way in settlements(state, area, with_cessions=with_cessions)
        if not isinstance(way, Withdraw)
        or way.keep_interest != bool(markers.counter_refusal(state, way.power, INTEREST, area))
    ]


def retreat(state: State, player: str, holders: Collection[str]) -> tuple[Clause, ...]:
    """The withdrawals that end every casus belli of these players against the player, if any would."""
    areas = {
        claim.area
        for claim in state.casus_belli
        if claim.against == player and state.commander(claim.holder) in holders
    }
    held = {power: areas & markers.controlled(state, power) for power in state.powers_of(player)}
    if areas.difference(*held.values()):
        return ()
    return tuple(
        Withdraw(power, area, keep_interest=given_up < markers.spare_markers(state, power, INTEREST))
        for power in held
        for given_up, area in enumerate(richest(state, held[power]))
    )
