"""What a position is worth: the points that each player's pieces will bank, now and in later epochs."""

from collections.abc import Iterable
from itertools import compress, count
from operator import ne

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai.area_appraisal import (
    AreaAppraisal,
    appraise_area,
    multipliers_of,
    walls_of,
    works_of,
)
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.survival import ABSENT, HoldChances
from hotw_qt.games.history.engine import lasting, monuments, ports, scoring
from hotw_qt.games.history.engine.masks import mask_of, members
from hotw_qt.games.history.engine.state import State

_CARD = 0.8  # in units: what one more card in the hand is worth


class Appraisal:
    """Points are one player's own. A worth weighs everybody's points as the outlook does."""

    def __init__(self, outlook: Outlook, state: State) -> None:
        self.outlook, self.state, self.board = outlook, state, state.rules.board
        self.values = lasting.area_values(state)
        self.multipliers = multipliers_of(state.rules)
        self._areas: dict[int, AreaAppraisal] = {}

    def area(self, area: int) -> AreaAppraisal:
        known = self._areas.get(area)
        if known is None:
            known = self._areas[area] = appraise_area(self.outlook.basis, self.state, area, self.values[area])
        return known

    def worth(self, points: Iterable[tuple[int, float]]) -> float:
        """Of some players' points."""
        worth, weights = 0.0, self.outlook.weights
        for player, each in points:
            worth += weights[player] * each
        return worth

    # Lands and seas.

    def works(self, land: int, player: int, *, is_sacked: bool = False) -> int:
        return works_of(self.state.rules, self.state, land, player, is_sacked)

    def hold_chances(self, land: int) -> HoldChances:
        state = self.state
        return self.outlook.survival.hold_chances(
            land, state.armies[land], walls_of(state, land), self.works(land, state.holder(land))
        )

    def _scorings(self, player: int, turns: float) -> float:
        return self.outlook.pending[player] + self.outlook.style.later * turns

    def works_points(self, land: int) -> float:
        """For the land's holder."""
        return self.area(self.board.area_of[land]).works_points(land)

    def works_worth(self, land: int) -> float:
        points = self.works_points(land)
        return points and points * self.outlook.weights[self.state.holder(land)]

    def sea_points(self, water: int, player: int, fleets: int) -> float:
        if not self.board.seas >> water & 1:
            return 0.0
        turns = self.outlook.survival.sea_turns(water, fleets)
        return self.state.rules.constants.sea_points * self._scorings(player, turns)

    def sea_worth(self, water: int) -> float:
        fleets = self.state.fleets[water]
        if not fleets:
            return 0.0
        player = fleets[0].player
        if self.state.turn.portless >> water & 1 and ports.stranded(self.state, player) >> water & 1:
            return 0.0  # it will be removed before it scores (H10.17)
        return self.outlook.weights[player] * self.sea_points(water, player, len(fleets))

    def monument_worth(self) -> float:
        """Of one more monument for the empire now building."""
        state, points = self.state, scoring.new_monument_points(self.state)
        sites = members(monuments.best_sites(state) or state.lands_of[state.turn.empire])
        turns = max((self.hold_chances(land).turns for land in sites), default=0.0)
        return points * self._scorings(self.outlook.me, turns)

    # Areas.

    def area_points(self, area: int, taken: int = 0, emptied: int = 0) -> list[tuple[int, int, float]]:
        return self.area(area).standings(taken, emptied)

    def area_worth(self, area: int, taken: int = 0, emptied: int = 0) -> float:
        return self.worth(self.area(area).points(taken, emptied).items())

    def standing(self, area: int, player: int, emptied: int = 0) -> tuple[int, float]:
        """The player's standing in the area, and their later points there."""
        found = (entry[1:] for entry in self.area_points(area, 0, emptied) if entry[0] == player)
        return next(found, (ABSENT, 0.0))

    # Changes.

    def taking(self, land: int) -> float:
        return self.worth(self.area(self.board.area_of[land]).conquest(land).points)

    def emptying(self, land: int) -> float:
        return self.worth(self.area(self.board.area_of[land]).change(0, 1 << land)) - self.works_worth(land)

    def later_stake(self, land: int) -> float:
        """The points in later epochs that the land's holder would lose with it."""
        return self.area(self.board.area_of[land]).later_stake(land)

    def later_points(self) -> list[float]:
        """For each player, what their pieces should score in later epochs."""
        state = self.state
        points = [0.0] * len(state.players)
        for area in range(len(self.board.areas)):
            for player, _, later in self.area_points(area):
                points[player] += later
        for land in members(state.occupied & (state.capitals | state.cities | state.monuments)):
            points[state.holder(land)] += self.works(land, state.holder(land)) * self.hold_chances(land).turns
        for sea in members(self.board.seas):
            if fleets := state.fleets[sea]:
                turns = self.outlook.survival.sea_turns(sea, len(fleets))
                points[fleets[0].player] += state.rules.constants.sea_points * turns
        return points

    def gain(self, after: "Appraisal") -> float:
        """How much better a later position of the same turn is."""
        old, new = self.state, after.state
        changed = (
            old.forts ^ new.forts
            | old.fortresses ^ new.fortresses
            | old.cities ^ new.cities
            | old.capitals ^ new.capitals
            | old.monuments ^ new.monuments
        )
        for before, now in zip(old.held, new.held, strict=True):
            changed |= before ^ now
        changed |= mask_of(compress(count(), map(ne, old.armies, new.armies)))
        built_on = old.capitals | old.cities | old.monuments | new.capitals | new.cities | new.monuments
        gain = add_up(
            [after.works_worth(land) - self.works_worth(land) for land in members(changed & built_on)]
        )
        for area, lands in enumerate(self.board.area_lands):
            if lands & changed:
                gain += after.area_worth(area) - self.area_worth(area)
        if old.fleets != new.fleets:
            gain += add_up(after.sea_worth(sea) - self.sea_worth(sea) for sea in members(self.board.seas))
        if new.turn.player == self.outlook.me and (earned := monuments.earned(new) - monuments.earned(old)):
            gain += earned * after.monument_worth()
        return gain + self.gain_off_the_board(new)

    def gain_off_the_board(self, new: State) -> float:
        """Points that cards have banked, cards drawn and lost, and what new lasting effects promise."""
        old, weights, gain = self.state, self.outlook.weights, 0.0
        if old.banked != new.banked:
            gain += add_up(weight * (new.banked[at] - old.banked[at]) for at, weight in enumerate(weights))
        if old.hands != new.hands:
            spent = len(new.turn.played) - len(old.turn.played)
            card = _CARD * self.outlook.unit * (1.0 if old.epoch < old.rules.last_epoch else 0.3)
            for at, weight in enumerate(weights):
                gain += (
                    weight
                    * card
                    * (len(new.hands[at]) - len(old.hands[at]) + spent * (at == new.turn.player))
                )
        if len(new.lasting) > len(old.lasting):
            for entry in new.lasting[len(old.lasting) :]:
                promised = lasting.modifier_of(new, entry).promise(new, entry)
                gain += add_up(weights[player] * points for player, points in promised.items())
        return gain
