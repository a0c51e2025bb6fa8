"""The immutable parts of a state. An empty string stands for "none"."""

from typing import NamedTuple

from hotw_qt.games.pax.engine.moves import Clause

# Why a casus belli is held. The first three are over an area, and make it disputed.
OVER_INFLUENCE, RIVAL_CONTROL, SPHERE = "influence", "rival-control", "sphere"
CAUSES = (
    *(OVER_INFLUENCE, RIVAL_CONTROL, SPHERE),
    *("event", "breach", "defiance", "treaty", "support", "passage", "invasion"),
)

# What a proposal is for.
OFFER, RESOLUTION, LEAVING, PEACE_TERMS = "offer", "resolution", "leave", "peace"


class Step(NamedTuple):
    """Something still to be done. A decision is a step that waits for `player`."""

    kind: str
    player: str = ""
    power: str = ""
    place: str = ""
    number: int = 0


class Marker(NamedTuple):
    power: str
    established: str = ""
    pending: str = ""

    @property
    def kind(self) -> str:
        """What it is, or will be if it survives phase 6."""
        return self.pending or self.established


class Unit(NamedTuple):
    power: str
    type: str
    moved: bool = False  # in this go; for a minor's army, sent out this turn


class Merchant(NamedTuple):
    zone: str  # empty while it waits to be placed
    moved: bool = False


class Ledger(NamedTuple):
    """P5: one power's accounts for a turn."""

    office: int
    gross: int
    marker_upkeep: int
    army_upkeep: int
    fleet_upkeep: int

    @property
    def net(self) -> int:
        return self.office + self.gross - self.marker_upkeep - self.army_upkeep - self.fleet_upkeep


class CasusBelli(NamedTuple):
    number: int  # in order of arising, within the turn
    holder: str  # a party: a player or a minor
    against: str
    cause: str
    area: str = ""
    markers: tuple[str, ...] = ()  # the powers whose markers in the area caused it


class Treaty(NamedTuple):
    first: str
    second: str
    kind: str
    subject: str
    since: int
    last_turn: int

    def partner(self, player: str) -> str:
        """The other party, or nobody if the player is not one."""
        return self.second if player == self.first else self.first if player == self.second else ""


class Duty(NamedTuple):
    """P10.3, P13.1: the player must declare war on the target for the sake of a partner or a minor."""

    player: str
    target: str
    owed_to: str
    kind: str  # a kind of treaty, or "support"


class Proposal(NamedTuple):
    author: str
    purpose: str
    clauses: tuple[Clause, ...]
    ayes: tuple[str, ...] = ()
    noes: tuple[str, ...] = ()
    defiers: tuple[str, ...] = ()


class Closure(NamedTuple):
    passage: str
    keeper: str
    side: int


class War(NamedTuple):
    declarer: str  # the first
    sides: tuple[tuple[str, ...], tuple[str, ...]]  # parties
    round: int = 0
    closures: tuple[Closure, ...] = ()

    def side_of(self, party: str) -> int | None:
        return 0 if party in self.sides[0] else 1 if party in self.sides[1] else None

    @property
    def parties(self) -> tuple[str, ...]:
        return self.sides[0] + self.sides[1]


class Rising(NamedTuple):
    """P12: the war of the Chinese or the Ottoman empire."""

    empire: str  # an area type
    host: int
    powers: tuple[str, ...]
