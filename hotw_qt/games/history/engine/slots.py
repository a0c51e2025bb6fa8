"""What each slot of a position holds, as saves store it."""

from typing import Annotated, Literal, NotRequired, TypedDict

import msgspec

from hotw_qt.core.checking import Count, SeatIndex, among
from hotw_qt.core.journal import JournalSchema
from hotw_qt.games.history.engine.constants import MOST_STRENGTH
from hotw_qt.games.history.engine.lasting import MOST_IN_FORCE
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import BUILDS, COIN
from hotw_qt.games.history.engine.notes import NOTES
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.script import MOST_PARTS
from hotw_qt.games.history.engine.settings import MOST_BID
from hotw_qt.games.history.engine.state import DEALT, PHASES, THIS_TURN
from hotw_qt.games.history.engine.vocabulary import (
    AreaId,
    CardId,
    CardIdOrNone,
    EmpireId,
    EmpireIdOrNone,
    EpochNumber,
    LandId,
    SeatId,
    WaterId,
)

Work = Literal["fort", "fortress", "city", "capital", "monument"]


class GameRecord(TypedDict):
    epoch: EpochNumber
    phase: Annotated[str, among("phase")]
    draft_order: list[SeatIndex]
    draft_step: Annotated[int, among("step of the draft")]


class EmpireRecord(TypedDict):
    player: SeatIndex
    epoch: EpochNumber


class LandRecord(TypedDict):
    works: list[Work]
    empire: NotRequired[EmpireId]
    armies: NotRequired[Annotated[int, among("number of armies")]]
    builder: NotRequired[SeatIndex]


class PlayerRecord(TypedDict):
    banked: Count
    accumulated: Count
    finished: bool
    giver: Annotated[int, among("player", NONE, DEALT)]
    cards: Annotated[int, among("number of cards")]
    discards: list[CardId]
    bonuses: Annotated[int, among("number of bonuses")]
    bid: NotRequired[Annotated[int, msgspec.Meta(ge=0, le=MOST_BID)]]  # left out while it is 0


class ChosenRecord(TypedDict):
    lands: list[LandId]
    waters: list[WaterId]
    player: Annotated[int, among("player", NONE)]


class TurnRecord(TypedDict):
    """`place` and `picks` are row numbers, since what they refer to depends on the phase and the card."""

    player: SeatIndex
    major: EmpireId
    empire: EmpireId
    started: bool
    treachery: bool
    surprise: bool
    strength: Annotated[int, among("strength")]
    starts_placed: Count
    fleets_owed: Count
    monuments_left: Count
    losses: Count
    spent_resources: list[LandId]
    taken: list[LandId]
    surprised: list[LandId]
    capped_builds: list[AreaId]
    portless: list[WaterId]
    played: list[CardId]
    card: CardIdOrNone
    victim: EmpireIdOrNone
    place: Annotated[int, among("row", NONE)]
    picks: list[Annotated[int, among("row")]]
    grants: list[Annotated[str, among("unit")]]
    bonuses: list[tuple[CardId, Count, bool]]  # see `lasting_record`
    # Each of these is left out while it is 0, false or empty.
    step: NotRequired[Count]
    repeats: NotRequired[Count]
    fallen: NotRequired[Count]
    succeeded: NotRequired[bool]
    has_built: NotRequired[bool]
    is_ability_due: NotRequired[bool]
    extra_strength: NotRequired[Annotated[int, msgspec.Meta(ge=-MOST_STRENGTH, le=MOST_STRENGTH)]]
    extra_waters: NotRequired[list[WaterId]]
    chosen: NotRequired[ChosenRecord]


class LastingRecord(TypedDict):
    card: CardId
    step: Count
    player: SeatIndex
    until: Annotated[int, among("epoch", THIS_TURN)]
    losses: Count
    tripled: bool
    chosen: ChosenRecord
    tally: Annotated[int, among("strength")]


_Unnamed = Literal[""]
_SLOTS = {
    "game": tuple[_Unnamed, GameRecord],
    "turn": tuple[_Unnamed, TurnRecord],
    "lasting": tuple[_Unnamed, Annotated[list[LastingRecord], msgspec.Meta(max_length=MOST_IN_FORCE)]],
    "drawn": tuple[_Unnamed, EmpireId],
    "pool": tuple[_Unnamed, list[Count]],
    "empire": tuple[EmpireId, EmpireRecord],
    "land": tuple[Annotated[str, among("habitable land")], LandRecord],
    "water": tuple[WaterId, list[tuple[EmpireIdOrNone, SeatIndex]]],
    "score": tuple[SeatId, Count],
    "player": tuple[SeatId, PlayerRecord],
    "hand": tuple[SeatId, list[CardId]],
    "bonuses": tuple[SeatId, list[Count]],
    "dealt": tuple[SeatId, EmpireId],
}


def journal_schema(rules: Rules, players: tuple[str, ...]) -> JournalSchema:
    board, constants = rules.board, rules.constants
    return JournalSchema(
        NOTES,
        _SLOTS,
        {
            "land": board.lands.index,
            "habitable land": set(board.lands.ids_in(board.habitable)),
            "water": board.waters.index,
            "place": board.lands.index | board.waters.index,
            "area": board.areas.index,
            "row": range(
                max(len(board.lands), len(board.waters), len(board.areas), len(rules.cards), MOST_PARTS)
            ),
            "empire": rules.empire_names.index,
            "card": rules.card_names.index,
            "seat": players,
            "epoch": rules.epochs,
            "phase": PHASES,
            "unit": (*BUILDS, COIN),
            "step of the draft": range(2 * len(players)),  # whoever is outbid has a second step
            "strength": range(MOST_STRENGTH + 1),
            "face of a die": range(1, constants.die_sides + 1),
            "number of armies": range(1, constants.armies_per_land + 1),
            "number of cards": range(sum(len(group.deck) for group in rules.groups) + 1),
            "number of bonuses": range(len(rules.pre_eminence) + 1),
        },
    )
