"""Bringing armies onto the board, with or without a fight."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, flag, number, reference
from hotw_qt.games.history.engine import combat, lasting, pieces, retreat
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.constants import MOST_DICE
from hotw_qt.games.history.engine.masks import NONE, mask_of
from hotw_qt.games.history.engine.parts.base import Aiming, Keeping, Purpose, barren_faults
from hotw_qt.games.history.engine.parts.picking import PIECES, OnLands
from hotw_qt.games.history.engine.parts.removing import remove_armies
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


NO_LAST_EMPIRE: Final = "It needs your empire of the previous epoch, and you have none."


_SIDES: Final = {"last": "My empire of the previous epoch", "empire": "My empire of this turn"}


class _Armies(OnLands):
    family = PIECES

    side: str = choice("The armies belong to", _SIDES, "last")
    minor: int = reference("Or to this minor empire", "empires", NONE)
    founds: bool = flag("A land that it takes gets a fort and a city")

    def empire(self, state: State) -> int:
        """NONE if the player has no such empire."""
        player = state.turn.player
        if self.minor != NONE:
            return self.minor if state.owner[self.minor] in (NONE, player) else NONE
        return state.last_empire(player) if self.side == "last" else state.turn.major

    def enlisted(self, state: State) -> int:
        """The empire, which is the player's from now on."""
        empire = self.empire(state)
        if state.owner[empire] == NONE:
            state.owner[empire], state.played_in[empire] = state.turn.player, state.epoch
        return empire

    def open_lands(self, state: State, empire: int) -> int:
        """H6.9: no card takes an empire's own armies into an area that it is kept out of."""
        caps = state.rules.empires[empire].caps if self.side == "empire" else {}
        if not caps:
            return -1
        return ~sum(state.rules.board.area_lands[area] for area, cap in caps.items() if not cap)

    def whose(self, rules: Rules) -> str:
        if self.minor != NONE:
            return f"of {rules.empires[self.minor].name}"
        return {"last": "of your last empire", "empire": "of your empire"}.get(self.side, "")

    def reward(self) -> str:
        return " A land that it takes gets a fort and a city." if self.founds else ""

    def refusal(self, state: State) -> str | None:
        if self.empire(state) != NONE:
            return super().refusal(state)
        return (
            NO_LAST_EMPIRE
            if self.minor == NONE
            else f"Another player has {state.rules.empires[self.minor].name}."
        )

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        yield from barren_faults(rules, self.land)
        if self.minor != NONE and rules.empires[self.minor].is_major:
            yield f"{rules.empires[self.minor].name} is a major empire, not a minor one"

    def timings(self) -> tuple[str, ...]:
        """The empire's own armies need it to have started."""
        return ("during",) if self.side == "empire" and self.minor == NONE else super().timings()

    def needs_earlier_empire(self) -> bool:
        return self.side == "last" and self.minor == NONE

    def minor_empire(self) -> int:
        return self.minor

    def purpose(self) -> Purpose:
        return "advance" if self.side == "empire" and self.minor == NONE else "board"

    def yield_(self, state: State) -> float:
        return 1.0


class PlaceArmies(_Armies):
    """An army goes in without dice: into a vacant land or one of its own with room, unless it drives out
    whoever is there. Then the land is conquered."""

    name = "place-army"
    label = "Place armies"
    example = "picks=1 owner=nobody"

    side: str = choice("The armies belong to", _SIDES | {"holder": "Whoever holds the land"}, "last")
    drives_out: str = choice("Armies that are there", {"retreat": "Retreat", "remove": "Are removed"}, "")
    again: bool = flag("A land that it has settled may be picked again")

    def text(self, rules: Rules) -> str:
        fate = {"retreat": " Any armies there first retreat.", "remove": " It replaces any armies there."}
        army = f"an army {self.whose(rules)}".strip()
        again = ", or several in one" if self.again and self.picks > 1 else ""
        return f"Place {army} in {self.in_each(rules)}{again}.{fate.get(self.drives_out, '')}{self.reward()}"

    def suitable(self, state: State) -> int:
        if self.side == "holder" and self.minor == NONE:
            return state.occupied & ~state.full
        empire = self.empire(state)
        if empire == NONE:
            return 0
        room = -1 if self.drives_out else ~state.occupied | state.lands_of[empire] & ~state.full
        return room & self.open_lands(state, empire)

    def targets(self, state: State) -> int:
        targets = super().targets(state)
        return targets | mask_of(state.turn.picks) & ~state.full if self.again and not self.whole else targets

    def prompt(self, state: State) -> str:
        prompt = super().prompt(state)
        return f"{prompt[:-1]}, or one just settled." if self.again and state.turn.picks else prompt

    def play(self, state: State, context: Context) -> bool:
        if self.drives_out != "retreat":
            return super().play(state, context)
        if not (self.places(state) and retreat.clear(state, self.land, context)):
            return False
        state.turn.chosen = self.chosen(state, (self.land,))
        return self.affect(state, self.land, context)

    def affect(self, state: State, place: int, context: Context) -> bool:
        is_holder = self.side == "holder" and self.minor == NONE
        empire = state.empire_at[place] if is_holder else self.enlisted(state)
        if self.drives_out and state.armies[place]:
            remove_armies(state, place, state.armies[place], context)
            pieces.sack(state, place, context)
        combat.occupy(state, place, empire, context)
        if self.founds:
            pieces.found_city(state, place, context)
        return True

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        if self.drives_out == "retreat" and (self.pick_count() or self.filters() != {"land"}):
            yield "armies can be made to retreat only from one named land, with no pick and no other filter"
        if self.drives_out and self.side == "holder":
            yield "an army for whoever holds a land cannot drive them out"

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.side == "holder" and self.minor == NONE:
            if rules.constants.armies_per_land == 1 or self.owner == "nobody":
                return "no land that it could reinforce has room for another army"
        elif not self.drives_out and self.owner in ("rival", "picked"):
            return "its armies cannot enter a rival’s land without driving out those that are there"
        return super().futility(rules, card)

    def stops_play(self) -> bool:
        return super().stops_play() or self.drives_out == "retreat"

    def must_fail(self) -> bool:
        return not self.drives_out

    def keeping(self) -> Keeping | None:
        if self.drives_out:
            return Keeping("kingdom", float(self.picks or 1))
        return Keeping("allies" if self.side == "empire" else "migrants", float(self.picks or 1))


class Attack(_Armies):
    """An army appears in the land and fights for it. Terrain is no help against it, but forts are. It takes a
    vacant land, or one of your other empires’, without dice."""

    name = "attack"
    label = "Attack with new armies"
    example = "picks=1 owner=rival"

    dice: int = number("Attack dice", 1, MOST_DICE, 2)
    bonus: int = number("Added to the roll", 1, 9, 0)
    one_empire: bool = flag("Every land picked must be of one empire")

    def text(self, rules: Rules) -> str:
        added = f", adding {self.bonus}" if self.bonus else ""
        of_one = ", all of one empire," if self.one_empire and self.picks > 1 else ""
        where = f"{self.in_each(rules)}{of_one}"
        return (
            f"An army {self.whose(rules)} rises in {where} and attacks with "
            f"{counted(self.dice, 'die')}{added}, ignoring terrain.{self.reward()}"
        )

    def suitable(self, state: State) -> int:
        empire, turn = self.empire(state), state.turn
        if empire == NONE:
            return 0
        lands = ~state.lands_of[empire] & ~lasting.forbidden_lands(state) & self.open_lands(state, empire)
        if self.one_empire and self.picks and turn.picks:
            return 0 if turn.victim == NONE else lands & state.lands_of[turn.victim]
        return lands

    def is_open(self, state: State, place: int) -> bool:
        return bool(self.suitable(state) >> place & 1)

    def wanted(self, state: State) -> str:
        if self.one_empire and self.picks and state.turn.picks:
            return f"another land of {state.rules.empires[state.turn.victim].name} to rise up"
        return f"{super().wanted(state)}, to rise up"

    def refusal(self, state: State) -> str | None:
        reason = super().refusal(state)
        if reason or self.land == NONE or self.suitable(state) >> self.land & 1:
            return reason
        land = state.rules.board.lands.names[self.land]
        if state.empire_at[self.land] != self.empire(state):
            return f"You may not attack {land}."
        return f"{self.whose(state.rules).removeprefix('of ').replace('your', 'Your')} already holds {land}."

    def battle(self, state: State, target: int) -> Battle | None:
        if target == NONE:
            places = self.places(state)
            target = places.bit_length() - 1 if places.bit_count() == 1 else NONE
        elif self.whole:
            return None
        return None if target == NONE else self._battle_in(state, target)

    def _battle_in(self, state: State, land: int) -> Battle | None:
        if not combat.is_enemy_land(state, land):
            return None
        return replace(combat.land_battle(state, land), dice=self.dice, bonus=self.bonus)

    def affect(self, state: State, place: int, context: Context) -> bool:
        if self.one_empire and self.picks > 1 and not state.turn.picks:
            state.turn.victim = state.empire_at[place]
        empire, battle = self.enlisted(state), self._battle_in(state, place)
        if battle is None:
            combat.occupy(state, place, empire, context)
        elif not combat.invade(state, place, empire, battle, context).won:
            return False
        if self.founds:
            pieces.found_city(state, place, context)
        return True

    def must_fail(self) -> bool:
        return True

    def aiming(self) -> Aiming:
        return "take" if self.owner == "rival" and not self.whole else "play"

    def companions(self, state: State, target: int) -> int:
        if not self.one_empire:
            return super().companions(state, target)
        return state.lands_of[state.empire_at[target]] & ~(1 << target)

    def blow(self, rules: Rules) -> float:
        return 2 * rules.constants.city_points * self.founds

    def keeping(self) -> Keeping | None:
        return Keeping("uprising", float(self.picks or 1))
