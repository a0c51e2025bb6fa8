"""Putting forts, cities, monuments and fleets on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, flag
from hotw_qt.games.history.engine import building, combat, monuments, notes, pieces
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import FORT, FORTRESS
from hotw_qt.games.history.engine.parts.base import Keeping, Purpose
from hotw_qt.games.history.engine.parts.picking import PIECES, OnLands, OnWaters
from hotw_qt.games.history.engine.state import PIRATES, Fleet, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


_WORKS: Final = {"fort": "A fort", "city": "A city", "capital": "A capital", "monument": "A monument"}


class PlaceWork(OnLands):
    """It goes into lands that have none. A fort needs an army, and turns a fort into a fortress if the game
    has those. A capital replaces a city."""

    name = "place-work"
    label = "Place a fort, city, capital or monument"
    family = PIECES
    example = "work=city picks=1 owner=mine"

    work: str = choice("What", _WORKS)

    def text(self, rules: Rules) -> str:
        return f"Place a {self.work} in {self.in_each(rules)}."

    def suitable(self, state: State) -> int:
        if self.work == FORT:
            return state.occupied & ~(state.fortresses if state.options.fortresses else state.forts)
        if self.work == "monument":
            return ~state.monuments
        return ~state.capitals if self.work == "capital" else ~(state.capitals | state.cities)

    def wanted(self, state: State) -> str:
        return f"{super().wanted(state)}, that has room for a {self.work}"

    def affect(self, state: State, place: int, context: Context) -> bool:
        bit, id_, player = 1 << place, state.rules.board.lands.ids[place], state.turn.player
        if self.work == FORT:
            pieces.fortify(state, place)
            unit: Final = FORTRESS if state.fortresses & bit else FORT
            context.tell(notes.Fortified(place=id_, player=player, unit=unit))
        elif self.work == "monument":
            monuments.raise_in(state, place, context)
        elif self.work == "city":
            state.cities |= bit
            context.tell(notes.WorkPlaced(place=id_, player=player, work="city"))
        else:
            state.cities, state.capitals = state.cities & ~bit, state.capitals | bit
            context.tell(notes.WorkPlaced(place=id_, player=player, work="capital"))
        return True

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.work == FORT and self.owner == "nobody":
            return "a fort cannot stand in a vacant land"
        if self.holds == self.work != FORT or (self.work == "city" and self.holds in ("town", "capital")):
            return f"a land that it names already has {'a city or capital' if self.work == 'city' else 'one'}"
        return super().futility(rules, card)

    def must_fail(self) -> bool:
        return True

    def keeping(self) -> Keeping | None:
        return Keeping("reinforce", float(self.picks or 1))

    def yield_(self, state: State) -> float:
        return 0.3 if self.work == FORT else 1.5


class PlaceFleets(OnWaters):
    """A fleet appears in a water where you have none. In a rival’s sea it must fight its way in. It needs no
    port until you score."""

    name = "place-fleet"
    label = "Place fleets"
    family = PIECES
    example = "picks=1"

    side: str = choice(
        "The fleets belong to", {"pirates": "Pirates of mine", "empire": "My empire"}, "pirates"
    )
    navigates: bool = flag("My empire navigates there this turn")

    def text(self, rules: Rules) -> str:
        fleet = "A pirate fleet of yours" if self.side == "pirates" else "A fleet of your empire"
        fights = "" if rules.settings.lends_fleets else ", and attacks any fleets there"
        sails = " Your empire navigates there this turn." if self.navigates else ""
        return f"{fleet} appears in {self.in_each(rules)}{fights}.{sails}"

    def suitable(self, state: State) -> int:
        return ~state.afloat[state.turn.player]

    def wanted(self, state: State) -> str:
        return f"{super().wanted(state)} in which you have no fleet"

    def battle(self, state: State, target: int) -> Battle | None:
        return (
            combat.sea_battle(state, target)
            if target != NONE and combat.is_enemy_sea(state, target)
            else None
        )

    def affect(self, state: State, place: int, context: Context) -> bool:
        turn = state.turn
        fleet, battle = (
            Fleet(PIRATES if self.side == "pirates" else turn.major, turn.player),
            self.battle(state, place),
        )
        turn.portless |= 1 << place
        turn.extra_waters |= self.navigates << place
        turn.navigated |= turn.extra_waters
        if battle is not None:
            return combat.attack_sea(state, place, fleet, battle, context).won
        building.launch(state, place, context, fleet)
        return True

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.owner in ("mine", "empire"):
            return "it places no fleet where you already have one"
        return super().futility(rules, card)

    def must_fail(self) -> bool:
        return True

    def purpose(self) -> Purpose:
        return "advance" if self.navigates else "board"

    def keeping(self) -> Keeping | None:
        return Keeping("pirates", float(self.picks or 1))
