"""H10.9, H10.10, H10.13 and H10.14: abbreviations for cards that only destroy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine.board import Board
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.placing import PlaceFleets
from hotw_qt.games.history.engine.parts.removing import RemoveArmies, RemoveFleets, RemoveWorks
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

_LAND_WORDS = {"any": "a land", "mountain": "a mountain land", "coast": "a coastal land"}


class Disaster(Part):
    name = "disaster"
    label = "Disaster"

    where: str = choice(
        "Where it can strike",
        {"any": "Any land", "mountain": "A mountain land", "coast": "A coastal land"},
        "any",
    )

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        terrain = "mountain" if self.where == "mountain" else ""
        return (
            RemoveWorks(work="all", picks=1, holds="monument", terrain=terrain, coast=self.where == "coast"),
        )

    def text(self, rules: Rules) -> str:
        return (
            f"Strike {_LAND_WORDS[self.where]} that has a monument. The monument and any fort or city "
            "are destroyed, and a capital becomes a city."
        )

    def futility(self, rules: Rules, card: Card) -> str | None:
        board = rules.board
        if board.resources.bit_count() < rules.constants.resources_per_monument:
            return "the map has too few resources for a monument"
        return (
            None if self._lands(board) & board.habitable else f"no army can enter {_LAND_WORDS[self.where]}"
        )

    def _lands(self, board: Board) -> int:
        if self.where == "any":
            return board.habitable
        return board.guarded_by["mountain"] if self.where == "mountain" else board.coastal


class Storm(Part):
    name = "storm"
    label = "Storm"

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        return (RemoveFleets(picks=1),)

    def text(self, rules: Rules) -> str:
        return "Sink every fleet in one sea. It cannot strike an ocean."

    def futility(self, rules: Rules, card: Card) -> str | None:
        seas, last = rules.board.seas, card.last_epoch
        sailors = (each.navigates & seas for each in rules.empires if each.epoch <= last or not each.is_major)
        earlier = (each for each in rules.cards if each.first_epoch <= last)
        pirates = (isinstance(step, PlaceFleets) for each in earlier for step in each.script.steps)
        return (
            None if any(sailors) or (seas and any(pirates)) else "no fleet can be in a sea by its last epoch"
        )


class Disease(Part):
    name = "disease"
    label = "Disease"

    target: str = choice("What it strikes", {"land": "One land", "areas": "Two adjacent areas"}, "land")
    dice: int = number("Dice for each army", 1, 9)
    neighbour_dice: int = number("Dice for each army in an adjacent land", 0, 9, 0)

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        if self.target == "areas":
            return (RemoveArmies(whole="two-areas", dice=self.dice, cause="disease"),)
        spread = RemoveArmies(next_to="before", dice=self.neighbour_dice, cause="disease")
        return (RemoveArmies(picks=1, dice=self.dice, cause="disease"), *[spread] * bool(self.neighbour_dice))

    def text(self, rules: Rules) -> str:
        where = "one land" if self.target == "land" else "two adjacent areas, yours too,"
        text = f"Each army in {where} rolls {counted(self.dice, 'die')}"
        if self.neighbour_dice:
            text += f", and each army next to it {counted(self.neighbour_dice, 'die')}"
        deadly = rules.constants.disease_kills_on
        return f"{text}. An army dies if it rolls {'a 1' if deadly == 1 else f'{deadly} or less'}."

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.target == "areas" and self.neighbour_dice:
            yield "a disease that strikes areas has no dice for adjacent lands"


class Famine(Part):
    name = "famine"
    label = "Famine"

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        return (RemoveArmies(whole="area", leave=rules.constants.famine_survivors, cause="famine"),)

    def text(self, rules: Rules) -> str:
        survivors = counted(rules.constants.famine_survivors, "army")
        return f"Every land in one area, yours too, is cut to {survivors}."
