"""P13.4 and P13.6–P13.8: the map as one alliance at war finds it."""

import copy
from collections.abc import Iterator
from functools import cached_property

from hotw_qt.games.pax.engine.links import open_spaces
from hotw_qt.games.pax.engine.markers import controlled, controllers, holdings
from hotw_qt.games.pax.engine.records import Closure, War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import CANAL, space_of
from hotw_qt.games.pax.engine.units import forces


def gates(state: State, passage: str) -> list[list[str]]:
    """P3.3: the parties that keep each way through a passage. Any one of them closes their own way."""
    if passage == CANAL:
        keepers = [controllers(state, site) or [builder] for site, builder in sorted(state.canals.items())]
    else:
        keepers = [controllers(state, state.rules.keepers.get(passage, ""))]
    return [list(map(state.party, powers)) for powers in keepers]


def is_closed(state: State, war: War, passage: str, side: int) -> bool:
    def closes(keeper: str) -> bool:
        return keeper in war.sides[1 - side] or Closure(passage, keeper, side) in war.closures

    return all(any(map(closes, keepers)) for keepers in gates(state, passage))


class Front:
    """A snapshot: make another after anything moves."""

    def __init__(self, state: State, side: int, war: War | None = None) -> None:
        war = war or state.wars[0]
        self.state, self.rules = state, state.rules
        self.allies = [power for party in war.sides[side] for power in state.powers_of(party)]
        self.enemies = [power for party in war.sides[1 - side] for power in state.powers_of(party)]
        self.allied_places = {place for power in self.allies for place in forces(state, power)}
        self.enemy_places = {place for power in self.enemies for place in forces(state, power)}
        self.friendly_land = {area for power in self.allies for area in (power, *controlled(state, power))}
        self.enemy_land = {area for power in self.enemies for area in controlled(state, power)}
        self._enterable = self.friendly_land | self.enemy_land
        open_to_allies = {space for power in self.allies for space in open_spaces(state, power)}
        held = self.allied_places & (self._enterable | self.rules.zones)
        self._passable = ((open_to_allies - self.enemy_land) | held) - self.enemy_places
        closed = {name for name in set(self.rules.passages.values()) if is_closed(state, war, name, side)}
        self._shut = self._blockades() | {
            pair for pair, name in self.rules.passages.items() if name in closed
        }

    def _blockades(self) -> set[tuple[str, str]]:
        """The crossings between land and sea that an enemy fleet on the coast bars to armies."""
        shut = set()
        for place in self.enemy_places & self.rules.zones_off.keys():
            for zone in self.rules.zones_off[place]:
                shut |= {(space_of(place), zone), (zone, space_of(place))}
        return shut

    def with_zone(self, zone: str, *, is_open: bool) -> "Front":
        """The same front, supposing that one side or the other came to hold a sea zone."""
        supposed = copy.copy(self)
        supposed._passable = self._passable | {zone} if is_open else self._passable - {zone}
        return supposed

    def reach(self, origin: str) -> dict[str, int]:
        """P13.6: where units from this place may end a manoeuvre, and how far away that is."""
        return self._army_reach([origin]) if origin in self.rules.areas else dict(self._fleet_reach(origin))

    def _army_reach(self, origins: list[str]) -> dict[str, int]:
        neighbours, shut, passable = self.rules.neighbours, self._shut, self._passable
        distances, queue = dict.fromkeys(origins, 0), list(origins)
        for space in queue:
            for beside in neighbours[space]:
                if beside not in distances and (space, beside) not in shut:
                    distances[beside] = distances[space] + 1
                    if beside in passable:
                        queue.append(beside)
        return {
            area: distance for area, distance in distances.items() if distance and area in self._enterable
        }

    def _fleet_reach(self, origin: str) -> Iterator[tuple[str, int]]:
        rules = self.rules
        queue = (
            [(zone, 1) for zone in rules.zones_off[origin]] if origin in rules.zones_off else [(origin, 0)]
        )
        seen = {origin, *(zone for zone, _ in queue)}
        for zone, distance in queue:
            if zone != origin and zone not in rules.capes:
                yield zone, distance
            if zone != origin and zone in self.enemy_places:
                continue
            for port in rules.berths_on[zone]:
                if port not in seen and space_of(port) in self._enterable:
                    seen.add(port)
                    yield port, distance + 1
            for beside in rules.seas_beside[zone]:
                if beside not in seen and (zone, beside) not in self._shut:
                    seen.add(beside)
                    queue.append((beside, distance + 1))

    def refuge(self, origin: str) -> str:
        """P13.7: the nearest friendly area or coast that is free of enemies, if any."""
        safe = [
            (distance, place)
            for place, distance in self.reach(origin).items()
            if space_of(place) in self.friendly_land and place not in self.enemy_places
        ]
        return min(safe)[1] if safe else ""

    @cached_property
    def _bases(self) -> set[str]:
        return set(self.allies) | {
            area
            for power in self.allies
            for area, marker in holdings(self.state, power).items()
            if marker.established in self.rules.self_governing
        }

    def unsupplied(self) -> list[str]:
        """P13.8: the areas in which allied armies are cut off."""
        # Routes run both ways, so one search from the bases does for every area that armies could enter.
        supplied = self._bases.union(self._army_reach(sorted(self._bases)))
        cut_off = sorted(self.allied_places.intersection(self.rules.areas) - supplied)
        return [
            area for area in cut_off if area in self._enterable or self._bases.isdisjoint(self.reach(area))
        ]
