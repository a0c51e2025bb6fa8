"""The immutable parts of a state. An empty string stands for "none". Saves hold their fields in order."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from hotw_qt.core.checking import Count, among
from hotw_qt.games.pax.engine.moves import Clause
from hotw_qt.games.pax.engine.vocabulary import (
    AreaIdOrNone,
    ClaimCause,
    ClauseText,
    EmpireId,
    MarkerIdOrNone,
    OceanIdOrNone,
    PassageId,
    PlaceIdOrNone,
    PlayerId,
    PlayerIdOrNone,
    Pounds,
    PowerId,
    PowerIdOrNone,
    TreatyKind,
    TurnNumber,
    UnitId,
)

# Why a casus belli is held. The first three are over an area, and make it disputed.
OVER_INFLUENCE, RIVAL_CONTROL, SPHERE = "influence", "rival-control", "sphere"
CAUSES = (
    *(OVER_INFLUENCE, RIVAL_CONTROL, SPHERE),
    *("event", "breach", "defiance", "treaty", "support", "passage", "invasion"),
)

# What a proposal is for.
OFFER, RESOLUTION, LEAVING, PEACE_TERMS = "offer", "resolution", "leave", "peace"
PURPOSES = (OFFER, RESOLUTION, LEAVING, PEACE_TERMS)


class Step(NamedTuple):
    """Something still to be done. A decision is a step that waits for `player`."""

    kind: Annotated[str, among("step")]
    player: PlayerIdOrNone = ""
    power: PowerIdOrNone = ""
    place: PlaceIdOrNone = ""
    number: Count = 0


class Marker(NamedTuple):
    power: PowerId
    established: MarkerIdOrNone = ""
    pending: MarkerIdOrNone = ""

    @property
    def kind(self) -> str:
        """What it is, or will be if it survives phase 6."""
        return self.pending or self.established


class Unit(NamedTuple):
    power: PowerId
    type: UnitId
    moved: bool = False  # in this go; for a minor's army, sent out this turn


class Merchant(NamedTuple):
    zone: OceanIdOrNone  # empty while it waits to be placed
    moved: bool = False


class Ledger(NamedTuple):
    """P5: one power's accounts for a turn."""

    office: Pounds
    gross: Pounds
    marker_upkeep: Pounds
    army_upkeep: Pounds
    fleet_upkeep: Pounds

    @property
    def net(self) -> int:
        return self.office + self.gross - self.marker_upkeep - self.army_upkeep - self.fleet_upkeep


class CasusBelli(NamedTuple):
    number: Count  # in order of arising, within the turn
    holder: PowerId  # a party: a player or a minor
    against: PowerId
    cause: ClaimCause
    area: AreaIdOrNone = ""
    markers: tuple[PowerId, ...] = ()  # the powers whose markers in the area caused it


class Treaty(NamedTuple):
    first: PlayerId
    second: PlayerId
    kind: TreatyKind
    subject: AreaIdOrNone  # a power has the id of its home country
    since: TurnNumber
    last_turn: Count

    def partner(self, player: str) -> str:
        """The other party, or nobody if the player is not one."""
        return self.second if player == self.first else self.first if player == self.second else ""


class Duty(NamedTuple):
    """P10.3, P13.1: the player must declare war on the target for the sake of a partner or a minor."""

    player: PlayerId
    target: PowerId
    owed_to: PowerId
    kind: Annotated[str, among("kind of treaty", "support")]


class Proposal(NamedTuple):
    author: str
    purpose: str
    clauses: tuple[Clause, ...]
    ayes: tuple[str, ...] = ()
    noes: tuple[str, ...] = ()
    defiers: tuple[str, ...] = ()


class Grievance(NamedTuple):
    """P10.5: a treaty broken, as its victim remembers it."""

    breaker: PlayerId
    turn: TurnNumber


class Rebuff(NamedTuple):
    """An offer refused, as its author remembers it."""

    turn: TurnNumber
    clauses: tuple[ClauseText, ...]


class Closure(NamedTuple):
    passage: PassageId
    keeper: PlayerId
    side: Annotated[int, Meta(ge=0, le=1)]


class War(NamedTuple):
    declarer: PlayerId  # the first
    sides: tuple[tuple[PowerId, ...], tuple[PowerId, ...]]  # parties
    round: Count = 0
    closures: tuple[Closure, ...] = ()

    def side_of(self, party: str) -> int | None:
        return 0 if party in self.sides[0] else 1 if party in self.sides[1] else None

    def enemies_of(self, party: str) -> tuple[str, ...]:
        return next(side for side in self.sides if party not in side)

    @property
    def parties(self) -> tuple[str, ...]:
        return self.sides[0] + self.sides[1]


class Rising(NamedTuple):
    """P12: the war of the Chinese or the Ottoman empire."""

    empire: EmpireId  # an area type
    host: Count
    powers: tuple[PowerId, ...]
