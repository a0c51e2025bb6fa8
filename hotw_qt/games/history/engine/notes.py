"""What can happen in a move. The log, the charts and the sounds are made from these."""

from typing import Annotated, Literal

import msgspec

from hotw_qt.core.checking import Count, Probability, SeatIndex
from hotw_qt.core.journal import Note
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.vocabulary import (
    AreaId,
    CardId,
    Die,
    EmpireId,
    EmpireIdOrNone,
    EpochNumber,
    LandId,
    LandIdOrNone,
    PlaceId,
    WaterId,
)

Throw = Annotated[tuple[Die, ...], msgspec.Meta(min_length=1)]
Standing = Literal["none", "presence", "domination", "control"]


class PlayerNote(Note, frozen=True):
    """Something that a player did, or that befell them."""

    player: SeatIndex


class PlaceNote(PlayerNote, frozen=True):
    place: PlaceId


class EpochOpened(Note, frozen=True):
    kind = "epoch"
    reveals = True

    epoch: EpochNumber


class Drew(PlayerNote, frozen=True):
    kind = "drew"

    empire: EmpireId


class Drafted(PlayerNote, frozen=True):
    kind = "drafted"

    to: SeatIndex  # the player again, if it was kept


class PursesGiven(Note, frozen=True):
    """To every player, for the first auction."""

    kind = "purses"

    points: Count


class Took(PlayerNote, frozen=True):
    kind = "took"

    empire: EmpireId


class Bid(PlayerNote, frozen=True):
    kind = "bid"

    empire: EmpireId
    points: Count


class Outbid(PlayerNote, frozen=True):
    kind = "outbid"

    empire: EmpireId


class Bought(PlayerNote, frozen=True):
    kind = "bought"

    empire: EmpireId
    points: Count


class TurnBegan(PlayerNote, frozen=True):
    kind = "turn"
    reveals = True

    empire: EmpireId
    epoch: EpochNumber


class Started(PlaceNote, frozen=True):
    kind = "started"

    place: LandId
    empire: EmpireId


class Entered(PlaceNote, frozen=True):
    """An army went in without dice."""

    kind = "entered"

    place: LandId
    empire: EmpireId
    resident: EmpireIdOrNone


class Launched(PlaceNote, frozen=True):
    kind = "launched"

    place: WaterId
    empire: EmpireIdOrNone  # none for pirates


class Fortified(PlaceNote, frozen=True):
    kind = "fortified"

    place: LandId
    unit: Literal["fort", "fortress"]


class HeldFire(PlaceNote, frozen=True):
    kind = "held"

    place: WaterId


class MinorEnded(PlayerNote, frozen=True):
    kind = "minor-ended"

    empire: EmpireId


class Fought(PlaceNote, frozen=True):
    kind = "battle"

    unit: Literal["army", "fleet"]
    empire: EmpireIdOrNone  # none for barbarians and pirates
    defender: SeatIndex
    defending_empire: EmpireIdOrNone
    terms: Battle
    odds: Probability
    rolls: Annotated[tuple[tuple[Throw, Throw], ...], msgspec.Meta(min_length=1)]
    killed: Count
    won: bool
    razed: bool = False  # the fort took a hit in an army's place

    def __post_init__(self) -> None:
        if self.killed > self.terms.defenders:
            raise ValueError("more defenders fell than there were")


class Betrayed(PlaceNote, frozen=True):
    kind = "betrayed"

    place: LandId
    defender: SeatIndex


class Sacked(Note, frozen=True):
    kind = "sacked"

    place: LandId
    was: Literal["city", "capital"]


class CardPlayed(PlayerNote, frozen=True):
    kind = "card"

    card: CardId
    epoch: EpochNumber


class Founded(PlaceNote, frozen=True):
    kind = "founded"

    place: LandId


class DisasterStruck(PlaceNote, frozen=True):
    kind = "disaster"

    place: LandId


class BarbariansRose(PlaceNote, frozen=True):
    kind = "barbarians"

    place: LandId


class AbilityUsed(PlayerNote, frozen=True):
    kind = "ability"

    card: CardId


class OptionChosen(PlayerNote, frozen=True):
    kind = "option"

    card: CardId
    option: Count  # from 1


class PlayerPicked(PlayerNote, frozen=True):
    kind = "player-picked"

    card: CardId
    picked: SeatIndex


class PlacePicked(PlaceNote, frozen=True):
    """For a later step of the card to work on."""

    kind = "place-picked"

    card: CardId


class DieRolled(PlayerNote, frozen=True):
    kind = "die"

    card: CardId
    die: Die
    succeeded: bool


class Gained(PlayerNote, frozen=True):
    """A card gave the player so many of something, or took them if `count` is below zero."""

    kind = "gained"

    card: CardId
    what: Literal["point", "strength"]
    count: Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]


class CardsDrawn(PlayerNote, frozen=True):
    kind = "cards-drawn"

    count: Count


class CardsSeen(PlayerNote, frozen=True):
    """For the player who drew them."""

    kind = "cards-seen"
    reveals = True

    cards: tuple[CardId, ...]


class Discarded(PlayerNote, frozen=True):
    kind = "discarded"

    card: CardId


class WorkPlaced(PlaceNote, frozen=True):
    kind = "work-placed"

    place: LandId
    work: Literal["city", "capital"]


class WorkStruck(PlaceNote, frozen=True):
    """A card removed it, or rolled for it."""

    kind = "work-struck"

    place: LandId
    work: Literal["fort", "city", "capital", "monument"]
    removed: bool
    rolls: tuple[Die, ...] = ()


class Losses(PlaceNote, frozen=True):
    """The player lost so many units there, with no battle."""

    count: Count


class StormStruck(Losses, frozen=True):
    kind = "storm"

    place: WaterId


class DiseaseStruck(Losses, frozen=True):
    kind = "disease"

    place: LandId
    rolls: tuple[Throw, ...]


class FamineStruck(Losses, frozen=True):
    kind = "famine"

    place: LandId


class UnitsStruck(Losses, frozen=True):
    """A card removed armies or fleets, or rolled for each."""

    kind = "units-struck"

    card: CardId
    unit: Literal["army", "fleet"]
    rolls: tuple[Throw, ...] = ()


class Stranded(Losses, frozen=True):
    kind = "stranded"

    place: WaterId


class Retreated(PlaceNote, frozen=True):
    kind = "retreated"

    place: LandId
    to: LandIdOrNone  # none if the army was lost
    empire: EmpireId


class MonumentRaised(PlaceNote, frozen=True):
    kind = "monument"

    place: LandId


class Breakdown(msgspec.Struct, frozen=True):
    """Points by their source."""

    capitals: Count
    cities: Count
    monuments: Count
    seas: Count
    areas: tuple[tuple[AreaId, Standing, Count], ...]

    @property
    def works(self) -> dict[str, int]:
        return {
            "capitals": self.capitals,
            "cities": self.cities,
            "monuments": self.monuments,
            "seas": self.seas,
        }


class Scored(PlayerNote, frozen=True):
    kind = "scored"

    empire: EmpireId
    epoch: EpochNumber
    points: Count
    total: Count
    sources: Breakdown


class PreEminent(PlayerNote, frozen=True):
    kind = "pre-eminent"

    epoch: EpochNumber


class BonusDrawn(PlayerNote, frozen=True):
    kind = "bonus-drawn"

    points: Count


class BonusCounted(PlayerNote, frozen=True):
    kind = "bonus-counted"

    points: Count


class GameEnded(PlayerNote, frozen=True):
    kind = "over"

    scores: tuple[Count, ...]
    mates: tuple[SeatIndex, ...] = ()  # who win with the player


class DraftOrders(Note, frozen=True):
    """A remark: what to do with each empire that its audience may draw. See `draft_orders`."""

    kind = "draft-orders"
    is_private = True

    epoch: EpochNumber
    empires: dict[EmpireId, tuple[bool, str]]
    fallback: str


class WishList(Note, frozen=True):
    """A remark: the empires that its audience would take in a face-up draft, best first."""

    kind = "wish-list"
    is_private = True

    epoch: EpochNumber
    empires: tuple[EmpireId, ...]


NOTES = (
    *(PursesGiven, Took, Bid, Outbid, Bought, WishList),
    *(EpochOpened, Drew, Drafted, DraftOrders, TurnBegan, Started, Entered, Launched, Fortified, HeldFire),
    *(MinorEnded, Fought, Betrayed, Sacked, CardPlayed, Founded, DisasterStruck, BarbariansRose, StormStruck),
    *(DiseaseStruck, FamineStruck, Stranded, Retreated, MonumentRaised, Scored, PreEminent, BonusDrawn),
    *(BonusCounted, GameEnded, AbilityUsed, OptionChosen, PlayerPicked, PlacePicked, DieRolled, Gained),
    *(CardsDrawn, CardsSeen, Discarded, WorkPlaced, WorkStruck, UnitsStruck),
)
