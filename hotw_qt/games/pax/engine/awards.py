"""The conditions of victory_points. Each row of award_tests names one of these tests."""

from collections.abc import Callable

from hotw_qt.games.pax.engine.markers import as_listed, controlled, controllers, holdings
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import OTTOMAN, POSSESSION, Award
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.units import unit_counts

# Scored when they are done, by indexes.score_deed.
DEEDS = ("first-canal", "abandoned-minor", "ignored-pressure")
ALLIANCE_WEB = "alliance-web"


def areas_held(state: State, player: str) -> set[str]:
    """P1.3: a player's two powers count as one."""
    return {area for power in state.powers_of(player) for area in controlled(state, power)}


def possessions_in(state: State, player: str, award: Award) -> int:
    return sum(
        as_listed(state.rules, marker.established) == POSSESSION and area in award.areas
        for power in state.powers_of(player)
        for area, marker in holdings(state, power).items()
    )


def _has_no_rival(state: State, player: str, award: Award) -> bool:
    return all(state.party(power) == player for area in award.areas for power in controllers(state, area))


def _chain(state: State, player: str, award: Award) -> bool:
    held = areas_held(state, player).intersection(award.areas)
    chain = list(held & award.starts)
    for area in chain:
        chain += [beside for beside in state.rules.borders[area] if beside in held and beside not in chain]
    return not award.finishes.isdisjoint(chain)


def _sole_control(state: State, player: str, award: Award) -> bool:
    return len(areas_held(state, player).intersection(award.areas)) >= award.amount and _has_no_rival(
        state, player, award
    )


def _sole_possession(state: State, player: str, award: Award) -> bool:
    return possessions_in(state, player, award) >= award.amount and _has_no_rival(state, player, award)


def _no_control(state: State, player: str, award: Award) -> bool:
    return not any(controllers(state, area) for area in award.areas)


def _few_possessions(state: State, player: str, award: Award) -> bool:
    return possessions_in(state, player, award) < award.amount


def _all_ottoman(state: State, player: str, award: Award) -> bool:
    areas = state.rules.areas_of_type.get(OTTOMAN, ())
    return bool(areas) and areas_held(state, player).issuperset(areas)


def partners_needed(state: State) -> int:
    """For the award for alliances: more than half of the other players."""
    return (len(state.players) - 1) // 2 + 1


def alliance_award(state: State, player: str) -> int:
    """What the player scores at the end for having that many."""
    return sum(
        award.vp
        for award in state.rules.awards.values()
        if (award.test, award.timing) == (ALLIANCE_WEB, "end")
        and state.party(award.power or player) == player
    )


def _alliance_web(state: State, player: str, award: Award) -> bool:
    return len(defensive_partners(state, player, signed_before=state.turn)) >= partners_needed(state)


def _rival_isolated(state: State, player: str, award: Award) -> bool:
    return not defensive_partners(state, state.party(award.rival))


def large_fleets(state: State, party: str) -> int:
    rules = state.rules
    large = [
        fleet for fleet in rules.fleet_types if rules.strength[fleet] >= rules.constants.large_fleet_strength
    ]
    return sum(unit_counts(state, power)[fleet] for power in state.powers_of(party) for fleet in large)


def _rival_without_large_fleet(state: State, player: str, award: Award) -> bool:
    return not large_fleets(state, state.party(award.rival))


TESTS: dict[str, Callable[[State, str, Award], bool]] = {
    "chain": _chain,
    "sole-control": _sole_control,
    "sole-possession": _sole_possession,
    "no-control": _no_control,
    "few-possessions": _few_possessions,
    "all-ottoman": _all_ottoman,
    ALLIANCE_WEB: _alliance_web,
    "rival-isolated": _rival_isolated,
    "rival-without-large-fleet": _rival_without_large_fleet,
}


def awards_met(state: State, player: str, timing: str) -> list[Award]:
    """The awards of one timing ("each-turn" or "end") that the player would score as things stand."""
    return [
        award
        for award in state.rules.awards.values()
        if award.timing == timing
        and (not award.power or state.party(award.power) == player)
        and TESTS[award.test](state, player, award)
    ]
