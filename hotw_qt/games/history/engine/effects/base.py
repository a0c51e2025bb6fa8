"""What every card effect offers. A subclass is a frozen dataclass whose fields are its parameters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Empire, Rules

MOST_UNITS = 12


@dataclass(frozen=True, kw_only=True)
class Effect:
    name: ClassVar[str]  # as the rule set spells it
    label: ClassVar[str]
    timings: ClassVar[tuple[str, ...]] = ("before", "during")
    needs_last_empire: ClassVar[bool] = False
    needs_past_empires: ClassVar[bool] = False
    no_target: ClassVar[str] = "It has no target."

    def text(self, rules: Rules) -> str:
        """What is printed on the card."""
        raise NotImplementedError

    def faults(self, rules: Rules) -> Iterator[str]:
        """What is wrong with this mix of parameters, each of which is sound by itself."""
        return iter(())

    def futility(self, rules: Rules, card: Card) -> str | None:
        """Why this card can change nothing in any game under these rules, if it cannot."""
        return None

    def refusal(self, state: State) -> str | None:
        """Why the card cannot be played now, given that its epoch and timing are right."""
        if self.needs_last_empire and state.last_empire(state.turn.player) == NONE:
            return "It needs your empire of the previous epoch, and you have none."
        return self.no_target if self.pick_count() and not self.targets(state) else None

    def play(self, state: State, context: Context) -> None:
        """What happens as the card is played. If that stops for a retreat, it is called again."""

    def in_force(self, state: State, card: int) -> bool:
        """Whether this card, played earlier in the turn, still has something to give."""
        return False

    def pick_count(self) -> int:
        """The most picks that it asks for."""
        return 0

    def target_table(self) -> str:
        return "lands"

    def targets(self, state: State) -> int:
        """The set from which the next pick comes. Earlier ones are in `state.turn.picks`."""
        return 0

    def prompt(self, state: State) -> str:
        raise NotImplementedError

    def battle(self, state: State, target: int) -> Battle | None:
        """The battle that picking this target would bring, if any."""
        return None

    def pick(self, state: State, target: int, context: Context) -> bool:
        """Carries out one pick. False ends the card early."""
        raise NotImplementedError


def playing_empires(rules: Rules, card: Card) -> list[Empire]:
    """Those in whose turns the card can be played."""
    return [
        each for each in rules.empires if each.is_major and card.first_epoch <= each.epoch <= card.last_epoch
    ]


def barren_faults(rules: Rules, land: int) -> Iterator[str]:
    if land != NONE and rules.board.barren >> land & 1:
        yield f"{rules.board.lands.names[land]} is barren, so no army can enter it"
