"""H10.11 and H10.15 to H10.17: cards that bring free units."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine import combat, notes, pieces, reach
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.effects.base import MOST_UNITS, Effect, playing_empires
from hotw_qt.games.history.engine.effects.minor_empire import MinorEmpire
from hotw_qt.games.history.engine.masks import mask_of, union
from hotw_qt.games.history.engine.moves import ARMY, FLEET, FORT, FORTRESS
from hotw_qt.games.history.engine.state import PIRATES, Fleet, State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


@dataclass(frozen=True, kw_only=True)
class Reinforce(Effect):
    name = "reinforce"
    label = "Reinforce past empires"
    needs_past_empires = True

    unit: str = choice("Unit", (ARMY, FORT))
    count: int = number("Units", 1, MOST_UNITS)
    empires: int = number("Past empires that share them", 1, MOST_UNITS, 1)

    def text(self, rules: Rules) -> str:
        units, empires = counted(self.count, self.unit), counted(self.empires, "empire", "past")
        if self.empires == 1:
            return f"Add {units} to the lands of one of your past empires."
        return f"Share {units} among the lands of exactly {empires} of yours."

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.count < self.empires:
            yield "it has fewer units than empires to share them"

    def futility(self, rules: Rules, card: Card) -> str | None:
        if card.last_epoch == 1:
            return "nobody has a past empire in Epoch I"
        minors = {
            each.effect.empire
            for each in rules.cards
            if isinstance(each.effect, MinorEmpire) and each.first_epoch < card.last_epoch
        }
        if self.empires > card.last_epoch - 1 + len(minors):
            return f"nobody can have {counted(self.empires, 'empire', 'past')} by its last epoch"
        if self.unit == ARMY and rules.constants.armies_per_land == 1:
            return "no land has room for a second army"
        return None

    def refusal(self, state: State) -> str | None:
        if len(self._room_by_empire(state)) < self.empires:
            empires = counted(self.empires, "empire", "past")
            return f"It needs {empires} of yours with room for another {self.unit}."
        return None

    def pick_count(self) -> int:
        return self.count

    def targets(self, state: State) -> int:
        picks = state.turn.picks
        helped = {state.empire_at[land] for land in picks}
        still_to_help = self.empires - len(helped)
        may_repeat = self.count - len(picks) > still_to_help
        lands = 0
        for empire, room in self._room_by_empire(state).items():
            if may_repeat if empire in helped else still_to_help:
                lands |= room
        return lands

    def prompt(self, state: State) -> str:
        empires = counted(self.empires, "empire", "past")
        return f"Pick a land with room for another {self.unit}. In all, help exactly {empires} of yours."

    def pick(self, state: State, target: int, context: Context) -> bool:
        if self.unit == ARMY:
            combat.occupy(state, target, state.empire_at[target], context)
        else:
            pieces.fortify(state, target)
            unit: Final = FORTRESS if state.fortresses >> target & 1 else FORT
            context.tell(
                notes.Fortified(
                    place=state.rules.board.lands.ids[target], player=state.turn.player, unit=unit
                )
            )
        return True

    def _room_by_empire(self, state: State) -> dict[int, int]:
        fortified = state.fortresses if state.options.fortresses else state.forts
        room = ~(state.full if self.unit == ARMY else fortified)
        past = state.past_empires(state.turn.player)
        return {empire: state.lands_of[empire] & room for empire in past if state.lands_of[empire] & room}


@dataclass(frozen=True, kw_only=True)
class Grant(Effect):
    name = "grant"
    label = "Free units"

    unit: str = choice("Unit", (ARMY, FLEET, FORT))
    count: int = number("Units", 1, MOST_UNITS)
    needs: str = choice("The empire must have", ("capital", "navigation"), "")

    def text(self, rules: Rules) -> str:
        condition = {
            "": "Your empire",
            "capital": "If your empire has a capital, it",
            "navigation": "If your empire navigates, it",
        }
        return f"{condition[self.needs]} builds {counted(self.count, self.unit, 'free')} this turn."

    def futility(self, rules: Rules, card: Card) -> str | None:
        empires = playing_empires(rules, card)
        if self.needs == "capital" and not (empires := [each for each in empires if each.has_capital]):
            return "no empire of its epochs has a capital"
        if (self.needs == "navigation" or self.unit == FLEET) and not any(each.navigates for each in empires):
            return "no empire that could play it navigates"
        return None

    def refusal(self, state: State) -> str | None:
        empire = state.rules.empires[state.turn.major]
        if self.needs == "capital" and not empire.has_capital:
            return "It needs an empire with a capital."
        if self.needs == "navigation" and not empire.navigates:
            return "It needs an empire that navigates."
        return None

    def play(self, state: State, context: Context) -> None:
        state.turn.grants += (self.unit,) * self.count

    def in_force(self, state: State, card: int) -> bool:
        return self.unit in state.turn.grants


@dataclass(frozen=True, kw_only=True)
class Allies(Effect):
    name = "allies"
    label = "Allies"
    timings = ("during",)
    no_target = "No vacant land is within your empire's reach."

    armies: int = number("Armies", 1, MOST_UNITS)

    def text(self, rules: Rules) -> str:
        return (
            f"Place {counted(self.armies, 'army', 'free')} of your empire in vacant lands within its reach."
        )

    def futility(self, rules: Rules, card: Card) -> str | None:
        board = rules.board
        for empire in playing_empires(rules, card):
            if empire.navigates or union(board.adjacent, mask_of(empire.start_lands)) & board.habitable:
                return None
        return "no empire of its epochs can reach another land"

    def pick_count(self) -> int:
        return self.armies

    def targets(self, state: State) -> int:
        lands = reach.reach(state) & ~state.occupied
        for area, cap in state.rules.empires[state.turn.major].caps.items():
            if not cap:  # H6.9
                lands &= ~state.rules.board.area_lands[area]
        return lands

    def prompt(self, state: State) -> str:
        return "Pick a vacant land within your empire's reach."

    def pick(self, state: State, target: int, context: Context) -> bool:
        combat.occupy(state, target, state.turn.major, context)
        return True


@dataclass(frozen=True, kw_only=True)
class Pirates(Effect):
    name = "pirates"
    label = "Pirates"
    no_target = "You already have a fleet in every sea."

    def text(self, rules: Rules) -> str:
        return (
            "A pirate fleet of yours appears in a sea where you have none, and attacks any fleets there. "
            "It is lost unless it has a port when you score."
        )

    def futility(self, rules: Rules, card: Card) -> str | None:
        return None if rules.board.seas else "the map has no sea"

    def pick_count(self) -> int:
        return 1

    def target_table(self) -> str:
        return "waters"

    def targets(self, state: State) -> int:
        return state.rules.board.seas & ~state.afloat[state.turn.player]

    def prompt(self, state: State) -> str:
        return "Pick a sea in which you have no fleet."

    def battle(self, state: State, target: int) -> Battle | None:
        defenders = len(state.fleets[target])
        return combat.fleet_battle(state, defenders) if defenders else None

    def pick(self, state: State, target: int, context: Context) -> bool:
        turn = state.turn
        fleet, battle = Fleet(PIRATES, turn.player), self.battle(state, target)
        turn.portless |= 1 << target
        if battle is None:
            pieces.set_fleets(state, target, (fleet,))
            context.tell(
                notes.Launched(place=state.rules.board.waters.ids[target], player=turn.player, empire="")
            )
        else:
            combat.attack_sea(state, target, fleet, battle, context)
        return True
