"""H10.5, H10.7, H10.8 and H10.15 to H10.17: abbreviations for cards that bring units."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hotw_qt.core.parameters import choice, flag, number, reference
from hotw_qt.games.history.engine.constants import MOST_DICE
from hotw_qt.games.history.engine.masks import NONE, mask_of, union
from hotw_qt.games.history.engine.moves import ARMY, FLEET, FORT
from hotw_qt.games.history.engine.parts.armies import Attack, PlaceArmies
from hotw_qt.games.history.engine.parts.base import MOST_UNITS, Part, barren_faults, playing_empires
from hotw_qt.games.history.engine.parts.conditions import EmpireHas
from hotw_qt.games.history.engine.parts.gains import GrantUnits
from hotw_qt.games.history.engine.parts.placing import PlaceFleets
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


class Uprising(Part):
    name = "uprising"
    label = "Uprising"

    lands: int = number("Lands that rise", 1, MOST_UNITS, 1)
    land: int = reference("Only in this land", "lands", NONE)
    dice: int = number("Attack dice", 1, MOST_DICE)
    founds: bool = flag("A land that it takes gets a fort and a city")

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        if self.land != NONE:
            return (Attack(land=self.land, dice=self.dice, founds=self.founds),)
        return (
            Attack(
                picks=self.lands, owner="rival", one_empire=self.lands > 1, dice=self.dice, founds=self.founds
            ),
        )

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


class Migrants(Part):
    name = "migrants"
    label = "Migrants"

    area: int = reference("Area", "areas")
    armies: int = number("Armies", 1, MOST_UNITS)

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        return (PlaceArmies(picks=self.armies, area=self.area, owner="nobody", again=True),)

    def text(self, rules: Rules) -> str:
        area = rules.board.areas.names[self.area]
        return f"Settle {counted(self.armies, 'army')} of your last empire in vacant lands of {area}."

    def futility(self, rules: Rules, card: Card) -> str | None:
        board = rules.board
        return None if board.area_lands[self.area] else f"{board.areas.names[self.area]} has no lands"


class Kingdom(Part):
    name = "kingdom"
    label = "Kingdom"

    land: int = reference("Land", "lands")

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        return (PlaceArmies(land=self.land, drives_out="retreat", founds=True),)

    def text(self, rules: Rules) -> str:
        land = rules.board.lands.names[self.land]
        return f"Any armies in {land} retreat. It gets an army of your last empire, a fort and a city."


class Grant(Part):
    name = "grant"
    label = "Free units"

    unit: str = choice("Unit", (ARMY, FLEET, FORT))
    count: int = number("Units", 1, MOST_UNITS)
    needs: str = choice("The empire must have", {"capital": "A capital", "navigation": "Navigation"}, "")

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        condition = (EmpireHas(has=self.needs),) if self.needs else ()
        return (*condition, GrantUnits(unit=self.unit, count=self.count))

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


class Allies(Part):
    name = "allies"
    label = "Allies"
    timing = "during"

    armies: int = number("Armies", 1, MOST_UNITS)

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        return (PlaceArmies(picks=self.armies, side="empire", owner="nobody", next_to="reach"),)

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


class Pirates(Part):
    name = "pirates"
    label = "Pirates"

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        return (PlaceFleets(picks=1),)

    def text(self, rules: Rules) -> str:
        return (
            "A pirate fleet of yours appears in a sea where you have none, and attacks any fleets there. "
            "It is lost unless it has a port when you score."
        )
