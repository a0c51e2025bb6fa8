"""A game between two moves. Collections hold immutable values, so a shallow copy is a whole copy."""

import copy
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from hotw_qt.games.pax.engine.options import REVISED_CODOMINIONS
from hotw_qt.games.pax.engine.records import (
    CasusBelli,
    Duty,
    Grievance,
    Ledger,
    Marker,
    Merchant,
    Proposal,
    Rebuff,
    Rising,
    Step,
    Treaty,
    Unit,
    War,
)
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.terms import Phase

P = ParamSpec("P")
T = TypeVar("T")
Piece = TypeVar("Piece", Marker, Unit, Merchant)
Memo = dict[str, dict[Hashable, object]]


@dataclass
class State:
    """A *power* owns pieces. A *player* is named by its seat's power, and may run a second one.

    A *party* is a player or a minor: whoever holds a casus belli or fights a war.
    Dictionaries are in no particular order; the rules always go through them sorted.
    """

    rules: Rules = field(compare=False, repr=False)
    players: tuple[str, ...]  # by seat
    options: frozenset[str] = frozenset()
    turn: int = 1
    phase: Phase = Phase.EVENTS
    order: tuple[str, ...] = ()  # the acting order
    agenda: list[Step] = field(default_factory=list)  # the last is next; empty when the game is over
    moves_made: int = 0
    anyone_acted: bool = False  # in this round of goes, offers or declarations

    markers: dict[str, tuple[Marker, ...]] = field(default_factory=dict)  # by area
    units: dict[str, tuple[Unit, ...]] = field(default_factory=dict)  # by place
    merchants: dict[str, tuple[Merchant, ...]] = field(default_factory=dict)  # by power
    canals: dict[str, str] = field(default_factory=dict)  # site: builder

    treasury: dict[str, int] = field(default_factory=dict)  # by player
    points: dict[tuple[str, str], int] = field(default_factory=dict)  # by player and source
    ledgers: dict[str, Ledger] = field(default_factory=dict)  # by power, from the last administration
    tension: int = 0
    tension_causes: dict[str, int] = field(default_factory=dict)
    provoked: dict[str, int] = field(default_factory=dict)  # by player: the tension blamed on it this turn
    provoked_before: dict[str, int] = field(default_factory=dict)  # and in the turn before
    resentment: int = 0
    resentment_causes: dict[str, int] = field(default_factory=dict)  # since the last rebellion
    great_war: str | None = None  # once it has erupted: the player blamed, or "" for nobody

    events: tuple[str, ...] = ()  # this turn's
    effects: dict[str, int] = field(default_factory=dict)  # event in force: how much of its amount is left
    unrest: tuple[str, ...] = ()
    pacified: tuple[str, ...] = ()

    casus_belli: tuple[CasusBelli, ...] = ()
    casus_belli_count: int = 0
    supporters: dict[str, str] = field(default_factory=dict)  # minor: player
    treaties: tuple[Treaty, ...] = ()
    breaches: dict[str, tuple[int, ...]] = field(default_factory=dict)  # by player: each broken treaty's turn
    grievances: dict[str, tuple[Grievance, ...]] = field(default_factory=dict)  # by victim
    rebuffs: dict[str, tuple[Rebuff, ...]] = field(default_factory=dict)  # by author
    approaches: dict[str, int] = field(default_factory=dict)  # by player: the offers opened with it this turn
    proposal: Proposal | None = None
    refused: tuple[tuple[str, str], ...] = ()  # this turn: author, notation

    risings_due: tuple[str, ...] = ()
    rising: Rising | None = None
    wars: tuple[War, ...] = ()  # the first is having its round
    declared: tuple[tuple[str, str], ...] = ()  # this turn: declarer, target
    duties: tuple[Duty, ...] = ()

    seat_of: dict[str, str] = field(init=False, compare=False, repr=False)  # played power: player
    marker_memo: Memo = field(init=False, compare=False, repr=False)
    unit_memo: Memo = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        powers = self.rules.powers
        self.seat_of = {power.id: power.seat for power in powers.values() if power.seat in self.players}
        self.marker_memo = {power: {} for power in powers}
        self.unit_memo = {power: {} for power in powers}

    def copy(self) -> "State":
        twin = copy.copy(self)
        for name in _COLLECTIONS:
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def calm_copy(self) -> "State":
        """With no tension, so that the Great War cannot cut a reckoning short."""
        twin = self.copy()
        twin.tension = 0
        return twin

    @property
    def year(self) -> int:
        return self.rules.turns[self.turn - 1].year

    @property
    def decision(self) -> Step | None:
        return self.agenda[-1] if self.agenda else None

    @property
    def has_revised_codominions(self) -> bool:
        return REVISED_CODOMINIONS.id in self.options

    @property
    def minors(self) -> list[str]:
        return [power for power in self.rules.powers if power not in self.seat_of]

    def score(self, player: str) -> int:
        return sum(points for (scorer, _), points in self.points.items() if scorer == player)

    def party(self, power: str) -> str:
        return self.seat_of.get(power, power)

    def commander(self, power: str) -> str:
        """The player who decides for a power: its own, or its supporter. Nobody for other minors."""
        return self.seat_of.get(power) or self.supporters.get(power, "")

    def powers_of(self, party: str) -> list[str]:
        return [power for power, player in self.seat_of.items() if player == party] or [party]

    def minors_of(self, player: str) -> list[str]:
        return [minor for minor in self.rules.powers if self.supporters.get(minor) == player]

    def powers_in_order(self) -> list[str]:
        """P1.5: the players' powers in acting order, then the minors."""
        return [power for player in self.order for power in self.powers_of(player)] + self.minors

    def marker(self, power: str, area: str) -> Marker | None:
        for marker in self.markers.get(area, ()):
            if marker.power == power:
                return marker
        return None

    def set_marker(self, area: str, marker: Marker) -> None:
        """Replaces the power's marker. One that is neither established nor pending is taken off."""
        kept = [other for other in self.markers.get(area, ()) if other.power != marker.power]
        _store(self.markers, area, [*kept, marker] if marker.kind else kept)
        self.marker_memo[marker.power] = {}
        for partner in kept if self.has_revised_codominions else ():
            if partner.established in self.rules.control:  # its income depends on who shares the area
                self.marker_memo[partner.power] = {}

    def set_merchants(self, power: str, merchants: Iterable[Merchant]) -> None:
        _store(self.merchants, power, merchants)
        self.marker_memo[power] = {}

    def open_canal(self, site: str, builder: str) -> None:
        self.canals[site] = builder
        self.marker_memo = {power: {} for power in self.rules.powers}

    def units_at(self, place: str, power: str) -> list[Unit]:
        return [unit for unit in self.units.get(place, ()) if unit.power == power]

    def add_unit(self, place: str, unit: Unit) -> None:
        _store(self.units, place, [*self.units.get(place, ()), unit])
        self.unit_memo[unit.power] = {}

    def remove_unit(self, place: str, unit: Unit) -> None:
        left = list(self.units[place])
        left.remove(unit)
        _store(self.units, place, left)
        self.unit_memo[unit.power] = {}

    def schedule(self, *steps: Step) -> None:
        """Puts these steps next, in this order."""
        self.agenda.extend(reversed(steps))

    def cancel(self, kind: str) -> None:
        self.agenda = [step for step in self.agenda if step.kind != kind]


_COLLECTIONS = (
    *("agenda", "markers", "units", "merchants", "canals", "treasury", "points", "ledgers"),
    *("tension_causes", "resentment_causes", "effects", "supporters", "marker_memo", "unit_memo"),
    *("provoked", "provoked_before", "breaches", "grievances", "rebuffs", "approaches"),
)


def _store(collection: dict[str, tuple[Piece, ...]], key: str, items: Iterable[Piece]) -> None:
    if ordered := tuple(sorted(items)):
        collection[key] = ordered
    else:
        collection.pop(key, None)


def _remembered(
    memo_name: str, query: Callable[Concatenate[State, str, P], T]
) -> Callable[Concatenate[State, str, P], T]:
    # A change replaces the power's memo and never empties it, so copies of a state can share it.
    name = query.__qualname__

    @wraps(query)
    def remembering(state: State, power: str, /, *arguments: P.args, **named: P.kwargs) -> T:
        memo: dict[Hashable, T] = getattr(state, memo_name)[power]
        key = (name, arguments, *named.items())
        if key not in memo:
            memo[key] = query(state, power, *arguments, **named)
        return memo[key]

    return remembering


def until_markers_change(
    query: Callable[Concatenate[State, str, P], T],
) -> Callable[Concatenate[State, str, P], T]:
    """Remembers a query about one power's markers, merchant fleets and codominions' incomes, and canals."""
    return _remembered("marker_memo", query)


def until_units_change(
    query: Callable[Concatenate[State, str, P], T],
) -> Callable[Concatenate[State, str, P], T]:
    """Remembers a query that depends only on one power's armies and fleets."""
    return _remembered("unit_memo", query)
