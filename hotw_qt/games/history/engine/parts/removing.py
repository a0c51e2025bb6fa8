"""Taking pieces off the board, for certain or by the dice."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import compress
from operator import or_
from typing import TYPE_CHECKING, Final, Literal

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import Declared, choice, number
from hotw_qt.core.portable_math import power
from hotw_qt.games.history.engine import notes, pieces
from hotw_qt.games.history.engine.masks import NONE, mask_of, members
from hotw_qt.games.history.engine.parts.base import Aiming, Keeping, Purpose, card_id
from hotw_qt.games.history.engine.parts.picking import PIECES, OnLands, OnWaters
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


def remove_armies(
    state: State, land: int, count: int, context: Context, rolls: tuple[notes.Throw, ...] = ()
) -> None:
    place, player = state.rules.board.lands.ids[land], state.holder(land)
    context.tell(
        notes.UnitsStruck(
            place=place, player=player, count=count, card=card_id(state), unit="army", rolls=rolls
        )
    )
    pieces.remove_armies(state, land, count)


class _Rolled(Declared):
    dice: int = number("Dice to roll for each; with none, it is certain", 1, 9, 0)
    removed_on: int = number("Highest roll that removes it, if not a disease’s", 1, 12, 0)

    def deadly(self, rules: Rules) -> int:
        return self.removed_on or rules.constants.disease_kills_on

    def throw(self, state: State, context: Context) -> tuple[int, ...]:
        return tuple(context.chance.roll(state.rules.constants.die_sides) for _ in range(self.dice))

    def is_fatal(self, state: State, throw: tuple[int, ...]) -> bool:
        return not throw or min(throw) <= self.deadly(state.rules)

    def rolled_text(self, rules: Rules, what: str, where: str) -> str:
        if not self.dice:
            return f"Remove {what} from {where}."
        deadly = "a 1" if self.deadly(rules) == 1 else f"{self.deadly(rules)} or less"
        return f"Roll {counted(self.dice, 'die')} for {what} in {where}, and remove it on {deadly}."

    def rolled_faults(self) -> Iterator[str]:
        if self.removed_on and not self.dice:
            yield "it says which roll removes a piece, but rolls no dice"


class RemoveArmies(_Rolled, OnLands):
    """It strikes anyone’s armies, yours too unless the places say otherwise. A land that it empties is not
    conquered."""

    name = "remove-armies"
    label = "Remove or roll for armies"
    family = PIECES
    example = "picks=1 dice=2"

    most: int = number("At most this many in each land", 1, 9, 0)
    leave: int = number("Leave this many in each land", 1, 9, 0)
    cause: str = choice("The log calls it", {"disease": "A disease", "famine": "A famine"}, "")

    def text(self, rules: Rules) -> str:
        armies = counted(self.most, "army") if self.most else "each army"
        what = f"{armies} beyond the first{f' {self.leave}' * (self.leave > 1)}" if self.leave else armies
        where = self.in_each(rules) if self.most or self.leave else self.where(rules)
        if not (self.pick_count() or self.most or self.leave) and self.land == NONE:
            where = self.lands_text(rules, -1)
        return self.rolled_text(rules, f"each of {what}" if self.most > 1 and self.dice else what, where)

    def suitable(self, state: State) -> int:
        if not self.leave:
            return state.occupied
        return mask_of(compress(range(len(state.armies)), map(self.leave.__lt__, state.armies)))

    def wanted(self, state: State) -> str:
        armies = f"more than {counted(self.leave, 'army')}" if self.leave else "an army"
        if self.is_filtered:
            return super().wanted(state) + (f", that has {armies}" if self.leave or not self.owner else "")
        return f"a land that has {armies}" if self.leave or not self.whole else armies

    def affect(self, state: State, place: int, context: Context) -> bool:
        exposed = min(state.armies[place] - self.leave, self.most or state.armies[place])
        throws = tuple(self.throw(state, context) for _ in range(exposed))
        dead = sum(self.is_fatal(state, throw) for throw in throws)
        rolls, id_, player = (
            throws if self.dice else (),
            state.rules.board.lands.ids[place],
            state.holder(place),
        )
        if not self.cause:
            remove_armies(state, place, dead, context, rolls)
            return dead > 0
        if self.cause == "disease":
            context.tell(notes.DiseaseStruck(place=id_, player=player, rolls=rolls, count=dead))
        elif dead:
            context.tell(notes.FamineStruck(place=id_, player=player, count=dead))
        pieces.remove_armies(state, place, dead)
        return dead > 0

    def risks(self, state: State, target: int) -> dict[int, float]:
        if not self.dice:
            return {}
        spared = max(0.0, 1 - self.deadly(state.rules) / state.rules.constants.die_sides)
        dies, risks = 1 - power(spared, self.dice), {}
        for land in members(self.struck(state, target) & self.suitable(state)):
            armies = state.armies[land]
            exposed = min(armies - self.leave, self.most or armies)
            risks[land] = dies if exposed == armies else dies * exposed / armies
        return risks

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        yield from self.rolled_faults()

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.leave >= rules.constants.armies_per_land:
            return f"it leaves {counted(self.leave, 'army')} in a land, and no land can hold more"
        return (
            "a vacant land has no army to lose" if self.owner == "nobody" else super().futility(rules, card)
        )

    def must_fail(self) -> bool:
        return True

    def aiming(self) -> Aiming:
        return "risk" if self.dice else "play"

    def keeping(self) -> Keeping | None:
        if self.next_to == "before":
            return None
        return Keeping("famine" if self.leave else "disease")


_WORKS: Final = {
    "fort": "the fort",
    "city": "the city",
    "capital": "the capital",
    "town": "the city or capital",
    "monument": "the monument",
    "all": "the monument, fort and city",
}
_Work = Literal["fort", "city", "capital", "monument"]


class RemoveWorks(_Rolled, OnLands):
    """It destroys what is built in a land, and leaves the armies. A capital that is removed leaves a city."""

    name = "remove-work"
    label = "Remove or roll for forts, cities or monuments"
    family = PIECES
    example = "work=fort picks=1"

    work: str = choice("What", {name: words.capitalize() for name, words in _WORKS.items()})

    def text(self, rules: Rules) -> str:
        reduced = " A capital becomes a city." if self.work in ("capital", "town", "all") else ""
        return self.rolled_text(rules, _WORKS[self.work], self.in_each(rules)) + reduced

    def _standing(self, state: State) -> dict[_Work, int]:
        works: dict[_Work, int] = {
            "monument": state.monuments,
            "fort": state.forts,
            "city": state.cities,
            "capital": state.capitals,
        }
        meant = {"all": tuple(works), "town": ("city", "capital")}.get(self.work, (self.work,))
        return {work: lands for work, lands in works.items() if work in meant}

    def suitable(self, state: State) -> int:
        return reduce(or_, self._standing(state).values())

    def wanted(self, state: State) -> str:
        if self.holds:
            return super().wanted(state)
        return (
            f"{super().wanted(state)} with {_WORKS[self.work].replace('the', 'a').replace(' and ', ' or ')}"
        )

    def affect(self, state: State, place: int, context: Context) -> bool:
        id_, player = state.rules.board.lands.ids[place], state.turn.player
        present = [work for work, lands in self._standing(state).items() if lands >> place & 1]
        if self.work == "all" and not self.dice and "monument" in present:
            context.tell(notes.DisasterStruck(place=id_, player=player))
            pieces.topple_monument(state, place)
            pieces.raze_fort(state, place)
            pieces.sack(state, place, context)
            return True
        succeeded = False
        for work in present:
            throw = self.throw(state, context)
            removed = self.is_fatal(state, throw)
            context.tell(notes.WorkStruck(place=id_, player=player, work=work, removed=removed, rolls=throw))
            if removed:
                succeeded = True
                self._remove(state, place, work, context)
        return succeeded

    @staticmethod
    def _remove(state: State, land: int, work: _Work, context: Context) -> None:
        if work == "monument":
            pieces.topple_monument(state, land)
        elif work == "fort":
            pieces.raze_fort(state, land)
        else:
            pieces.sack(state, land, Context(context.chance))

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        yield from self.rolled_faults()

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.lacks == self.work or (self.work == "fort" and self.owner == "nobody"):
            return f"the lands that it names never have {_WORKS[self.work]}"
        return super().futility(rules, card)

    def must_fail(self) -> bool:
        return True

    def keeping(self) -> Keeping | None:
        return Keeping("disaster", float(self.picks or 1))


class RemoveFleets(_Rolled, OnWaters):
    """It sinks the fleets in a water. If you say whose fleets are there, it sinks only those."""

    name = "remove-fleets"
    label = "Remove or roll for fleets"
    family = PIECES
    example = "picks=1"

    def text(self, rules: Rules) -> str:
        whose = {
            "mine": "each fleet of yours",
            "empire": "your empire’s fleets",
            "rival": "each rival fleet",
            "picked": "that player’s fleets",
            "leader": "the leader’s fleets",
        }
        what = whose.get(self.owner, "each fleet" if self.dice else "every fleet")
        count = (
            "any number of" if self.up_to and self.picks >= self.possible_waters(rules).bit_count() else ""
        )
        where = self.waters_text(rules, -1 if count else self.picks, up_to=self.up_to, owner="")
        return self.rolled_text(rules, what, f"{count} {where}".strip())

    def suitable(self, state: State) -> int:
        return reduce(or_, state.afloat)

    def wanted(self, state: State) -> str:
        return self.waters_text(state.rules, 1, owner=None if self.owner else "with fleets in it")

    def affect(self, state: State, place: int, context: Context) -> bool:
        fleets, id_ = state.fleets[place], state.rules.board.waters.ids[place]
        throws = {index: self.throw(state, context) for index in self.fleets_meant(state, place)}
        sunk = [index for index, throw in throws.items() if self.is_fatal(state, throw)]
        for player in dict.fromkeys(fleets[index].player for index in throws):
            count = sum(fleets[index].player == player for index in sunk)
            rolls = tuple(
                throw for index, throw in throws.items() if throw and fleets[index].player == player
            )
            if self.dice or self.owner:
                card = card_id(state)
                context.tell(
                    notes.UnitsStruck(
                        place=id_, player=player, count=count, card=card, unit="fleet", rolls=rolls
                    )
                )
            else:
                context.tell(notes.StormStruck(place=id_, player=player, count=count))
        pieces.set_fleets(
            state, place, tuple(fleet for index, fleet in enumerate(fleets) if index not in sunk)
        )
        return bool(sunk)

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        yield from self.rolled_faults()

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.owner == "nobody":
            return "an empty water has no fleet to lose"
        if rules.settings.lends_fleets and self.owner in ("rival", "picked"):
            return "rivals have no fleets in your turn under these rules"
        return super().futility(rules, card)

    def must_fail(self) -> bool:
        return True

    def purpose(self) -> Purpose:
        return "advance" if self.owner in ("mine", "empire") else "board"

    def keeping(self) -> Keeping | None:
        return Keeping("storm")
