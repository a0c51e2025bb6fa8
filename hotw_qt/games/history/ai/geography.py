"""Distances on a rule set's map, worked out once."""

from functools import lru_cache

from hotw_qt.games.history.engine.masks import mask_of, members, union
from hotw_qt.games.history.engine.rules import Rules


class Geography:
    """A place is a land's index, or a water's index after all the lands."""

    def __init__(self, rules: Rules) -> None:
        board, constants = rules.board, rules.constants
        self.board = board
        self.first_water = count = len(board.lands)
        # For each land, the neighbours that it can attack with no terrain in the way.
        self.opens = tuple(
            mask_of(other for other in members(board.adjacent[land]) if board.open_from[other] >> land & 1)
            for land in range(count)
        )
        self.area_lands = tuple(
            board.area_lands[area] if area >= 0 else 0 for area in board.area_of
        )  # by land
        self.by_strait = mask_of(land for land in range(count) if board.straits[land])
        self._links = (
            *(board.adjacent[land] | board.shores[land] << count for land in range(count)),
            *(coast | board.water_adjacent[water] << count for water, coast in enumerate(board.coast)),
        )
        self._approaches: dict[int, list[list[int]]] = {}

        values = [
            epoch.area_values[board.area_of[land]]
            for epoch in rules.epochs.values()
            for land in members(board.habitable)
        ]
        multiplier = max(constants.presence_multiplier, constants.domination_multiplier / 2)
        # The size of an ordinary gain in this rule set, so that weights carry over to variants.
        self.unit = max(multiplier * sum(values) / max(1, len(values)), constants.city_points / 2, 0.1)

    def rings(self, places: int, navigates: int) -> list[int]:
        """The places that are no, one, two and more builds away from `places`."""
        unseen = (self.board.habitable | navigates << self.first_water) & ~places
        rings = []
        while places:
            rings.append(places)
            places = union(self._links, places) & unseen
            unseen &= ~places
        return rings

    def approaches(self, navigates: int) -> list[list[int]]:
        """For each area, the places that are one, two, three and four builds away from it."""
        if navigates not in self._approaches:
            self._approaches[navigates] = [
                self.rings(lands, navigates)[1:5] for lands in self.board.area_lands
            ]
        return self._approaches[navigates]


@lru_cache(maxsize=2)
def geography_of(rules: Rules) -> Geography:
    return Geography(rules)
