"""H10.9, H10.10 and H10.12 to H10.14: cards that only destroy."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine import combat, notes, pieces
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.board import Board
from hotw_qt.games.history.engine.effects.base import Effect
from hotw_qt.games.history.engine.effects.reinforcements import Pirates
from hotw_qt.games.history.engine.masks import NONE, mask_of, members, union
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

_UNTIL_IT_STOPS = 1 << 30
_LAND_WORDS = {"any": "a land", "mountain": "a mountain land", "coast": "a coastal land"}


@dataclass(frozen=True, kw_only=True)
class Disaster(Effect):
    name = "disaster"
    label = "Disaster"
    no_target = "No monument stands where it could strike."

    where: str = choice("Where it can strike", tuple(_LAND_WORDS), "any")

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

    def pick_count(self) -> int:
        return 1

    def targets(self, state: State) -> int:
        return state.monuments & self._lands(state.rules.board)

    def _lands(self, board: Board) -> int:
        if self.where == "any":
            return board.habitable
        return board.mountainous if self.where == "mountain" else board.coastal

    def prompt(self, state: State) -> str:
        return f"Pick {_LAND_WORDS[self.where]} with a monument."

    def pick(self, state: State, target: int, context: Context) -> bool:
        others = ~(1 << target)
        context.tell(
            notes.DisasterStruck(place=state.rules.board.lands.ids[target], player=state.turn.player)
        )
        state.monuments &= others
        state.built_by = [monuments & others for monuments in state.built_by]
        pieces.raze_fort(state, target)
        pieces.sack(state, target, context)
        return True


@dataclass(frozen=True, kw_only=True)
class Storm(Effect):
    name = "storm"
    label = "Storm"
    no_target = "No sea has a fleet in it."

    def text(self, rules: Rules) -> str:
        return "Sink every fleet in one sea. It cannot strike an ocean."

    def futility(self, rules: Rules, card: Card) -> str | None:
        seas, last = rules.board.seas, card.last_epoch
        sailors = (each.navigates & seas for each in rules.empires if each.epoch <= last or not each.is_major)
        pirates = (isinstance(each.effect, Pirates) for each in rules.cards if each.first_epoch <= last)
        return (
            None if any(sailors) or (seas and any(pirates)) else "no fleet can be in a sea by its last epoch"
        )

    def pick_count(self) -> int:
        return 1

    def target_table(self) -> str:
        return "waters"

    def targets(self, state: State) -> int:
        sailed = 0
        for waters in state.afloat:
            sailed |= waters
        return sailed & state.rules.board.seas

    def prompt(self, state: State) -> str:
        return "Pick a sea with fleets in it."

    def pick(self, state: State, target: int, context: Context) -> bool:
        fleets = state.fleets[target]
        place = state.rules.board.waters.ids[target]
        context.tell(notes.StormStruck(place=place, player=fleets[0].player, count=len(fleets)))
        pieces.set_fleets(state, target, ())
        return True


@dataclass(frozen=True, kw_only=True)
class Barbarians(Effect):
    name = "barbarians"
    label = "Barbarians"
    no_target = "No barren land is next to an army."

    def text(self, rules: Rules) -> str:
        return (
            "Barbarians ride out of a barren land and attack its occupied neighbours, yours too, one by one "
            "until they lose. Each land that they win is sacked and left vacant."
        )

    def futility(self, rules: Rules, card: Card) -> str | None:
        board = rules.board
        return (
            None
            if union(board.adjacent, board.barren) & board.habitable
            else "no barren land is next to one that armies can enter"
        )

    def pick_count(self) -> int:
        return _UNTIL_IT_STOPS

    def targets(self, state: State) -> int:
        board = state.rules.board
        if state.turn.picks:
            return board.adjacent[state.turn.picks[0]] & state.occupied
        return mask_of(land for land in members(board.barren) if board.adjacent[land] & state.occupied)

    def prompt(self, state: State) -> str:
        if not state.turn.picks:
            return "Pick a barren land next to an occupied land."
        return (
            f"Pick an occupied land next to {state.rules.board.lands.names[state.turn.picks[0]]} to attack."
        )

    def battle(self, state: State, target: int) -> Battle | None:
        if not state.turn.picks:
            return None
        return combat.land_battle(
            state, target, state.rules.board.terrain.get((target, state.turn.picks[0]), "")
        )

    def pick(self, state: State, target: int, context: Context) -> bool:
        battle = self.battle(state, target)
        if battle is None:
            context.tell(
                notes.BarbariansRose(place=state.rules.board.lands.ids[target], player=state.turn.player)
            )
            return True
        return combat.attack_land(state, target, NONE, battle, context).won


@dataclass(frozen=True, kw_only=True)
class Disease(Effect):
    name = "disease"
    label = "Disease"
    no_target = "There is no army for it to strike."

    target: str = choice("What it strikes", ("land", "areas"), "land")
    dice: int = number("Dice for each army", 1, 9)
    neighbour_dice: int = number("Dice for each army in an adjacent land", 0, 9, 0)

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

    def futility(self, rules: Rules, card: Card) -> str | None:
        return (
            "no two areas are adjacent"
            if self.target == "areas" and not any(rules.board.area_adjacent)
            else None
        )

    def pick_count(self) -> int:
        return 1 if self.target == "land" else 2

    def target_table(self) -> str:
        return "lands" if self.target == "land" else "areas"

    def targets(self, state: State) -> int:
        board = state.rules.board
        if self.target == "land":
            return state.occupied
        if state.turn.picks:
            return board.area_adjacent[state.turn.picks[0]]
        return mask_of(
            area
            for area, lands in enumerate(board.area_lands)
            if lands & state.occupied and board.area_adjacent[area]
        )

    def prompt(self, state: State) -> str:
        if self.target == "land":
            return "Pick an occupied land."
        if state.turn.picks:
            return f"Pick an area next to {state.rules.board.areas.names[state.turn.picks[0]]}."
        return "Pick an area that has an army and an adjacent area."

    def pick(self, state: State, target: int, context: Context) -> bool:
        board = state.rules.board
        if self.target == "land":
            self._infect(state, 1 << target, self.dice, context)
            if self.neighbour_dice:
                self._infect(state, board.adjacent[target], self.neighbour_dice, context)
        elif state.turn.picks:
            lands = board.area_lands[state.turn.picks[0]] | board.area_lands[target]
            self._infect(state, lands, self.dice, context)
        return True

    @staticmethod
    def _infect(state: State, lands: int, dice: int, context: Context) -> None:
        board, constants = state.rules.board, state.rules.constants
        for land in board.in_id_order(lands & state.occupied):
            rolls = tuple(
                tuple(context.chance.roll(constants.die_sides) for _ in range(dice))
                for _ in range(state.armies[land])
            )
            dead = sum(min(roll) <= constants.disease_kills_on for roll in rolls)
            context.tell(
                notes.DiseaseStruck(
                    place=board.lands.ids[land], player=state.holder(land), rolls=rolls, count=dead
                )
            )
            pieces.remove_armies(state, land, dead)


@dataclass(frozen=True, kw_only=True)
class Famine(Effect):
    name = "famine"
    label = "Famine"
    no_target = "No land has enough armies to starve."

    def text(self, rules: Rules) -> str:
        survivors = counted(rules.constants.famine_survivors, "army")
        return f"Every land in one area, yours too, is cut to {survivors}."

    def futility(self, rules: Rules, card: Card) -> str | None:
        survivors = rules.constants.famine_survivors
        if survivors < rules.constants.armies_per_land:
            return None
        return f"it leaves {counted(survivors, 'army')} in a land, and no land can hold more"

    def pick_count(self) -> int:
        return 1

    def target_table(self) -> str:
        return "areas"

    def targets(self, state: State) -> int:
        survivors, area_of = state.rules.constants.famine_survivors, state.rules.board.area_of
        return mask_of([area_of[land] for land, armies in enumerate(state.armies) if armies > survivors])

    def prompt(self, state: State) -> str:
        survivors = counted(state.rules.constants.famine_survivors, "army")
        return f"Pick an area in which some land has more than {survivors}."

    def pick(self, state: State, target: int, context: Context) -> bool:
        board = state.rules.board
        for land in members(board.area_lands[target]):
            dead = state.armies[land] - state.rules.constants.famine_survivors
            if dead > 0:
                context.tell(
                    notes.FamineStruck(place=board.lands.ids[land], player=state.holder(land), count=dead)
                )
                pieces.remove_armies(state, land, dead)
        return True
