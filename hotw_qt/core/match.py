"""The one gate that every move goes through, whoever made it."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from hotw_qt.core.challenge import Goal
from hotw_qt.core.chance import SeededChance, derived_seed, fresh_seed
from hotw_qt.core.game import Context, Game, GameDefinition, IllegalMoveError, M, S, View
from hotw_qt.core.journal import Chooser, Entry, Note, Position, changes_between, moves_in, position_after
from hotw_qt.core.seats import Account, Seat, Setup
from hotw_qt.core.succession import without_inherited_messages
from rules_db.rows import RuleSet


@dataclass(frozen=True)
class Origin:
    """How a match began. It never changes."""

    game_id: str
    rule_set: RuleSet
    seed: int
    revision: int
    branched: bool = False  # it began from a position of another game, so it earns no high score
    moves_dropped: int = 0  # from the start of a journal that grew too long to save
    first_counter: int = 0  # of the dice, where the journal begins
    challenge: Goal | None = None
    is_seedless: bool = (
        False  # a remote player's copy of a finished game, whose real seed stays with its host
    )


class Match(Generic[S, M]):
    def __init__(
        self,
        definition: GameDefinition,
        game: Game[S, M],
        origin: Origin,
        setup: Setup,
        state: S,
        chance: SeededChance,
        journal: list[Entry],
    ) -> None:
        self.definition = definition
        self.game = game
        self.origin = origin
        self.setup = setup
        self.state = state
        self.chance = chance
        self.journal = journal
        self.accounts = [Account()] * len(setup.seats)
        self.moves_made = origin.moves_dropped + moves_in(journal)
        # The journal's own: a later engine may work out a saved state's scores differently.
        self.position = position_after(journal)
        self._undo: list[tuple[S, Position]] = []
        self._redo: list[tuple[M, Chooser]] = []
        self._last_mover: int | None = None
        self._shares: dict[int | None, list[Entry]] = {}

    @staticmethod
    def begin(
        definition: GameDefinition, rule_set: RuleSet, setup: Setup, seed: int | None = None
    ) -> "AnyMatch":
        game = definition.load(rule_set)
        chance = SeededChance(fresh_seed() if seed is None else seed)
        notes: list[Note] = []
        state = game.begin(setup, Context(chance, notes))
        layout = changes_between({}, game.position(state))
        opening = Entry(None, None, tuple(chance.rolls), tuple(notes), layout)
        origin = Origin(uuid.uuid4().hex, rule_set, chance.seed, definition.revision)
        return Match(definition, game, origin, setup, state, chance, [opening])

    def branch(self, state: S, setup: Setup) -> "Match[S, M]":
        """A new game, with new dice, that carries on from one of this game's positions."""
        origin = Origin(uuid.uuid4().hex, self.origin.rule_set, fresh_seed(), self.definition.revision, True)
        opening = Entry(None, None, changes=changes_between({}, self.game.position(state)))
        return Match(self.definition, self.game, origin, setup, state, SeededChance(origin.seed), [opening])

    @property
    def to_act(self) -> int | None:
        return self.game.to_act(self.state)

    @property
    def is_over(self) -> bool:
        return self.to_act is None

    def view(self, seat: int | None) -> View[S, M]:
        state = self.game.copy(self.state) if self.is_over else self.game.redacted(self.state, seat)
        return View(self.game, self.setup, seat, state, self.share(seat))

    def share(self, seat: int | None) -> Sequence[Entry]:
        """The journal as that seat may know it. An entry that has not changed is the same object."""
        share = self._shares.setdefault(seat, [])
        share += self.entries_for(seat, len(share), self.is_over)
        return tuple(share)

    def entries_for(self, seat: int | None, first: int = 0, is_over: bool = False) -> list[Entry]:
        """Made afresh, from `first` on. With `is_over` they hold what the end of the game shows."""
        entries = [entry.seen_by(seat, is_over) for entry in self.journal[first:]]
        return entries if seat is None else without_inherited_messages(entries, seat, self.setup.seats[seat])

    def thinking_seed(self, purpose: str = "player") -> int:
        """A computer's seed for this decision: the same after a reload, and no clue to the dice."""
        return derived_seed(self.origin.seed, f"{purpose}/{self.moves_made}")

    def play(self, seat: int, move: M, chosen_by: Chooser = "player") -> Entry:
        """Makes the move, or raises IllegalMoveError and changes nothing."""
        entry = self._make(seat, move, chosen_by)
        self._redo.clear()
        return entry

    def remark(self, seat: int | None, *notes: Note) -> Entry:
        """Records something that is not a move, such as a message or a change of player."""
        entry = Entry(seat, None, notes=notes)
        self.journal.append(entry)
        if seat in (None, self._last_mover):  # somebody else's message must not cost the mover their undo
            self.seal()
        return entry

    def seal(self) -> None:
        """Nothing that has been played so far can be undone."""
        self._undo.clear()
        self._redo.clear()

    def reseat(self, index: int, seat: Seat) -> None:
        seats = list(self.setup.seats)
        seats[index] = replace(seat, id=seats[index].id)
        self.setup = replace(self.setup, seats=tuple(seats))
        self._shares.pop(index, None)

    def can_undo(self, seat: int | None) -> bool:
        return bool(self._undo) and self._last_mover == seat

    def can_redo(self, seat: int | None) -> bool:
        return bool(self._redo) and self.to_act == seat

    def undo(self) -> int:
        """Takes back the last move, and gives its index. Any remarks made since are kept."""
        if not self._undo:
            raise IllegalMoveError("Undo goes back only as far as the last die rolled or secret shown.")
        index = len(self.journal) - 1
        while self.journal[index].move is None:
            index -= 1
        undone = self.journal.pop(index)
        self._redo.append((self.game.parse(undone.move or ""), undone.chosen_by))
        self.state, self.position = self._undo.pop()
        self.moves_made -= 1
        for share in self._shares.values():
            del share[index:]
        return index

    def redo(self) -> Entry:
        seat = self.to_act
        if not self._redo or seat is None:
            raise IllegalMoveError("There is nothing to redo.")
        return self._make(seat, *self._redo.pop())

    def _make(self, seat: int, move: M, chosen_by: Chooser) -> Entry:
        if seat != self.to_act:
            raise IllegalMoveError("The game is over." if self.is_over else "It is not your move.")
        if reason := self.game.check(self.state, move):
            raise IllegalMoveError(reason)
        before, counter = (self.state, self.position), self.chance.counter
        notes: list[Note] = []
        # Work on copies, so that an error in the engine leaves a game that can still be saved.
        after, chance = self.game.copy(self.state), SeededChance(self.chance.seed, counter)
        self.game.apply(after, move, Context(chance, notes))
        position = self.game.position(after)
        changes = changes_between(self.position, position)
        entry = Entry(seat, str(move), tuple(chance.rolls), tuple(notes), changes, chosen_by)
        self.state, self.chance, self.position = after, chance, position
        if self._last_mover != seat:
            self._undo.clear()
        self._last_mover = seat
        self.journal.append(entry)
        self.moves_made += 1
        if self.is_over:
            self._shares.clear()  # the game's secrets are shown now
        if chance.counter != counter or self.is_over or any(note.reveals for note in notes):
            self._undo.clear()
        else:
            self._undo.append(before)
        return entry


AnyMatch = Match[Any, Any]
