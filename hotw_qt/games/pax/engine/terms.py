"""The words that the rules give a meaning to, and the records that the tables are read into."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

INTEREST, INFLUENCE, PROTECTORATE, POSSESSION = "interest", "influence", "protectorate", "possession"
BASIC_MARKERS = (INTEREST, INFLUENCE, PROTECTORATE, POSSESSION)

HOME, CHINESE_EMPIRE, OTTOMAN = "home", "chinese-empire", "ottoman"
OPEN_TO_CONTROL = ("unorganized", "chinese-vassal")

OPEN_PASSAGE, CANAL = "open", "canal"

DEFENSIVE, OFFENSIVE, KEEP_OUT, PEACE, VOTE = "defensive", "offensive", "keep-out", "peace", "vote"
TREATY_KINDS = (DEFENSIVE, OFFENSIVE, KEEP_OUT, PEACE, VOTE)
PROMISES = (KEEP_OUT, VOTE)  # treaties about an area, which bind the first party to the second

# What marker_conflicts can say of a pair of markers.
ALLOWED, FORBIDDEN, LESSER_REMOVED = "allowed", "forbidden", "interest-removed"
ONE_SIDED_QUARREL, MUTUAL_QUARREL = "casus-belli", "mutual-casus-belli"


class Phase(IntEnum):
    EVENTS = 1
    ADMINISTRATION = 2
    MINOR_POWERS = 3
    MOVEMENT = 4
    COLONIAL_COMBAT = 5
    ADJUSTMENT = 6
    NEGOTIATION = 7
    CONGRESS = 8
    RESENTMENT = 9
    WAR = 10
    VICTORY_POINTS = 11
    FINAL_RECORD = 12


def berth(area: str, coast: str) -> str:
    """A place is where units stand: an area for armies; a sea zone or one coast of an area for fleets."""
    return f"{area}/{coast}"


def space_of(place: str) -> str:
    return place.partition("/")[0]


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


@dataclass(frozen=True, slots=True)
class Constants:
    die_sides: int
    movement_rounds: int
    canal_cost: int
    large_fleet_strength: int
    large_battle_strength: int
    minor_army_strength: int
    minor_force_multiplier: int
    negotiation_rounds: int
    offers_per_round: int
    clauses_per_offer: int
    longest_treaty: int
    shortest_defensive_treaty: int
    rebellion_resentment: int
    chinese_host: int
    ottoman_host: int
    rising_rounds: int
    war_rounds: int
    great_war_tension: int
    great_war_powers: int
    great_war_blame_multiplier: int
    final_income_multiplier: int


@dataclass(frozen=True, slots=True)
class Area:
    id: str
    type: str
    value: int
    strength: int


@dataclass(frozen=True, slots=True)
class Power:
    id: str  # also the id of its home country
    seat: str
    min_players: int | None
    european: bool
    divisor: Fraction
    activity: int
    fleets_raise_tension: bool


@dataclass(frozen=True, slots=True)
class MarkerType:
    id: str
    rank: int
    cost: int
    maintenance: int
    multiplier: int
    counter: str  # its column of counter_limits


@dataclass(frozen=True, slots=True)
class UnitType:
    id: str
    is_fleet: bool
    strength: int
    cost: int
    maintenance: int
    counter: str


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    power: str
    tension: int
    resentment: int
    office_multiplier: Fraction
    effect: str
    amount: int
    area: str
    group: str
    casus_belli_against: str
    unrest_table: str


@dataclass(frozen=True, slots=True)
class Turn:
    year: int
    great_war_vp: int


@dataclass(frozen=True, slots=True)
class Garrison:
    power: str
    centre: str
    areas: frozenset[str]
    strength: int
    exempt_pounds: int


@dataclass(frozen=True, slots=True)
class Award:
    id: str
    timing: str
    power: str  # empty for any player
    vp: int
    condition: str
    test: str
    amount: int
    rival: str
    areas: tuple[str, ...]
    starts: frozenset[str]
    finishes: frozenset[str]


@dataclass(frozen=True, slots=True)
class Column:
    """One column of a combat table."""

    attack: int
    defence: int
    results: tuple[str, ...]  # by die
