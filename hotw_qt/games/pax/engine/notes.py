"""What can happen in a move. The log, the news, the charts and the sounds are made from these."""

from typing import Annotated

import msgspec

from hotw_qt.core.checking import Count, among
from hotw_qt.core.journal import Note
from hotw_qt.core.seats import Word
from hotw_qt.games.pax.engine.vocabulary import (
    AreaId,
    AreaIdOrNone,
    Balance,
    ClaimCause,
    ClauseText,
    Die,
    EmpireId,
    EventId,
    LossReason,
    MarkerId,
    MarkerIdOrNone,
    OceanId,
    OceanIdOrNone,
    PassageId,
    PlaceId,
    PlayerId,
    PlayerIdOrNone,
    PointSource,
    Pounds,
    PowerId,
    PowerIdOrNone,
    Purpose,
    ResentmentCause,
    TensionCause,
    TreatyEnding,
    TreatyKind,
    TurnNumber,
    UnitId,
    Year,
)


class PlayerNote(Note, frozen=True):
    """Something that a player did, or that befell them."""

    player: PlayerId


class PowerNote(Note, frozen=True):
    """Something that concerns one power's pieces or accounts."""

    power: PowerId


# Turns and events


class TurnOpened(Note, frozen=True):
    kind = "turn"

    turn: TurnNumber
    year: Year
    order: tuple[PlayerId, ...]


class EventHappened(Note, frozen=True):
    kind = "event"

    event: EventId
    power: PowerIdOrNone
    applies: bool  # not if its power is a minor


class UnrestBrokeOut(Note, frozen=True):
    kind = "unrest"

    area: AreaId


class MinorStirred(PowerNote, frozen=True):
    kind = "minor-active"

    die: Die


class ChinaRebelled(Note, frozen=True):
    kind = "rebellion"

    resentment: Count


class GreatWarErupted(Note, frozen=True):
    kind = "great-war"

    blamed: PlayerIdOrNone
    year: Year
    tension: Count


class GameEnded(Note, frozen=True):
    kind = "game-over"

    winners: tuple[PlayerId, ...]
    year: Year


# Money, points, tension and resentment


class IncomeCollected(PowerNote, frozen=True):
    kind = "income"

    die: Die
    net: Balance
    office: Pounds
    gross: Pounds
    marker_upkeep: Pounds
    army_upkeep: Pounds
    fleet_upkeep: Pounds


class Forfeited(PlayerNote, frozen=True):
    kind = "forfeit"

    pounds: Pounds


class Scored(PlayerNote, frozen=True):
    kind = "points"

    source: PointSource
    points: Balance
    total: Balance


class TensionRose(Note, frozen=True):
    kind = "tension"

    amount: Count
    total: Count
    cause: TensionCause
    blamed: PlayerIdOrNone
    area: AreaIdOrNone


class ResentmentRose(Note, frozen=True):
    kind = "resentment"

    amount: Count
    total: Count
    cause: ResentmentCause
    area: AreaIdOrNone


# Markers


class MarkerNote(PowerNote, frozen=True):
    marker: MarkerId
    area: AreaId


class MarkerPlaced(MarkerNote, frozen=True):
    kind = "placed"

    pounds: Pounds


class MarkerFailed(MarkerNote, frozen=True):
    kind = "marker-failed"


class MarkerEstablished(MarkerNote, frozen=True):
    kind = "established"


class MarkerGained(MarkerNote, frozen=True):
    kind = "gained"

    giver: PowerId


class MarkerLost(PowerNote, frozen=True):
    kind = "marker-lost"

    area: AreaId
    marker: MarkerId
    left: MarkerIdOrNone
    reason: LossReason


class CodominionAgreed(Note, frozen=True):
    kind = "codominion"

    area: AreaId
    powers: tuple[PowerId, ...]


class CanalOpened(PowerNote, frozen=True):
    kind = "canal"

    area: AreaId
    pounds: Pounds


# Units and merchant fleets


class MerchantArrived(PowerNote, frozen=True):
    kind = "merchant-arrived"


class MerchantSailed(PowerNote, frozen=True):
    kind = "merchant"

    zone: OceanId
    origin: OceanIdOrNone


class Recruited(PowerNote, frozen=True):
    kind = "recruited"

    unit: UnitId


class Bought(PowerNote, frozen=True):
    kind = "bought"

    unit: UnitId
    place: PlaceId
    pounds: Pounds


class Journey(PowerNote, frozen=True):
    units: tuple[UnitId, ...]
    origin: PlaceId
    destination: PlaceId


class Moved(Journey, frozen=True):
    kind = "moved"


class SentHome(PowerNote, frozen=True):
    kind = "sent-home"

    place: PlaceId
    units: tuple[UnitId, ...]


class Garrisoned(PowerNote, frozen=True):
    kind = "garrisoned"

    area: AreaId
    unit: UnitId


# Battles and wars


class Fought(Note, frozen=True):
    kind = "battle"

    attack: Count
    defence: Count
    table: Annotated[int, among("combat table")]
    ratio: tuple[Count, Count]
    die: Annotated[int, among("face of a die", 0)]  # none is rolled against strength 0
    result: Annotated[str, among("result of a battle")]
    attacker_loss: Count
    defender_loss: Count
    wins: bool
    place: PlaceId
    attackers: tuple[PowerId, ...]  # none for an empire's host
    defenders: tuple[PowerId, ...]  # none for natives


class Casualties(PowerNote, frozen=True):
    place: PlaceId
    strength: Count


class LossesTaken(Casualties, frozen=True):
    kind = "losses"

    left: Count


class Trapped(Casualties, frozen=True):
    kind = "trapped"


class Surrendered(Casualties, frozen=True):
    kind = "surrendered"


class Retreated(Journey, frozen=True):
    kind = "retreated"


class RisingBegan(Note, frozen=True):
    kind = "rising"

    empire: EmpireId
    host: Count
    powers: tuple[PowerId, ...]


class RisingEnded(Note, frozen=True):
    kind = "rising-ended"

    empire: EmpireId


class WarDeclared(PlayerNote, frozen=True):
    kind = "declaration"

    target: PowerId


class WarRoundOpened(Note, frozen=True):
    kind = "war-round"

    round: Count
    parties: tuple[PowerId, ...]
    enemies: tuple[PowerId, ...]


class LeftWar(PlayerNote, frozen=True):
    kind = "left-war"


class PassageClosed(PlayerNote, frozen=True):
    kind = "passage-closed"

    passage: PassageId
    parties: tuple[PowerId, ...]


class InitiativeWon(Note, frozen=True):
    kind = "initiative"

    parties: tuple[PowerId, ...]
    high: Die
    low: Die


class WarEnded(Note, frozen=True):
    kind = "war-ended"

    parties: tuple[PowerId, ...]
    enemies: tuple[PowerId, ...]
    by_agreement: bool = msgspec.field(name="yes")


# Diplomacy


class CasusBelliGained(Note, frozen=True):
    kind = "casus-belli"

    holder: PowerId
    against: PowerId
    cause: ClaimCause
    area: AreaIdOrNone


class CasusBelliEnded(Note, frozen=True):
    kind = "casus-belli-ended"

    holder: PowerId
    against: PowerId
    area: AreaIdOrNone


class MinorSupported(PlayerNote, frozen=True):
    kind = "support"

    power: PowerId


class MinorAbandoned(PlayerNote, frozen=True):
    kind = "abandoned"

    power: PowerId


class Proposed(PlayerNote, frozen=True):
    kind = "proposal"

    purpose: Purpose
    clauses: tuple[ClauseText, ...]
    to: tuple[PlayerId, ...]
    is_counter: bool = False


class Answered(PlayerNote, frozen=True):
    kind = "answer"

    author: PlayerId
    yes: bool


class Paid(Note, frozen=True):
    kind = "paid"

    payer: PlayerId
    receiver: PlayerId
    pounds: Pounds
    received: Pounds


class TreatySigned(Note, frozen=True):
    kind = "treaty"

    first: PlayerId
    second: PlayerId
    treaty_kind: TreatyKind = msgspec.field(name="kind")
    subject: AreaIdOrNone  # a power has the id of its home country
    since: TurnNumber
    last_turn: Count  # it may be after the end of the game


class TreatyEnded(Note, frozen=True):
    kind = "treaty-ended"

    reason: TreatyEnding
    first: PlayerId
    second: PlayerId
    treaty_kind: TreatyKind = msgspec.field(name="kind")
    subject: AreaIdOrNone
    since: TurnNumber
    last_turn: Count


class CongressCalled(PlayerNote, frozen=True):
    kind = "congress"


class CaseHeard(Note, frozen=True):
    kind = "case"

    area: AreaIdOrNone
    parties: tuple[PowerId, ...]


class Voted(PlayerNote, frozen=True):
    kind = "vote"

    yes: bool


class VotesCounted(Note, frozen=True):
    kind = "votes-counted"

    passed: bool = msgspec.field(name="yes")
    ayes: Count
    voters: Count


class ComplianceChosen(PlayerNote, frozen=True):
    kind = "compliance"

    yes: bool


class OrdersGiven(Note, frozen=True):
    """A remark: all of its audience's standing orders, by topic."""

    kind = "standing-orders"
    is_private = True

    orders: Annotated[dict[Word, Word], msgspec.Meta(max_length=99)]
    offers_in: Count = 0  # a turn in which to be asked for offers, whatever the orders say


NOTES: tuple[type[Note], ...] = (
    *(TurnOpened, EventHappened, UnrestBrokeOut, MinorStirred, ChinaRebelled, GreatWarErupted, GameEnded),
    *(IncomeCollected, Forfeited, Scored, TensionRose, ResentmentRose),
    *(MarkerPlaced, MarkerFailed, MarkerEstablished, MarkerGained, MarkerLost, CodominionAgreed, CanalOpened),
    *(MerchantArrived, MerchantSailed, Recruited, Bought, Moved, SentHome, Garrisoned),
    *(Fought, LossesTaken, Trapped, Surrendered, Retreated, RisingBegan, RisingEnded, WarDeclared),
    *(WarRoundOpened, LeftWar, PassageClosed, InitiativeWon, WarEnded),
    *(CasusBelliGained, CasusBelliEnded, MinorSupported, MinorAbandoned, Proposed, Answered, Paid),
    *(TreatySigned, TreatyEnded, CongressCalled, CaseHeard, Voted, VotesCounted, ComplianceChosen),
    OrdersGiven,
)
