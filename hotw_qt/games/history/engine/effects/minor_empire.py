"""H10.1: a minor empire."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import reference
from hotw_qt.games.history.engine import starting
from hotw_qt.games.history.engine.effects.base import Effect
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import listed

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules


@dataclass(frozen=True, kw_only=True)
class MinorEmpire(Effect):
    name = "minor-empire"
    label = "Minor empire"
    timings = ("before",)

    empire: int = reference("Minor empire", "empires")

    def text(self, rules: Rules) -> str:
        empire, board = rules.empires[self.empire], rules.board
        lands = listed([board.lands.names[land] for land in empire.start_lands])
        capital = "a capital" if empire.has_capital else "no capital"
        text = f"Play a minor empire first. It starts in {lands} "
        text += f"with strength {empire.strength} and {capital}"
        if empire.navigates:
            text += (
                f", and navigates the {listed([board.waters.names[w] for w in members(empire.navigates)])}"
            )
        return f"{text}."

    def faults(self, rules: Rules) -> Iterator[str]:
        if rules.empires[self.empire].is_major:
            yield f"{rules.empires[self.empire].name} is a major empire, not a minor one"

    def refusal(self, state: State) -> str | None:
        return None if state.owner[self.empire] == NONE else "That minor empire has already been played."

    def play(self, state: State, context: Context) -> None:
        starting.take_up(state, self.empire)
        starting.take_start_lands(state, context)

    def in_force(self, state: State, card: int) -> bool:
        return state.turn.empire == self.empire
