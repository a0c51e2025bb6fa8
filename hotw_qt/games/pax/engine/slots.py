"""What each slot of a position holds, as saves store it, and which ids one game's journal may name."""

from dataclasses import dataclass
from types import GenericAlias
from typing import Annotated, Literal, get_args, get_origin

import msgspec

from hotw_qt.core.checking import Count, Vocabulary
from hotw_qt.core.game import MalformedMoveError
from hotw_qt.core.journal import JournalSchema
from hotw_qt.games.pax.engine import records
from hotw_qt.games.pax.engine.clauses import area_of, named_by
from hotw_qt.games.pax.engine.combat import RESULTS
from hotw_qt.games.pax.engine.moves import Cancel, Drop, Sign
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.notes import NOTES
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.steps import DECISIONS, PROCEDURES
from hotw_qt.games.pax.engine.terms import CHINESE_EMPIRE, OTTOMAN, TREATY_KINDS, Phase
from hotw_qt.games.pax.engine.vocabulary import (
    AreaId,
    Balance,
    ClauseText,
    EmpireId,
    EventId,
    PlaceId,
    PlayerId,
    PlayerIdOrNone,
    PointSource,
    Pounds,
    PowerId,
    Purpose,
    ResentmentCause,
    TensionCause,
    TurnNumber,
)
from hotw_qt.games.pax.engine.wording import POINT_SOURCES

_Index = Annotated[str, msgspec.Meta(pattern=r"\A[0-9]+\Z")]
_Players = tuple[PlayerId, ...]


class Slots(msgspec.Struct):
    """A position, gathered by kind of slot. A dictionary has a slot for each key; any other field has one."""

    turn: TurnNumber
    phase: Phase
    order: _Players
    moves_made: Count
    anyone_acted: bool
    tension: Count
    resentment: Count
    casus_belli_count: Count
    treasury: dict[PlayerId, Pounds]

    great_war: PlayerIdOrNone | None = None
    events: tuple[EventId, ...] = ()
    unrest: tuple[AreaId, ...] = ()
    pacified: tuple[AreaId, ...] = ()
    casus_belli: tuple[records.CasusBelli, ...] = ()
    treaties: tuple[records.Treaty, ...] = ()
    proposal: tuple[PlayerId, Purpose, tuple[ClauseText, ...], _Players, _Players, _Players] | None = None
    risings_due: tuple[EmpireId, ...] = ()
    rising: records.Rising | None = None
    wars: tuple[records.War, ...] = ()
    declared: tuple[tuple[PlayerId, PowerId], ...] = ()
    duties: tuple[records.Duty, ...] = ()

    agenda: dict[_Index, records.Step] = {}
    refused: dict[_Index, tuple[PlayerId, str]] = {}
    markers: dict[AreaId, tuple[records.Marker, ...]] = {}
    units: dict[PlaceId, tuple[records.Unit, ...]] = {}
    merchants: dict[PowerId, tuple[records.Merchant, ...]] = {}
    canals: dict[AreaId, PowerId] = {}
    points: dict[PlayerId, dict[PointSource, Balance]] = {}
    ledgers: dict[PowerId, records.Ledger] = {}
    tension_causes: dict[TensionCause, Count] = {}
    resentment_causes: dict[ResentmentCause, Count] = {}
    effects: dict[EventId, Count] = {}
    supporters: dict[PowerId, PlayerId] = {}
    provoked: dict[PlayerId, Count] = {}
    provoked_before: dict[PlayerId, Count] = {}
    breaches: dict[PlayerId, tuple[TurnNumber, ...]] = {}
    grievances: dict[PlayerId, tuple[records.Grievance, ...]] = {}
    rebuffs: dict[PlayerId, tuple[records.Rebuff, ...]] = {}
    approaches: dict[PlayerId, Count] = {}

    # Totals that follow from the rest.
    score: dict[PlayerId, Balance] = {}
    income: dict[PlayerId, Pounds] = {}
    armies: dict[PlayerId, Count] = {}
    fleets: dict[PlayerId, Count] = {}


def _name_and_value(field_type: object) -> object:
    parts = get_args(field_type) if get_origin(field_type) is dict else (Literal[""], field_type)
    return GenericAlias(tuple, parts)


_SLOT_TYPES = {field.name: _name_and_value(field.type) for field in msgspec.structs.fields(Slots)}


@dataclass(frozen=True)
class _Clauses:
    """Every text that reads as a clause, and names only what these rules have."""

    rules: Rules

    def __contains__(self, text: object) -> bool:
        try:
            clause = parse_clause(str(text))
        except MalformedMoveError:
            return False
        powers, areas = set(named_by(clause)), {area_of(clause)}
        if isinstance(clause, Drop):
            powers.add(clause.against)
        if isinstance(clause, Sign | Cancel):
            if clause.kind not in TREATY_KINDS:
                return False
            areas.add(clause.subject)
        return powers <= self.rules.powers.keys() and areas - {""} <= self.rules.areas.keys()


def journal_schema(rules: Rules, players: tuple[str, ...]) -> JournalSchema:
    vocabulary: Vocabulary = {
        "power": rules.powers,
        "seat": players,
        "area": rules.areas,
        "ocean": rules.oceans,
        "place": {*rules.areas, *rules.zones, *rules.zones_off},
        "passage": set(rules.passages.values()),
        "marker": rules.marker_types,
        "unit": rules.unit_types,
        "event": rules.events,
        "empire": (CHINESE_EMPIRE, OTTOMAN),
        "kind of treaty": TREATY_KINDS,
        "kind of proposal": records.PURPOSES,
        "clause": _Clauses(rules),
        "cause of war": records.CAUSES,
        "cause of tension": {*rules.tension, *rules.events},
        "cause of resentment": {*rules.powers, *rules.events},
        "source of points": {*POINT_SOURCES, *rules.awards},
        "turn": range(1, len(rules.turns) + 1),
        "year": {turn.year for turn in rules.turns},
        "face of a die": rules.faces,
        "combat table": rules.combat,
        "result of a battle": RESULTS,
        "step": {*DECISIONS, *PROCEDURES},
    }
    return JournalSchema(NOTES, _SLOT_TYPES, vocabulary)
