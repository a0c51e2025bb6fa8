"""Dice and draws that a scenario lists in advance."""

from collections import deque
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class ScriptError(Exception):
    """The game wanted a die or a draw that the scenario does not supply."""


class ScriptedChance:
    def __init__(self, dice: Sequence[int], draws: Sequence[str]) -> None:
        self.dice = deque(dice)
        self._listed = len(dice)
        self._draws = deque(draws)

    def roll(self, sides: int = 6) -> int:
        if not self.dice:
            raise ScriptError(f"dice: expected {self._listed} to be enough, but more were rolled")
        return self.dice.popleft()

    def draw(self, options: Sequence[T]) -> T:
        if not self._draws or not isinstance(options[0], str):  # only empires are drawn by name
            return options[0]
        wanted = self._draws.popleft()
        for option in options:
            if option == wanted:
                return option
        raise ScriptError(
            f"draws: expected to draw {wanted}, but it is not among this epoch's undrawn empires"
        )

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return list(items)
