"""H10.5 to H10.8: cards whose armies join the player's last empire."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import flag, number, reference
from hotw_qt.games.history.engine import combat, pieces, retreat
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.constants import MOST_DICE
from hotw_qt.games.history.engine.effects.base import MOST_UNITS, Effect, barren_faults
from hotw_qt.games.history.engine.masks import NONE, mask_of, union
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


@dataclass(frozen=True, kw_only=True)
class _Rising(Effect):
    needs_last_empire = True

    def _enter(self, state: State, land: int, context: Context) -> bool:
        """An army of the last empire goes in, fighting if it must. True if it is still there."""
        empire = state.last_empire(state.turn.player)
        battle = self.battle(state, land)
        if battle is not None:
            return combat.invade(state, land, empire, battle, context).won
        combat.occupy(state, land, empire, context)
        return True


@dataclass(frozen=True, kw_only=True)
class Uprising(_Rising):
    name = "uprising"
    label = "Uprising"
    no_target = "No other player holds a land."

    lands: int = number("Lands that rise", 1, MOST_UNITS, 1)
    land: int = reference("Only in this land", "lands", NONE)
    dice: int = number("Attack dice", 1, MOST_DICE)
    founds: bool = flag("A land that it takes gets a fort and a city")

    def text(self, rules: Rules) -> str:
        if self.land != NONE:
            where = rules.board.lands.names[self.land]
        elif self.lands == 1:
            where = "another player's land"
        else:
            where = f"each of {counted(self.lands, 'land')} of one rival empire"
        reward = " A land that it takes gets a fort and a city." if self.founds else ""
        dice = counted(self.dice, "die")
        return (
            f"An army of your last empire rises in {where} and attacks with {dice}, ignoring terrain.{reward}"
        )

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from barren_faults(rules, self.land)
        if self.land != NONE and self.lands > 1:
            yield "an uprising in a fixed land cannot have further lands"

    def refusal(self, state: State) -> str | None:
        if reason := super().refusal(state):
            return reason
        if self.land != NONE and state.empire_at[self.land] == state.last_empire(state.turn.player):
            return f"Your last empire already holds {state.rules.board.lands.names[self.land]}."
        return None

    def play(self, state: State, context: Context) -> None:
        if self.land != NONE:
            self._rise(state, self.land, context)

    def pick_count(self) -> int:
        return self.lands if self.land == NONE else 0

    def targets(self, state: State) -> int:
        turn = state.turn
        if not turn.picks:
            return state.occupied & ~state.held[turn.player]
        return state.lands_of[turn.victim] & ~mask_of(turn.picks)

    def prompt(self, state: State) -> str:
        if not state.turn.picks:
            return "Pick another player's land to rise up."
        return f"Pick another land of {state.rules.empires[state.turn.victim].name} to rise up."

    def battle(self, state: State, target: int) -> Battle | None:
        if not combat.is_enemy_land(state, target):
            return None
        return replace(combat.land_battle(state, target), dice=self.dice)

    def pick(self, state: State, target: int, context: Context) -> bool:
        state.turn.victim = state.empire_at[target]
        self._rise(state, target, context)
        return True

    def _rise(self, state: State, land: int, context: Context) -> None:
        if self._enter(state, land, context) and self.founds:
            pieces.found_city(state, land, context)


@dataclass(frozen=True, kw_only=True)
class Invasion(_Rising):
    name = "invasion"
    label = "Invasion"
    no_target = "There is nowhere for it to land."

    armies: int = number("Armies", 1, MOST_UNITS)
    water: int = reference("They land from", "waters")
    bonus: int = number("Added to the roll", 0, 9, 0)
    prize: int = reference("This land gets a fort and a city", "lands", NONE)

    def text(self, rules: Rules) -> str:
        board = rules.board
        text = (
            f"Land {counted(self.armies, 'army')} of your last empire from the "
            f"{board.waters.names[self.water]}, or push on from the lands that they take."
        )
        if self.bonus:
            text += f" They add {self.bonus} to their rolls."
        if self.prize != NONE:
            text += f" If they take {board.lands.names[self.prize]}, it gets a fort and a city."
        return text

    def faults(self, rules: Rules) -> Iterator[str]:
        return barren_faults(rules, self.prize)

    def futility(self, rules: Rules, card: Card) -> str | None:
        board = rules.board
        if board.coast[self.water] & board.habitable:
            return None
        return f"the {board.waters.names[self.water]} has no coast that armies can enter"

    def pick_count(self) -> int:
        return self.armies

    def targets(self, state: State) -> int:
        board, taken = state.rules.board, state.turn.taken
        within = (board.coast[self.water] | union(board.adjacent, taken)) & board.habitable
        return within & ~state.lands_of[state.last_empire(state.turn.player)] | taken & ~state.full

    def prompt(self, state: State) -> str:
        water = state.rules.board.waters.names[self.water]
        return f"Pick a land on the {water}" + (
            ", or in or next to one just taken." if state.turn.taken else "."
        )

    def battle(self, state: State, target: int) -> Battle | None:
        if not combat.is_enemy_land(state, target):
            return None
        obstacle = combat.obstacle(state, target, state.turn.taken)
        return replace(combat.land_battle(state, target, obstacle), bonus=self.bonus)

    def pick(self, state: State, target: int, context: Context) -> bool:
        if self._enter(state, target, context) and not state.turn.taken >> target & 1:
            state.turn.taken |= 1 << target
            if target == self.prize:
                pieces.found_city(state, target, context)
        return True


@dataclass(frozen=True, kw_only=True)
class Migrants(_Rising):
    name = "migrants"
    label = "Migrants"
    no_target = "Its area has no vacant land."

    area: int = reference("Area", "areas")
    armies: int = number("Armies", 1, MOST_UNITS)

    def text(self, rules: Rules) -> str:
        area = rules.board.areas.names[self.area]
        return f"Settle {counted(self.armies, 'army')} of your last empire in vacant lands of {area}."

    def futility(self, rules: Rules, card: Card) -> str | None:
        board = rules.board
        return None if board.area_lands[self.area] else f"{board.areas.names[self.area]} has no lands"

    def pick_count(self) -> int:
        return self.armies

    def targets(self, state: State) -> int:
        return (
            state.rules.board.area_lands[self.area] & ~state.occupied
            | mask_of(state.turn.picks) & ~state.full
        )

    def prompt(self, state: State) -> str:
        area = state.rules.board.areas.names[self.area]
        return f"Pick a vacant land in {area}" + (", or one just settled." if state.turn.picks else ".")

    def pick(self, state: State, target: int, context: Context) -> bool:
        return self._enter(state, target, context)


@dataclass(frozen=True, kw_only=True)
class Kingdom(_Rising):
    name = "kingdom"
    label = "Kingdom"

    land: int = reference("Land", "lands")

    def text(self, rules: Rules) -> str:
        land = rules.board.lands.names[self.land]
        return f"Any armies in {land} retreat. It gets an army of your last empire, a fort and a city."

    def faults(self, rules: Rules) -> Iterator[str]:
        return barren_faults(rules, self.land)

    def play(self, state: State, context: Context) -> None:
        if retreat.clear(state, self.land, context):
            self._enter(state, self.land, context)
            pieces.found_city(state, self.land, context)
