"""What help in attack and help in defence have in common."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.parts.base import Offer
from hotw_qt.games.history.engine.parts.modifier import Modifier
from hotw_qt.games.history.engine.parts.places import PLAYERS_OF_OWNER, Lands
from hotw_qt.games.history.engine.parts.players import players_meant
from hotw_qt.games.history.engine.state import Lasting, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules

ARMIES: Final = "armies"
FLEETS: Final = "fleets"

_UNITS: Final = {"all": "Armies and fleets", ARMIES: "Armies", FLEETS: "Fleets"}
ENDING: Final = "Ending sooner"


def rerolling(highest: int) -> str:
    return f"roll again, once, each die that shows {'1' if highest == 1 else f'{highest} or less'}"


class InBattle(Lands, Modifier):
    units: str = choice("Units that it serves", _UNITS, "all")
    bonus: int = number("Added to the roll", 1, 9, 0)
    reroll: int = number("Dice that show this or less are rolled again, once", 1, 11, 0)
    losses: int = number("All of it ends after this many losses", 1, 20, 0, ENDING)

    def is_for_land_only(self) -> bool:
        """A filter that only names a player serves at sea as well."""
        return self.is_filtered and not (self.filters() == {"owner"} and self.owner in PLAYERS_OF_OWNER)

    def bears_on(self, state: State, entry: Lasting, land: int, defender: int) -> bool:
        if land == NONE:
            if self.units == ARMIES or self.is_for_land_only():
                return False
            who = PLAYERS_OF_OWNER.get(self.owner)
            return not who or defender in players_meant(who, state, entry.player, entry.chosen)
        if self.units == FLEETS:
            return False
        return not self.is_filtered or bool(self.lands(state, entry.player, entry.chosen) >> land & 1)

    def is_spent(self, entry: Lasting) -> bool:
        return 0 < self.losses <= entry.losses

    def units_text(self, rules: Rules) -> str:
        if self.units != "all":
            return self.units
        return ARMIES if self.is_for_land_only() or rules.settings.lends_fleets else "armies and fleets"

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.units == FLEETS and self.is_for_land_only():
            yield "it serves only fleets, but names lands"

    def refers_to(self) -> Offer:
        return self.lands_refer_to()
