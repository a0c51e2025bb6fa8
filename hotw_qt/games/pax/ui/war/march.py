"""What a move of units puts at stake, in a line or two each."""

from hotw_qt.games.pax.engine.administration import accounts
from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.notes import Garrisoned
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.story.voice import some_areas
from hotw_qt.games.pax.ui.orders.marches import on_arrival
from hotw_qt.games.pax.ui.pages.headlines import award_changes
from hotw_qt.games.pax.ui.phrases import number, pounds
from hotw_qt.games.pax.ui.war.account import if_ended_now
from hotw_qt.games.pax.ui.war.stakes import cut_off


class March:
    """A legal move of units, by what it changes."""

    def __init__(self, state: State, move: MoveUnits) -> None:
        self._before, self._after, self._move = state, on_arrival(state, move), move
        self._player, self._party = state.agenda[-1].player, state.party(move.power)
        self._was, self._now = if_ended_now(state), if_ended_now(self._after)
        was, now = (
            {(area, power) for area, powers in cut_off(each).items() for power in powers}
            for each in (state, self._after)
        )
        self._cut, self._relieved = now - was, was - now
        self.bared = [area for area in self._now.bare(self._party) if area not in self._was.bare(self._party)]
        self.points = standing(self._now.after, self._player) - standing(self._was.after, self._player)

    @property
    def upkeep(self) -> str:
        if self._move.power not in self._before.seat_of:
            return ""
        old, new = (accounts(state, self._move.power, 0).net for state in (self._before, self._after))
        return f"Upkeep {pounds(old - new, signed=True)} a turn" if old != new else ""

    def lines(self) -> list[str]:
        """The warnings first."""
        state, lines = self._before, []
        if self.bared:
            lines.append(
                f"Warning: leaves {some_areas(state, self.bared)} without a garrison. "
                "That is lost when the war ends, unless an army is there or can come from home."
            )
        elif any(isinstance(note, Garrisoned) and note.area == self._move.origin for note in self._now.notes):
            origin = state.rules.name(self._move.origin)
            lines.append(f"Leaves {origin} empty: an army from home would garrison it when the war ends.")
        if burden := self._burden:
            lines.append(f"Warning: you would have no link to this conquest. It {burden}.")
        if areas := self._areas(self._cut, own_side=True):
            lines.append(f"Warning: your side is then cut off in {areas}, and surrenders after its attacks.")
        if areas := self._areas(self._relieved, own_side=False):
            lines.append(f"Warning: lifts the blockade of the enemy in {areas}.")
        if areas := self._areas(self._cut, own_side=False):
            lines.append(f"Blockade: cuts off the enemy in {areas}, who must regain supply or surrender.")
        if areas := self._areas(self._relieved, own_side=True):
            lines.append(f"Your side is then no longer cut off in {areas}.")
        if kept := [area for area in self._was.bare(self._party) if area not in self._now.bare(self._party)]:
            lines.append(f"Finds a garrison for {some_areas(state, kept)}.")
        if self.points:
            verb = "Gains" if self.points > 0 else "Costs"
            lines.append(f"{verb} {abs(self.points)} VP if the war ends with no more fighting.")
        lines += (
            line.text for line in award_changes(self._was.after, self._now.after, self._player, would=True)
        )
        return lines

    def in_brief(self) -> list[str]:
        """For an entry in a list."""
        return [
            f"no garrison in {some_areas(self._before, self.bared)}" if self.bared else "",
            "no link if taken" if self._burden else "",
            "you are cut off" if self._areas(self._cut, own_side=True) else "",
            "cuts off the enemy" if self._areas(self._cut, own_side=False) else "",
            f"{number(self.points, signed=True)} VP" if self.points else "",
            self.upkeep.lower(),
        ]

    @property
    def _burden(self) -> str:
        """What an invaded area would be without a link, once its defenders are gone."""
        area, war = self._move.destination, war_of(self._before, self._party)
        if war is None or area not in self._before.rules.areas:
            return ""
        enemies = Front(self._before, int(self._party in war.sides[1]), war).enemies
        if not any(power in enemies for power in controllers(self._before, area)):
            return ""
        taken = self._after.copy()
        for unit in [unit for power in enemies for unit in taken.units_at(area, power)]:
            taken.remove_unit(area, unit)
        account = if_ended_now(taken)
        return account.burden(self._player, [area]) if area in account.unlinked(self._player) else ""

    def _areas(self, armies: set[tuple[str, str]], *, own_side: bool) -> str:
        state, war = self._before, war_of(self._before, self._party)
        areas = sorted(
            area
            for area, power in armies
            if war and (war.side_of(state.party(power)) == war.side_of(self._party)) == own_side
        )
        return some_areas(state, areas) if areas else ""
