"""What stands between a player and an award that it has not met, in words. There is one for each test."""

import heapq
from collections.abc import Callable, Sequence

from hotw_qt.games.pax.engine.awards import areas_held, large_fleets, possessions_in
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import OTTOMAN, Award, listing
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.wording import names, sentence_case
from rules_db.wording import counted

_MOST_NAMED = 4


def _some(things: Sequence[str]) -> str:
    rest = len(things) - _MOST_NAMED
    return listing([*things[:_MOST_NAMED], f"{rest} more"] if rest > 1 else things)


def _control_of(state: State, areas: Sequence[str]) -> str:
    return f"needs control of {_some([state.rules.name(area) for area in areas])}"


def _in_the_way(state: State, award: Award, but: str = "") -> str:
    name = state.rules.name
    found = [
        f"{name(power)} in {name(area)}"
        for area in award.areas
        for power in controllers(state, area)
        if state.party(power) != but
    ]
    return f"barred by {_some(found)}" if found else ""


def _more(count: int, noun: str) -> str:
    return f"needs {counted(count, f'more {noun}')}" if count > 0 else ""


def _chain(state: State, player: str, award: Award) -> list[str]:
    """The chain that lacks the fewest areas."""
    held, seen = areas_held(state, player), set()
    frontier: list[tuple[int, tuple[str, ...], str]] = [(0, (), area) for area in sorted(award.starts)]
    finished = []
    while frontier:
        _, lacking, area = heapq.heappop(frontier)
        if area in seen or area not in award.areas:
            continue
        seen.add(area)
        lacking += () if area in held else (area,)
        finished += [lacking] * (area in award.finishes)
        for beside in state.rules.borders[area]:
            heapq.heappush(frontier, (len(lacking), lacking, beside))
    return [_control_of(state, min(finished, key=len)) if finished else "no such chain can be made"]


def _sole_control(state: State, player: str, award: Award) -> list[str]:
    held = len(areas_held(state, player).intersection(award.areas))
    return [_more(award.amount - held, "area"), _in_the_way(state, award, player)]


def _sole_possession(state: State, player: str, award: Award) -> list[str]:
    held = possessions_in(state, player, award)
    return [_more(award.amount - held, "possession"), _in_the_way(state, award, player)]


def _few_possessions(state: State, player: str, award: Award) -> list[str]:
    return [f"holds {counted(possessions_in(state, player, award), 'possession')} there"]


def _all_ottoman(state: State, player: str, award: Award) -> list[str]:
    held = areas_held(state, player)
    lacking = [area for area in state.rules.areas_of_type.get(OTTOMAN, ()) if area not in held]
    return [_control_of(state, lacking) if lacking else "there are no such areas"]


def _alliance_web(state: State, player: str, award: Award) -> list[str]:
    kept = defensive_partners(state, player, signed_before=state.turn)
    new = [partner for partner in defensive_partners(state, player) if partner not in kept]
    return [
        _more((len(state.players) - 1) // 2 + 1 - len(kept), "partner"),
        f"{names(state.rules, new)} will count from next turn" if new else "",
    ]


def _rival_isolated(state: State, player: str, award: Award) -> list[str]:
    partners = defensive_partners(state, state.party(award.rival))
    return [f"barred by the treaty of {state.rules.name(award.rival)} with {names(state.rules, partners)}"]


def _rival_without_large_fleet(state: State, player: str, award: Award) -> list[str]:
    count = large_fleets(state, state.party(award.rival))
    return [f"barred while {state.rules.name(award.rival)} has {counted(count, 'such fleet')}"]


GAPS: dict[str, Callable[[State, str, Award], list[str]]] = {
    "chain": _chain,
    "sole-control": _sole_control,
    "sole-possession": _sole_possession,
    "no-control": lambda state, _, award: [_in_the_way(state, award)],
    "few-possessions": _few_possessions,
    "all-ottoman": _all_ottoman,
    "alliance-web": _alliance_web,
    "rival-isolated": _rival_isolated,
    "rival-without-large-fleet": _rival_without_large_fleet,
}


def award_gap(state: State, player: str, award: Award) -> str:
    return sentence_case("; ".join(filter(None, GAPS[award.test](state, player, award))))
