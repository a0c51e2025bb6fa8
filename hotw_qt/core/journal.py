"""The record of a game: each move, its dice, what happened and what changed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, TypeVar

import msgspec

from hotw_qt.core.checking import Vocabulary, among

# An audience is a seat's index, or one of these.
EVERYONE = -1
NOBODY = -2  # until the game is over
Audience = Annotated[int, among("player", EVERYONE, NOBODY)]


# What a save has room for, beside a rule set at every one of its limits. The rule checks hold variants to it.
MOVES_SAVED_WHOLE = 50_000
POSITION_CHARACTERS = 16_000_000


class Slot(NamedTuple):
    """One part of a position, such as a land or a hand. Whatever is secret has a slot of its own."""

    kind: str
    name: str = ""
    audience: Audience = EVERYONE


# A whole game state as JSON values. An absent slot is empty, so no value is None.
Position = dict[Slot, Any]


class Change(NamedTuple):
    slot: Slot
    value: Any  # None empties the slot


class Note(msgspec.Struct, frozen=True, kw_only=True):
    """Something that happened, such as a battle or a turn's points. Each kind is a subclass."""

    kind: ClassVar[str]  # its name in a save
    reveals: ClassVar[bool] = False  # it shows the mover something unknown, so the move cannot be undone
    is_private: ClassVar[bool] = False  # it is between people, so the end of the game does not show it

    audience: Audience = EVERYONE

    def as_shown(self) -> Self:
        """Without anything that only the host may know."""
        return self

    def is_own_to_write(self, seat: int) -> bool:
        """Whether a seat may add it to the journal: it is for that seat alone, and in nobody else's name."""
        return self.is_private and self.audience == seat and getattr(self, "player", seat) == seat


N = TypeVar("N", bound=Note)

# Who chose a seat's move. A habit is a move that the host makes for a person without asking.
Chooser = Literal["player", "advisor", "habit"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One move. The first entry, which lays out the game, and a remark have no move."""

    seat: int | None
    move: str | None
    dice: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()
    changes: tuple[Change, ...] = ()
    # Not compared: release 1.0 drops it from a file that it passes on, and that is still the same game.
    chosen_by: Chooser = field(default="player", compare=False)

    def seen_by(self, seat: int | None, is_over: bool = False) -> "Entry":
        """This entry without what is secret from `seat`. None is an onlooker."""
        allowed = (EVERYONE, seat)
        notes = (note for note in self.notes if note.audience in allowed or (is_over and not note.is_private))
        chosen_by = self.chosen_by if is_over or seat == self.seat else "player"
        changes = (change for change in self.changes if is_over or change.slot.audience in allowed)
        return Entry(
            self.seat,
            self.move,
            self.dice,
            tuple(note.as_shown() for note in notes),
            tuple(changes),
            chosen_by,
        )

    def last(self, kind: type[N]) -> N | None:
        """Its latest note of that kind."""
        return next((note for note in reversed(self.notes) if isinstance(note, kind)), None)


@dataclass(frozen=True)
class JournalSchema:
    """What one game's journal may hold. Whatever is read from a file or a host is checked against it."""

    notes: Iterable[type[Note]]
    slots: Mapping[str, Any]  # for each kind, the type `tuple[NAME, VALUE]`
    vocabulary: Vocabulary


def notes_in(entries: Iterable[Entry], kind: type[N]) -> list[N]:
    return [note for entry in entries for note in entry.notes if isinstance(note, kind)]


def moves_in(entries: Iterable[Entry]) -> int:
    return sum(entry.move is not None for entry in entries)


def entries_kept(before: Sequence[Entry], after: Sequence[Entry]) -> int:
    """How many of one journal's entries have stayed in their places, which is all but for an undo."""
    kept = min(len(before), len(after))
    while kept and before[kept - 1] is not after[kept - 1]:
        kept -= 1
    return kept


def entries_alike(one: Sequence[Entry], other: Sequence[Entry]) -> int:
    """How many are equal at the start of two journals."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))


def require_sound(journal: Sequence[Entry]) -> None:
    """Of a stranger's journal. Raises ValueError."""
    if not journal or journal[0].move is not None:
        raise ValueError("its journal has no beginning")
    if any(entry.move is None and (entry.changes or entry.dice) for entry in journal[1:]):
        raise ValueError("its journal changes the game without a move")


def changes_between(before: Position, after: Position) -> tuple[Change, ...]:
    changed = [Change(slot, value) for slot, value in after.items() if before.get(slot) != value]
    changed += [Change(slot, None) for slot in before if slot not in after]
    # Sorted, so that the order does not depend on whether the game was reloaded.
    return tuple(sorted(changed, key=lambda change: change.slot))


def apply_changes(position: Position, changes: Iterable[Change]) -> None:
    for slot, value in changes:
        if value is None:
            position.pop(slot, None)
        else:
            position[slot] = value


def position_after(entries: Iterable[Entry]) -> Position:
    """Rebuilds the position from the journal alone, without the rules."""
    position: Position = {}
    for entry in entries:
        apply_changes(position, entry.changes)
    return position
