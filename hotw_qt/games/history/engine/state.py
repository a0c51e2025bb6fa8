"""Everything that changes in a game. Lands, waters, empires, cards and players are indices."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, Final, NamedTuple

from hotw_qt.core.teams import Team, alternating
from hotw_qt.games.history.engine.masks import NONE

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules

# What is being decided. Plain strings, because an enum's members are slow to look up.
DRAFT: Final = "draft"
BEFORE: Final = "before"  # before the major empire's start
BUILD: Final = "build"
RETREAT: Final = "retreat"
TARGET: Final = "target"  # a card awaits a pick
OCEAN: Final = "ocean"
MONUMENT: Final = "monument"
OVER: Final = "over"
PHASES: Final = (DRAFT, BEFORE, BUILD, RETREAT, TARGET, OCEAN, MONUMENT, OVER)

PIRATES: Final = NONE  # the empire of a pirate fleet
DEALT: Final = -2  # the giver of an empire under auto-select


class Fleet(NamedTuple):
    empire: int
    player: int


class Chosen(NamedTuple):
    """What the earlier steps of a card picked or struck, for later ones to refer to."""

    lands: int = 0
    waters: int = 0
    player: int = NONE


NOTHING: Final = Chosen()
THIS_TURN: Final = 0


class Lasting(NamedTuple):
    """A step of a card that is still in force. See `lasting`."""

    card: int
    step: int
    player: int
    until: int = THIS_TURN  # or the last epoch in which it holds
    losses: int = 0  # since it began
    tripled: bool = False
    chosen: Chosen = NOTHING
    tally: int = 0  # for the step's own use


class Options(NamedTuple):
    fortresses: bool
    preserved_culture: bool
    auto_select: bool
    auto_retreat: bool

    @staticmethod
    def from_ids(ids: frozenset[str]) -> Options:
        return Options(*(name.replace("_", "-") in ids for name in Options._fields))


@dataclass(slots=True)
class Turn:
    """Holds only immutable values, so a shallow copy is a whole one."""

    player: int
    major: int
    empire: int  # the one that builds: the major empire, or a minor one until its end
    strength: int
    started: bool = False  # the major empire has
    starts_placed: int = 0
    fleets_owed: int = 0
    capped_builds: tuple[int, ...] = ()  # the area of each army that counts towards a cap
    place: int = NONE  # the land being retreated from, or the ocean where a fleet may engage
    monuments_left: int = 0
    spent_resources: int = 0
    portless: int = 0  # waters where the player's fleets need no port until scoring
    extra_strength: int = 0  # what cards have added to the major empire's, or taken from it
    extra_waters: int = 0  # that a card lets it navigate
    is_ability_due: bool = False
    has_built: bool = False  # kept only if some card asks
    fallen: int = 0  # its armies that a coin could give back; kept only if some card gives coins

    played: tuple[int, ...] = ()
    card: int = NONE  # the one being resolved
    step: int = 0  # in its script
    picks: tuple[int, ...] = ()  # of that step
    chosen: Chosen = NOTHING
    succeeded: bool = False  # the step before did
    repeats: int = 0
    taken: int = 0  # lands that it has taken
    victim: int = NONE  # the empire that it is aimed at

    grants: tuple[str, ...] = ()  # a unit's kind for each one granted and not yet built
    losses: int = 0  # of the major empire's attacking units
    treachery: bool = False
    surprise: bool = False  # played, and waiting for an attack
    surprised: int = 0

    navigated: int = field(default=0, compare=False)  # by the empire that builds, with any extra waters
    # The lands and waters next to `frontier_of`, remembered because an empire's lands mostly only grow.
    shores: int = field(default=0, compare=False)
    frontier: int = field(default=0, compare=False)
    frontier_of: int = field(default=0, compare=False)

    def copy(self) -> Turn:
        return Turn(*_turn_fields(self))


_turn_fields = attrgetter(*Turn.__slots__)


class State:
    """The pieces are changed only through `pieces`, which keeps the masks in step with the lists."""

    __slots__ = (
        "accumulated", "afloat", "armies", "banked", "bids", "built_by", "capitals", "cities", "discards",
        "draft_order", "draft_step", "drawn", "empire_at", "empires", "epoch", "finished", "fleets",
        "fortresses", "forts", "full", "givers", "hands", "held", "lands_of", "lasting", "monuments",
        "occupied", "options", "owner", "phase", "played_in", "players", "pool", "ports_in_doubt",
        "pre_eminence", "rules", "turn",
    )  # fmt: skip

    def __init__(self, rules: Rules, players: tuple[str, ...], options: Options) -> None:
        count, lands, empires = len(players), len(rules.board.lands), len(rules.empires)
        self.rules = rules
        self.players = players
        self.options = options
        self.epoch = 1
        self.phase: str = DRAFT
        self.turn = Turn(NONE, NONE, NONE, 0)

        self.lasting: tuple[Lasting, ...] = ()

        # By land.
        self.empire_at = [NONE] * lands
        self.armies = [0] * lands
        # Sets of lands.
        self.occupied = self.full = 0
        self.forts = self.fortresses = 0  # a land with a fortress is in both
        self.cities = self.capitals = self.monuments = 0
        # By water, oldest first.
        self.fleets: list[tuple[Fleet, ...]] = [()] * len(rules.board.waters)

        # By empire. The owner is set as the empire's turn begins, so it is no secret.
        self.owner = [NONE] * empires
        self.played_in = [0] * empires
        self.lands_of = [0] * empires

        # By player.
        self.held = [0] * count  # lands
        self.afloat = [0] * count  # waters
        self.built_by = [0] * count  # monuments, with preserved culture
        self.banked = [0] * count
        self.accumulated = [0] * count
        self.hands: list[tuple[int, ...]] = [()] * count
        self.discards: list[tuple[int, ...]] = [()] * count
        self.empires = [NONE] * count  # this epoch's major empire
        self.givers = [NONE] * count  # who drew it
        self.bids = (0,) * count  # for it, in an auction
        self.pre_eminence: list[tuple[int, ...]] = [()] * count
        # Sets of players.
        self.finished = 0  # their turn in this epoch has ended
        self.ports_in_doubt = 0

        self.draft_order: tuple[int, ...] = ()
        self.draft_step = 0
        self.drawn = NONE
        self.pool = rules.pre_eminence

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.rules, twin.players, twin.options = self.rules, self.players, self.options
        twin.epoch, twin.phase, twin.turn = self.epoch, self.phase, self.turn.copy()
        twin.empire_at, twin.armies, twin.fleets = self.empire_at[:], self.armies[:], self.fleets[:]
        twin.occupied, twin.full = self.occupied, self.full
        twin.forts, twin.fortresses = self.forts, self.fortresses
        twin.cities, twin.capitals, twin.monuments = self.cities, self.capitals, self.monuments
        twin.owner, twin.played_in, twin.lands_of = self.owner[:], self.played_in[:], self.lands_of[:]
        twin.held, twin.afloat, twin.built_by = self.held[:], self.afloat[:], self.built_by[:]
        twin.banked, twin.accumulated = self.banked[:], self.accumulated[:]
        twin.hands, twin.discards = self.hands[:], self.discards[:]
        twin.empires, twin.givers, twin.pre_eminence = self.empires[:], self.givers[:], self.pre_eminence[:]
        twin.finished, twin.ports_in_doubt = self.finished, self.ports_in_doubt
        twin.draft_order, twin.draft_step, twin.bids = self.draft_order, self.draft_step, self.bids
        twin.drawn, twin.pool, twin.lasting = self.drawn, self.pool, self.lasting
        return twin

    def holder(self, land: int) -> int:
        empire = self.empire_at[land]
        return NONE if empire == NONE else self.owner[empire]

    def major_of(self, player: int, epoch: int) -> int:
        """The major empire that the player has played in that epoch, or NONE."""
        if epoch in self.rules.epochs:
            for empire in self.rules.epochs[epoch].majors:
                if self.owner[empire] == player:
                    return empire
        return NONE

    def team(self, player: int) -> Team:
        """The player and their team mates."""
        teams = alternating(len(self.players), self.rules.settings.side_size)
        return teams[player % len(teams)]

    def rivals(self, player: int) -> list[int]:
        team = self.team(player)
        return [other for other in range(len(self.players)) if other not in team]

    def last_empire(self, player: int) -> int:
        """H2.5."""
        return self.major_of(player, self.epoch - 1)

    def past_empires(self, player: int) -> list[int]:
        """H2.5."""
        return [
            empire
            for empire, owner in enumerate(self.owner)
            if owner == player and self.played_in[empire] < self.epoch
        ]
