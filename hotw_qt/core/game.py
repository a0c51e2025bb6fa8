"""What a game must offer so that matches, saves, workers and windows can run it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from hotw_qt.core.chance import Chance, SeededChance
from hotw_qt.core.journal import Entry, JournalSchema, Note, Position
from hotw_qt.core.seats import Computer, Setup, named_colour
from hotw_qt.core.teams import Team
from rules_db.rows import Fault, RuleSet
from rules_db.schema import VariableColumn

S = TypeVar("S")  # a state
M = TypeVar("M")  # a move: an immutable value whose str() is its notation


class MalformedMoveError(ValueError):
    """The text is not a move in this game's notation."""


class IllegalMoveError(Exception):
    """The move was refused. The message is the reason, for the player."""


@dataclass(slots=True)
class Context:
    """What a move may use besides the state. `notes` is None when nobody keeps a journal."""

    chance: Chance
    notes: list[Note] | None = None

    def tell(self, note: Note) -> None:
        if self.notes is not None:
            self.notes.append(note)


class Game(Protocol[S, M]):
    """An engine, bound to one frozen rule set."""

    def seat_ids(self, count: int) -> Sequence[str]:
        """The default ids of `count` players."""

    def player_counts(self) -> range:
        """Its step is the size of a team."""

    def teams(self, count: int) -> Sequence[Team]:
        """Of `count` players. Without teams, each seat is alone in one."""

    def begin(self, setup: Setup, context: Context) -> S:
        """A new game, run on to its first decision."""

    def to_act(self, state: S) -> int | None:
        """The seat that must decide now, or None when the game is over."""

    def is_in_turn(self, state: S, seat: int) -> bool:
        """Whether the seat's turn goes on, though another may have to decide first."""

    def check(self, state: S, move: M) -> str | None:
        """Why the move is refused, or None. This alone decides what is legal."""

    def candidates(self, state: S) -> Sequence[M]:
        """At least one legal move; not necessarily all of them."""

    def apply(self, state: S, move: M, context: Context) -> None:
        """Makes a checked move in place, and runs on to the next decision."""

    def parse(self, text: str) -> M:
        """Raises MalformedMoveError."""

    def copy(self, state: S) -> S: ...

    def redacted(self, state: S, seat: int | None) -> S:
        """A copy with nothing that is secret from `seat`. It still answers for that seat's moves."""

    def imagine(self, seen: S, chance: Chance) -> S:
        """A plausible whole state for a redacted one, with the secrets drawn afresh."""

    def position(self, state: S) -> Position:
        """The state as fresh JSON values (lists, not tuples), with the scores as they are shown."""

    def journal_schema(self, setup: Setup) -> JournalSchema: ...

    def restore(self, position: Position, setup: Setup) -> S:
        """The state of a position whose slots fit the schema. Without its secret slots, it is redacted.

        Raises KeyError, IndexError, TypeError or ValueError if the slots do not fit together.
        """

    def scores(self, state: S) -> list[int]: ...

    def winners(self, state: S) -> list[int]: ...


@dataclass(frozen=True)
class View(Generic[S, M]):
    """All that one seat may know. Once the game is over, that is everything."""

    game: Game[S, M]
    setup: Setup
    seat: int | None  # None is an onlooker
    state: S  # redacted
    journal: Sequence[Entry] = ()
    is_borrowed: bool = False  # a replay shows this seat's hand to somebody else

    @property
    def you(self) -> int | None:
        """The seat of whoever is looking."""
        return None if self.is_borrowed else self.seat

    @property
    def to_act(self) -> int | None:
        return self.game.to_act(self.state)

    @property
    def is_my_move(self) -> bool:
        return self.seat is not None and self.to_act == self.seat

    @property
    def teams(self) -> Sequence[Team]:
        return self.game.teams(len(self.setup.seats))

    @property
    def has_teams(self) -> bool:
        return len(self.teams) < len(self.setup.seats)

    def moves(self) -> Sequence[M]:
        return self.game.candidates(self.state) if self.is_my_move else ()

    def refusal(self, move: M) -> str | None:
        if self.to_act is None:
            return "The game is over."
        return self.game.check(self.state, move) if self.is_my_move else "It is not your move."


# For the parts that serve every game.
AnyGame = Game[Any, Any]
AnyView = View[Any, Any]
AnyMove = Any

# A person's wish not to be asked something. It gives the move to make for them, or None to ask after all.
Habit = Callable[[AnyView], AnyMove | None]
BY_EMAIL = "by-email"  # the habit that everybody has in a game by e-mail, to save the file a journey
ALWAYS = "always"  # the habit that everybody has in every game, since it follows their own orders


class Player(Protocol[S, M]):
    """A computer player. Its choice depends on the view and its own generator, and on no memory."""

    def choose(self, look: Callable[[], View[S, M]], moves: Sequence[M]) -> M:
        """`look` gives the view, which costs nothing until it is asked for."""


AnyPlayer = Player[Any, Any]


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    help: str


def _no_question(_view: AnyView) -> None:
    return None


def _named_colour(_game: AnyGame, seat_id: str) -> str:
    return named_colour(seat_id)


def _never(_move: AnyMove) -> bool:
    return False


@dataclass(frozen=True)
class GameDefinition:
    """One game, as the rest of the program knows it. It can be pickled for a worker."""

    id: str
    title: str
    revision: int  # raised whenever a fix makes the same moves and dice play out differently
    options: tuple[Option, ...]
    skills: tuple[str, ...]  # weakest first
    default_skill: str
    load: Callable[[RuleSet], AnyGame]
    make_player: Callable[[Computer, SeededChance], AnyPlayer]
    check_rules: Callable[[RuleSet], list[Fault]]  # for rows whose types and references are sound
    period_of: Callable[[Any], str]  # where a state stands in the game: "Epoch II"
    seat_colour: Callable[[AnyGame, str], str] = _named_colour  # by the seat's id
    variable_columns: Callable[[], Sequence[VariableColumn]] = (
        tuple  # what only the engine knows of the tables
    )
    is_quiet: Callable[[AnyMove], bool] = _never  # such a computer's move is not worth a pause
    # What a standing answer is an answer to: it is given again while this stays the same. None takes none.
    question: Callable[[AnyView], Hashable] = _no_question
    habits: Mapping[str, Habit] = field(default_factory=dict, hash=False)  # by the name that asks for each
    has_secrets: bool = True  # without any, people at one computer need not look away
