"""What every part of a card offers. A subclass's fields are its parameters.

A class's docstring is its help in the editor and in the reference of parts.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Final, Literal, NamedTuple

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import Declared, choice
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import Chosen, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Empire, Rules

MOST_UNITS: Final = 12
END: Final = 1 << 20  # a step's number, past the last of any script

# What a computer player uses a step for, which decides when it is played and how it is weighed.
Purpose = Literal[
    "board",  # its worth shows in the position that it leaves
    "harvest",  # the same, and it is worth most when the builds are done
    "battles",  # it helps the empire's battles
    "attack",  # it helps one attack
    "units",  # it pays for builds
    "advance",  # it changes where the empire can build, or what is worth building
    "empire",  # it brings a turn of its own
    "nothing",  # it only steers the card
]
# How its picks are compared: by playing each out, or by a quicker rule for what they do.
Aiming = Literal["play", "take", "raid", "risk", "prepare", "discard"]


class Keeping(NamedTuple):
    """What a step is worth keeping for a later turn: so many times one of the fitted curves."""

    curve: str
    size: float = 1.0
    saves: float | None = None  # if its size goes by the strength that it saves: what no plain battle shows


class Offer(NamedTuple):
    """What a step means by "the places before" and "that player", or gives later steps to mean by them."""

    places: bool = False
    player: bool = False


class Part(Declared):
    name: ClassVar[str]  # as the rule set spells it
    label: ClassVar[str]
    family: ClassVar[str] = ""  # its heading in the editor's menu
    example: ClassVar[str] = ""  # parameters with which a new one works, as a spreadsheet has them
    timing: ClassVar[str] = ""  # the only one that it can have, if any

    def text(self, rules: Rules) -> str:
        """What is printed on the card."""
        raise NotImplementedError

    def faults(self, rules: Rules) -> Iterator[str]:
        """What is wrong with this mix of parameters, each of which is sound by itself."""
        return iter(())

    def futility(self, rules: Rules, card: Card) -> str | None:
        """Why it can change nothing in any game under these rules, if it cannot."""
        return None

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        """What it stands for."""
        return (self,)

    def refers_to(self) -> Offer:
        return Offer()


class Condition(Part):
    family = "Conditions"
    is_fleeting: ClassVar[bool] = False  # it stops holding as the turn goes on

    guards: str = choice(
        "It decides", {"card": "Whether the card can be played", "step": "The next step"}, "card"
    )

    def is_met(self, state: State) -> bool:
        raise NotImplementedError

    def clause(self, rules: Rules) -> str:
        """What follows "if"."""
        raise NotImplementedError

    def text(self, rules: Rules) -> str:
        return f"Only if {self.clause(rules)}."

    def complaint(self, rules: Rules) -> str:
        return f"It can be played only if {self.clause(rules)}."


class Step(Part):
    """It acts for the player in turn, and keeps whatever it must remember in `state.turn`."""

    is_cost: ClassVar[bool] = False
    ends_list: ClassVar[bool] = False  # no step after it is reached in the usual way
    ends_on_failure: ClassVar[bool] = False  # a pick that fails is its last
    no_target: ClassVar[str] = "It has no target."

    def timings(self) -> tuple[str, ...]:
        return (self.timing,) if self.timing else ("before", "during")

    def refusal(self, state: State) -> str | None:
        """Why a card that begins with this step cannot be played now."""
        return self.no_target if self.pick_count() and not self.targets(state) else None

    def can_begin(self, state: State) -> bool:
        return not self.refusal(state)

    def play(self, state: State, context: Context) -> bool:
        """For a step with no picks. True if it succeeded. If it stops for a retreat, it is called again."""
        raise NotImplementedError

    def successor(self, state: State) -> int:
        return END if self.ends_list else state.turn.step + 1

    def is_in_force(self, state: State) -> bool:
        """Whether it was played earlier in the turn and still has something to give, `lasting` aside."""
        return False

    # Picks. Each takes effect before the next, and the earlier ones are in `state.turn.picks`.

    def pick_count(self) -> int:
        """The most that it asks for."""
        return 0

    def may_stop(self) -> bool:
        return False

    def target_table(self) -> str:
        """One of "lands", "waters", "areas", "players", "cards" and "options"."""
        return "lands"

    def targets(self, state: State) -> int:
        return 0

    def prompt(self, state: State) -> str:
        raise NotImplementedError

    def pick(self, state: State, target: int, context: Context) -> bool:
        """True if it succeeded."""
        raise NotImplementedError

    def chosen(self, state: State, picks: tuple[int, ...]) -> Chosen:
        """What later steps refer to, after these picks."""
        return state.turn.chosen

    # For forecasts.

    def battle(self, state: State, target: int) -> Battle | None:
        """The one battle that this pick would bring, or that playing would, if the target is NONE."""
        return None

    def risks(self, state: State, target: int) -> dict[int, float]:
        """The lands whose armies it would roll for, with each army's chance of dying."""
        return {}

    def scene(self, rules: Rules) -> int:
        """The land where it always happens, or NONE."""
        return NONE

    # For the checker.

    def offers(self) -> Offer:
        return Offer()

    def stops_play(self) -> bool:
        """Whether it may wait for somebody to decide."""
        return bool(self.pick_count())

    def must_fail(self) -> bool:
        """Whether it cannot succeed for ever, when it is repeated by itself."""
        return False

    def rolls(self) -> bool:
        """Whether the dice may make it fail."""
        return False

    def refills(self) -> bool:
        """Whether it can give the player the means to pay a cost."""
        return False

    def needs_earlier_empire(self) -> bool:
        return False

    def minor_empire(self) -> int:
        """One that it brings into the game, or NONE."""
        return NONE

    def granted(self) -> str:
        """A kind of unit that it lets the empire build for nothing, or "coin", or "strength"."""
        return ""

    # For computer players.

    def purpose(self) -> Purpose:
        return "board"

    def aiming(self) -> Aiming:
        return "play"

    def keeping(self) -> Keeping | None:
        return None

    def blow(self, rules: Rules) -> float:
        """For an aiming of "take": the points that a land is worth beyond the taking of it."""
        return 0.0

    def companions(self, state: State, target: int) -> int:
        """For an aiming of "take": the lands that may be picked after this one."""
        return self.targets(state) & ~(1 << target)

    def keeps_land(self) -> bool:
        """For an aiming of "raid": whether a land that falls becomes the player's."""
        return False

    def yield_(self, state: State) -> float:
        """Roughly the points that it brings each time that a trigger sets it off."""
        return 0.5


def playing_empires(rules: Rules, card: Card) -> list[Empire]:
    """Those in whose turns the card can be played, or whose ability it is."""
    index = rules.card_names.index[card.id]
    owners = [each for each in rules.empires if each.ability == index]
    if owners and not card.is_dealt:
        return owners
    majors = (each for each in rules.empires if each.is_major)
    return owners + [each for each in majors if card.first_epoch <= each.epoch <= card.last_epoch]


def barren_faults(rules: Rules, land: int) -> Iterator[str]:
    if land != NONE and rules.board.barren >> land & 1:
        yield f"{rules.board.lands.names[land]} is barren, so no army can enter it"


def card_id(state: State) -> str:
    """Of the card that is being resolved."""
    return state.rules.cards[state.turn.card].id
