"""Steps with rules of their own for where they go next: H10.1, H10.6, H10.11 and H10.12."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, flag, number, reference
from hotw_qt.games.history.engine import combat, lasting, notes, pieces, starting
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.masks import NONE, mask_of, members, union
from hotw_qt.games.history.engine.moves import ARMY, FORT, FORTRESS
from hotw_qt.games.history.engine.parts.armies import NO_LAST_EMPIRE
from hotw_qt.games.history.engine.parts.base import (
    MOST_UNITS,
    Aiming,
    Keeping,
    Offer,
    Purpose,
    Step,
    barren_faults,
)
from hotw_qt.games.history.engine.state import Chosen, State
from hotw_qt.games.history.engine.words import counted, listed

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

_FAMILY: Final = "Empires and hordes"
_UNTIL_IT_STOPS: Final = 1 << 30


class _Picked(Step):
    family = _FAMILY

    def chosen(self, state: State, picks: tuple[int, ...]) -> Chosen:
        return Chosen(mask_of(picks), 0, state.turn.chosen.player)

    def offers(self) -> Offer:
        return Offer(places=True)

    def refusal(self, state: State) -> str | None:
        if self.needs_last_empire() and state.last_empire(state.turn.player) == NONE:
            return NO_LAST_EMPIRE
        return super().refusal(state)

    def needs_last_empire(self) -> bool:
        return False

    def needs_earlier_empire(self) -> bool:
        return self.needs_last_empire()


class MinorEmpire(Step):
    """It starts at once, builds, and ends before your major empire starts. It must be the last step."""

    name = "minor-empire"
    label = "Minor empire"
    timing = "before"
    family = _FAMILY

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

    def play(self, state: State, context: Context) -> bool:
        if self.refusal(state):
            return False
        starting.take_up(state, self.empire)
        starting.take_start_lands(state, context)
        return True

    def is_in_force(self, state: State) -> bool:
        return state.turn.empire == self.empire

    def scene(self, rules: Rules) -> int:
        return next(iter(rules.empires[self.empire].start_lands), NONE)

    def stops_play(self) -> bool:
        return True

    def minor_empire(self) -> int:
        return self.empire

    def purpose(self) -> Purpose:
        return "empire"


class Invasion(_Picked):
    """Armies of your last empire land from a water, and may push on from the lands that they take."""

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
        board, taken, empire = state.rules.board, state.turn.taken, state.last_empire(state.turn.player)
        if empire == NONE:
            return 0
        within = (board.coast[self.water] | union(board.adjacent, taken)) & board.habitable
        return within & ~state.lands_of[empire] & ~lasting.forbidden_lands(state) | taken & ~state.full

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
        empire, battle = state.last_empire(state.turn.player), self.battle(state, target)
        if battle is None:
            combat.occupy(state, target, empire, context)
        elif not combat.invade(state, target, empire, battle, context).won:
            return False
        if not state.turn.taken >> target & 1:
            state.turn.taken |= 1 << target
            if target == self.prize:
                pieces.found_city(state, target, context)
        return True

    def needs_last_empire(self) -> bool:
        return True

    def must_fail(self) -> bool:
        return True

    def keeping(self) -> Keeping | None:
        return Keeping("invasion", float(self.armies))


class Reinforce(_Picked):
    """Armies or forts go to your past empires, and must be shared among exactly so many of them."""

    name = "reinforce"
    label = "Reinforce past empires"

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
            step.minor_empire()
            for each in rules.cards
            for step in each.script.steps
            if step.minor_empire() != NONE and each.first_epoch < card.last_epoch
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

    def needs_earlier_empire(self) -> bool:
        return True

    def must_fail(self) -> bool:
        return True

    def keeping(self) -> Keeping | None:
        return Keeping("reinforce", self.count)

    def _room_by_empire(self, state: State) -> dict[int, int]:
        fortified = state.fortresses if state.options.fortresses else state.forts
        room = ~(state.full if self.unit == ARMY else fortified)
        empires = set(map(state.empire_at.__getitem__, members(state.held[state.turn.player] & room)))
        return {each: state.lands_of[each] & room for each in empires if state.played_in[each] < state.epoch}


class Barbarians(_Picked):
    """They ride out of a barren land, and attack its neighbours one by one until they lose."""

    name = "barbarians"
    label = "Barbarians"
    no_target = "No barren land is next to an army that they could attack."
    ends_on_failure = True

    rivals_only: bool = flag("They attack only rivals")
    stay: bool = flag("They stay in the lands that they take, as armies of my last empire")

    def text(self, rules: Rules) -> str:
        whom = "rivals’ lands next to it," if self._spares_own() else "its occupied neighbours, yours too,"
        fate = "joins your last empire" if self.stay else "is sacked and left vacant"
        return (
            f"Barbarians ride out of a barren land and attack {whom} one by one until they lose. "
            f"Each land that they win {fate}."
        )

    def _spares_own(self) -> bool:
        return self.rivals_only or self.stay

    def needs_last_empire(self) -> bool:
        return self.stay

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
        board, turn = state.rules.board, state.turn
        if self.stay and state.last_empire(turn.player) == NONE:
            return 0
        spared = state.team(turn.player) if self._spares_own() else ()
        prey = state.occupied & ~lasting.forbidden_lands(state) & ~union(state.held, mask_of(spared))
        if turn.picks:
            return board.adjacent[turn.picks[0]] & prey
        return mask_of(land for land in members(board.barren) if board.adjacent[land] & prey)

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
        if self.stay:
            return combat.invade(state, target, state.last_empire(state.turn.player), battle, context).won
        return combat.attack_land(state, target, NONE, battle, context).won

    def aiming(self) -> Aiming:
        return "raid"

    def keeps_land(self) -> bool:
        return self.stay

    def keeping(self) -> Keeping | None:
        return Keeping("uprising" if self.stay else "barbarians")
