"""Rules and journal entries as JSON values, and back again. Saves and seats' messages write them alike."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from hotw_qt.core.checking import SeatIndex, Vocabulary, checked
from hotw_qt.core.game import AnyGame, GameDefinition, MalformedMoveError
from hotw_qt.core.journal import Audience, Change, Chooser, Entry, Note, Slot
from hotw_qt.core.remarks import REMARKS
from hotw_qt.core.seats import AGGRESSIONS, BOT_NAME, RISKS, Seat, Setup
from hotw_qt.core.text import one_line
from rules_db.rows import FORMAT_VERSION, RuleSet
from rules_db.upgrades import upgraded

LONGEST_NAME_READ = 60  # from a save or a host

StoredChange = tuple[str, str, int, Any]  # kind, name, audience and value
StoredNote = tuple[str, dict[str, Any], int, bool]  # kind, facts, audience and whether it reveals


class StoredRules(msgspec.Struct):
    version: int
    name: str
    description: str
    tables: dict[str, list[dict[str, str | int | float | bool | None]]]


class StoredEntry(msgspec.Struct, omit_defaults=True):
    seat: int | None
    move: str | None
    dice: tuple[Annotated[int, msgspec.Meta(ge=1, le=99)], ...]
    notes: list[StoredNote]
    changes: list[StoredChange]
    chosen_by: Chooser = "player"


def json_bytes(value: object) -> bytes:
    """Half a character, which a file's name can hold, becomes a question mark."""
    text = json.dumps(msgspec.to_builtins(value), separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="replace")


def cause_of(error: Exception) -> str:
    """What was wrong with a stranger's data, to follow a colon."""
    if isinstance(error, msgspec.ValidationError):
        part = re.search(r"(?:`\$\.|\AObject missing required field `(?=\w+`\Z))(\w+)", str(error))
        return f"its {part[1].replace('_', ' ') if part else 'journal'} is missing or makes no sense"
    if isinstance(error, MalformedMoveError):
        return "its journal has a move that cannot be read"
    is_worded = type(error) is ValueError
    return str(error)[:200].rstrip(".") if is_worded else "a part of it is missing or makes no sense"


def stored_rules(rule_set: RuleSet) -> StoredRules:
    return StoredRules(FORMAT_VERSION, rule_set.name, rule_set.description, rule_set.tables)


def read_rules(game: str, stored: StoredRules) -> RuleSet:
    """In the current format, but not yet checked. Raises ValueError or RuleSetError."""
    for name, rows in stored.tables.items():
        if any(row.keys() != rows[0].keys() for row in rows):
            raise ValueError(f"its table {name:.40} has a row of the wrong shape")
    return upgraded(RuleSet(game, stored.name, stored.tables, stored.description), stored.version)


def read_setup(seats: Sequence[Seat], options: frozenset[str], definition: GameDefinition) -> Setup:
    """Raises ValueError."""
    if len({seat.id for seat in seats}) != len(seats):
        raise ValueError("two of its players have the same id")
    for computer in filter(None, (seat.computer for seat in seats)):
        is_known = computer.aggression in AGGRESSIONS and computer.risk in RISKS
        if not is_known or not (computer.skill in definition.skills or BOT_NAME.fullmatch(computer.bot)):
            raise ValueError(f"it has an unknown kind of computer player, {computer}")
    tidy = (
        Seat(seat.id, one_line(seat.name, LONGEST_NAME_READ), seat.colour, seat.computer) for seat in seats
    )
    return Setup(tuple(tidy), options)


def stored_changes(changes: Sequence[tuple[Slot, object]]) -> list[StoredChange]:
    return [(*slot, value) for slot, value in changes]


def read_changes(stored: Sequence[StoredChange]) -> tuple[Change, ...]:
    return tuple(Change(Slot(kind, name, audience), value) for kind, name, audience, value in stored)


def stored_note(note: Note) -> StoredNote:
    facts = msgspec.to_builtins(note)
    facts.pop("audience", None)
    return note.kind, facts, note.audience, note.reveals


def stored_entry(entry: Entry) -> StoredEntry:
    notes = [stored_note(note) for note in entry.notes]
    return StoredEntry(
        entry.seat, entry.move, entry.dice, notes, stored_changes(entry.changes), entry.chosen_by
    )


class EntryReader:
    """Checks every move, note and slot against one game's rules and players. Raises ValueError."""

    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self._game, schema = game, game.journal_schema(setup)
        self._slots = schema.slots
        self._notes = {kind.kind: kind for kind in (*REMARKS, *schema.notes)}
        self._vocabulary: Vocabulary = {**schema.vocabulary, "player": range(len(setup.seats))}

    def entries(self, stored: Sequence[StoredEntry]) -> list[Entry]:
        movers = [each.seat for each in stored if (each.seat, each.move) != (None, None)]
        checked(movers, SeatIndex, self._vocabulary)
        for move in {each.move for each in stored if each.move is not None}:
            self._game.parse(move)
        self._check_changes([change for each in stored for change in each.changes])
        notes = iter(self.notes([note for each in stored for note in each.notes]))
        return [
            Entry(
                each.seat,
                each.move,
                each.dice,
                tuple(next(notes) for _ in each.notes),
                read_changes(each.changes),
                each.chosen_by,
            )
            for each in stored
        ]

    def notes(self, stored: Sequence[StoredNote]) -> list[Note]:
        by_kind = defaultdict(list)
        for kind, facts, audience, _ in stored:
            if kind not in self._notes:
                raise ValueError(f"its journal has an unknown kind of note, {kind!r:.40}")
            by_kind[kind].append({**facts, "audience": audience})
        typed = {
            kind: iter(checked(facts, self._notes[kind], self._vocabulary)) for kind, facts in by_kind.items()
        }
        return [next(typed[kind]) for kind, *_ in stored]

    def _check_changes(self, changes: Sequence[StoredChange]) -> None:
        by_kind = defaultdict(list)
        for kind, name, _, value in changes:
            if value is not None:
                by_kind[kind].append((name, value))
        checked(list({audience for _, _, audience, _ in changes}), Audience, self._vocabulary)
        for kind, slots in by_kind.items():
            if kind not in self._slots:
                raise ValueError(f"its position has an unknown part, {kind!r:.40}")
            checked(slots, self._slots[kind], self._vocabulary)
