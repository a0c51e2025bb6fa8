"""What each next army would gain, and the footholds that it would lead towards."""

from functools import cached_property

from hotw_qt.games.history.ai.appraisal import Appraisal

_OWN_LAND_AVERSION = 0.05  # in units: of two equal routes, the one that spares the player's own armies
_GROWTH = 0.02  # in units: when nothing scores, a new land beats an idle fort
_RETRIES = 1.25  # armies that an ordinary land takes

Lure = tuple[float, int, int]  # its worth, the strength that it needs, and the area's lands
Gain = tuple[float, float, float]  # its worth; the lure of its area's next standing; and what that needs


class Prizes:
    """They depend on the board alone, so the plans with and without a card share them."""

    def __init__(self, appraisal: Appraisal, navigates: int) -> None:
        outlook, state = appraisal.outlook, appraisal.state
        self._appraisal, self._navigates, self._area_of = appraisal, navigates, appraisal.board.area_of
        self._mine, self._army_cost = state.held[outlook.me], state.rules.constants.army_cost
        self._enemies, self._unit = state.occupied & ~self._mine, outlook.unit
        self.toll = outlook.style.lure * outlook.price  # for each step towards a prize
        self.zeal = outlook.style.zeal * outlook.unit
        # What has been worked out so far. The search looks here first.
        self.gains: dict[tuple[int, int], Gain] = {}
        self.lures: dict[int, list[Lure]] = {}

    def gain(self, land: int, taken: int) -> Gain:
        """Of entering the land after `taken`, which are in its area."""
        appraisal = self._appraisal
        conquest = appraisal.area(self._area_of[land]).conquest(land, taken)
        gain, more = appraisal.worth(conquest.points), conquest.lands_to_next
        if self._mine >> land & 1:
            gain -= _OWN_LAND_AVERSION * (self._unit + 4 * appraisal.works_worth(land))
        else:
            gain += _GROWTH * self._unit + (self.zeal and self.zeal * (self._enemies >> land & 1))
        lure = conquest.next_points - more * self.toll
        found = gain, lure if more and lure > 0 else 0.0, more * _RETRIES * self._army_cost
        self.gains[land, taken] = found
        return found

    def lures_from(self, place: int) -> list[Lure]:
        """The footholds in new areas that this place leads to, less the toll of getting there, best first."""
        if place not in self.lures:
            self.lures[place] = [lure for lure, places in self._footholds if places >> place & 1]
        return self.lures[place]

    @cached_property
    def _footholds(self) -> list[tuple[Lure, int]]:
        """Each lure, with the places that have it."""
        appraisal, found = self._appraisal, []
        approaches = appraisal.outlook.geography.approaches(self._navigates)
        for area, lands in enumerate(appraisal.board.area_lands):
            if lands and not lands & self._mine:
                worth = appraisal.worth(appraisal.area(area).change(lands & -lands))
                for builds, places in enumerate(approaches[area], start=1):
                    if (lure := worth - builds * self.toll) <= 0:
                        break
                    found.append(((lure, builds * self._army_cost, lands), places))
        return sorted(found, reverse=True)
