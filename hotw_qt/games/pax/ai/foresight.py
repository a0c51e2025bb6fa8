"""Which markers may be placed and what they lead to: the engine is asked on an empty board, once a case."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from hotw_qt.games.pax.engine import adjustment, disputes, treaties
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.markers import holdings, left_beside, placement_refusal
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State, until_markers_change
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS, INTEREST

Control = tuple[frozenset[tuple[str, Marker]], ...]  # by power: its control markers, with their areas


class Sequel(NamedTuple):
    tension: int  # if every quarrel is settled by default
    claims: frozenset[tuple[str, str]]  # the holder and the target of each casus belli


@lru_cache(maxsize=1 << 14)
def _played_out(rules: Rules, players: tuple[str, ...], area: str, here: tuple[Marker, ...]) -> Sequel:
    board = State(rules, players, order=players, markers={area: here})
    if any(marker.pending for marker in here):
        adjustment.establish(board, area, UNRECORDED)
    claims = frozenset((claim.holder, claim.against) for claim in board.casus_belli)
    board.casus_belli = ()
    disputes.settle(board, area, UNRECORDED)
    return Sequel(board.tension, claims)


def pending_in(state: State, area: str) -> Sequel:
    return _played_out(state.rules, state.players, area, state.markers[area])


def pending_sequel(state: State) -> Sequel:
    """Of every marker that is pending."""
    sequels = [
        pending_in(state, area)
        for area in {area for area, here in state.markers.items() for marker in here if marker.pending}
    ]
    return Sequel(
        sum(each.tension for each in sequels), frozenset().union(*(each.claims for each in sequels))
    )


def sequel(state: State, power: str, kind: str, area: str) -> Sequel:
    """What one more marker adds. It is a quick form of the engine's `aftermath`."""
    here = state.markers.get(area, ())
    placed = (state.marker(power, area) or Marker(power))._replace(pending=kind)
    joined = tuple(sorted([placed, *(marker for marker in here if marker.power != power)]))
    before, after = (_played_out(state.rules, state.players, area, each) for each in (here, joined))
    party, broken = state.party(power), treaties.broken_by_placing(state, power, kind, area)
    return Sequel(
        after.tension - before.tension + state.rules.tension["breach"] * bool(broken),
        after.claims - before.claims | {(treaty.partner(party), party) for treaty in broken},
    )


@until_markers_change
def _control_of(state: State, power: str) -> frozenset[tuple[str, Marker]]:
    held = holdings(state, power).items()
    return frozenset(
        (area, Marker(power, each.kind)) for area, each in held if each.kind in state.rules.control
    )


def control_on(state: State) -> Control:
    """Established and pending alike, in a form that can key a cache."""
    return tuple(_control_of(state, power) for power in state.rules.powers)


def board_of(rules: Rules, players: tuple[str, ...], control: Control) -> State:
    """A board that holds nothing else."""
    board = State(rules, players)
    for held in control:
        for area, marker in held:
            board.markers[area] = (*board.markers.get(area, ()), marker)
    return board


@lru_cache(maxsize=1 << 12)
def _spares_an_interest(rules: Rules, here: tuple[Marker, ...]) -> bool:
    return all(left_beside(rules, INTEREST, each.kind) for each in here if each.kind in rules.control)


def takes_an_interest(state: State, area: str) -> bool:
    return _spares_an_interest(state.rules, state.markers.get(area, ()))


@lru_cache(maxsize=1 << 14)
def kinds_allowed(
    rules: Rules, players: tuple[str, ...], power: str, area: str, here: tuple[Marker, ...], is_open: bool
) -> tuple[str, ...]:
    """The markers that a power with counters to spare may place. Unrest stands for any opening."""
    board = State(rules, players, markers={area: here}, unrest=(area,) if is_open else ())
    return tuple(kind for kind in BASIC_MARKERS if not placement_refusal(board, power, kind, area))


def is_fleet_due(state: State, power: str) -> bool:
    """Whether the power receives a merchant fleet next turn."""
    return any(
        (turn.year, power) in state.rules.arrivals for turn in state.rules.turns[state.turn : state.turn + 1]
    )


def soon_linked(state: State, power: str) -> Collection[str]:
    """The spaces that have a link, or that a new merchant fleet could give one by next turn."""
    links, rules = linked(state, power), state.rules
    if all(fleet.zone for fleet in state.merchants.get(power, ())) and not is_fleet_due(state, power):
        return links.keys()
    return {*links, *(beside for zone in rules.oceans if zone in links for beside in rules.neighbours[zone])}


def once_established(state: State) -> State:
    """The position with every pending marker in place, and no quarrel yet settled."""
    trial = state.copy()
    for area, here in state.markers.items():
        for marker in here:
            if marker.pending:
                trial.set_marker(area, Marker(marker.power, marker.pending))
    return trial
