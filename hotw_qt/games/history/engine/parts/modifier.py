"""A step that stays in force, and the questions that the engine asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice
from hotw_qt.games.history.engine import lasting
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.parts.base import Step
from hotw_qt.games.history.engine.state import THIS_TURN, Lasting, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules


DURATIONS: Final = {
    "next-attack": "For the next attack",
    "turn": "This turn",
    "epoch": "Until the end of this epoch",
    "next-epoch": "Until the end of the next epoch",
    "game": "For the rest of the game",
}


def duration(default: str, *, of_battles: bool = False) -> Any:
    lengths = {name: words for name, words in DURATIONS.items() if of_battles or name != "next-attack"}
    return choice("How long", lengths, default)


class Easing(NamedTuple):
    """What an attack is spared, before its battle is drawn up."""

    obstacles: frozenset[str] = frozenset()
    forts: bool = False
    dice: bool = False  # it wins without any


class Modifier(Step):
    """A step that stays in force. The engine asks each one its questions, and most have nothing to say."""

    family = "Lasting effects"

    lasts: str = duration("turn")

    def play(self, state: State, context: Context) -> bool:
        turn = state.turn
        return lasting.add(
            state, Lasting(turn.card, turn.step, turn.player, self.until(state), chosen=turn.chosen)
        )

    def until(self, state: State) -> int:
        last = state.rules.last_epoch
        ends = {"epoch": state.epoch, "next-epoch": min(last, state.epoch + 1), "game": last}
        return ends.get(self.lasts, THIS_TURN)

    def is_spent(self, entry: Lasting) -> bool:
        return False

    def rested(self, entry: Lasting) -> Lasting:
        """As it goes into another turn."""
        return entry

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        """For a computer player: the points, by player, that it should bring and that no position shows."""
        return {}

    # In the battles below, a land of NONE is a battle at sea.

    def easing(self, state: State, entry: Lasting, land: int, defender: int) -> Easing | None:
        """None if it does not bear on this attack."""
        return None

    def improved(self, battle: Battle, entry: Lasting, rules: Rules) -> Battle:
        """An attack that it bears on."""
        return battle

    def is_even(self) -> bool:
        """Whether its bearing on battles, if it has any, is the same in every land and by every route."""
        return True

    def losses_left(self, entry: Lasting) -> list[int]:
        """For each of its helps to an attack that losses end, how many more will."""
        return []

    def after_attack(self, entry: Lasting, bore: bool, lost: bool, tripled: bool) -> Lasting | None:
        return entry

    def defended(self, state: State, entry: Lasting, battle: Battle, land: int) -> Battle:
        return battle

    def after_defence(self, state: State, entry: Lasting, land: int, killed: int) -> Lasting | None:
        return entry

    def forbidden(self, state: State, entry: Lasting) -> int:
        """The lands that it bars to the player in turn."""
        return 0

    def revalue(self, state: State, entry: Lasting, values: list[int]) -> None:
        """Changes the areas' values."""

    def monument_price(self, state: State, entry: Lasting) -> tuple[int, int] | None:
        """So many resources of these lands pay for a monument."""
        return None

    def levy(self, state: State, entry: Lasting, player: int) -> int | None:
        """What it adds to the strength of this player's empire as its turn begins, which uses it up."""
        return None

    def is_set_off(self, state: State, entry: Lasting, event: str, land: int) -> bool:
        return False
