"""Command of the sea: who would have it, what a blockade cuts off, and where fleets should sail in a war."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.ambitions import award_swing
from hotw_qt.games.pax.ai.armies import odds, pounds_per_strength
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.engine.records import Unit
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.units import forces, strength_at

_MOST_ZONES = 3  # in one blockade
_SEA_LANE = 10.0  # pounds, for clearing any water of the enemy
_LANDING = 0.7  # of a colony's worth, for opening the way to it
_STARVED = 0.7  # of a colony's worth, for cutting off its garrison


def command(rules: Rules, ours: int, theirs: int) -> float:
    """The chance that one navy can both clear a zone of the other and hold one against it."""
    return odds(rules, ours, theirs).win * (1 - odds(rules, theirs, ours).win)


def shut(front: Front, zones: Iterable[str]) -> Front:
    for zone in zones:
        front = front.with_zone(zone, is_open=False)
    return front


def home_waters(rules: Rules, powers: Iterable[str]) -> list[str]:
    return sorted({zone for home in powers for zone in rules.neighbours[home] if zone in rules.oceans})


def best_blockade(victims: Front, navy: int, their_navy: int) -> list[str]:
    """The most areas that a navy can cut off, with a squadron in each zone that outnumbers the enemy."""
    waters = home_waters(victims.rules, victims.allies)
    smallest = min((victims.rules.strength[fleet] for fleet in victims.rules.fleet_types[-2:][:1]), default=1)
    zones = min(len(waters), _MOST_ZONES, max(1, navy // max(smallest, their_navy + 1)))
    return max((shut(victims, each).unsupplied() for each in combinations(waters, zones)), key=len)


class Ship(NamedTuple):
    strength: int
    unit: Unit
    place: str


class Mission(NamedTuple):
    pounds: float
    squadrons: dict[str, list[Ship]]  # by destination
    purpose: str


class Admiral:
    """One alliance's view of the sea. `prize` gives the pounds that hang on an area."""

    def __init__(self, outlook: Outlook, prize: Callable[[Front, str], float]) -> None:
        self._outlook, self._rules, self._state = outlook, outlook.rules, outlook.state
        self._side = self._state.agenda[-1].number
        self._ours, self._theirs = Front(self._state, self._side), Front(self._state, 1 - self._side)
        self._prize = cache(lambda area: prize(self._ours, area))
        self._reach = cache(self._ours.reach)

    def _cut_off(self, front: Front) -> float:
        return _STARVED * add_up(
            self._prize(area)
            + strength_at(self._state, area, front.allies) * pounds_per_strength(self._rules)
            for area in front.unsupplied()
        )

    def blockading(self, place: str) -> float:
        """What the alliance's fleets there are now cutting off."""
        if place not in self._rules.zones:
            return _SEA_LANE
        lifted = self._theirs.with_zone(place, is_open=True)
        return _SEA_LANE + self._cut_off(self._theirs) - self._cut_off(lifted)

    def clearing(self, place: str) -> float:
        """What driving the enemy's fleets from a zone or a coast is worth."""
        after = self._state.copy()
        for unit in self._state.units.get(place, ()):
            if unit.power in self._ours.enemies:
                after.remove_unit(place, unit)
        freed = Front(after, self._side).with_zone(place, is_open=place in self._rules.zones)
        pounds = _SEA_LANE + self._cut_off(self._ours) - self._cut_off(freed) + self._landings(freed)
        return pounds + award_swing(self._outlook, after) * self._outlook.divisor

    def _landings(self, front: Front) -> float:
        """The enemy colonies that armies at home could reach on this front, and cannot now."""
        home = self._outlook.player
        opened = (front.reach(home).keys() - self._reach(home).keys()) & front.enemy_land
        has_army = self._state.units_at(home, home)
        return _LANDING * add_up(map(self._prize, sorted(opened - front.allied_places))) if has_army else 0.0

    def orders(self, powers: list[str]) -> Iterator[tuple[MoveUnits, float, str]]:
        """Gives the fleets that have yet to move the best mission, those left the next, and so on."""
        state, rules = self._state, self._rules
        free = [
            Ship(rules.strength[unit.type], unit, place)
            for power in powers
            for place, here in forces(state, power).items()
            for unit in here
            if place not in rules.areas and not unit.moved
        ]
        planned, cleared = state.copy(), set[str]()
        for ship in free:
            planned.remove_unit(ship.place, ship.unit)
        while free and (mission := max(self._missions(planned, free, cleared), key=_pounds, default=None)):
            for place, ships in mission.squadrons.items():
                cleared.add(place)
                for ship in ships:
                    free.remove(ship)
                    planned.add_unit(place, ship.unit)
                    if ship.place != place:
                        move = MoveUnits(ship.unit.power, (ship.unit.type,), ship.place, place)
                        yield move, mission.pounds, f"helps to {mission.purpose} {rules.name(place)}"

    def _squadron(
        self, planned: State, free: list[Ship], place: str, chance: Callable[[int], float]
    ) -> tuple[list[Ship], float]:
        """The fewest fleets that give a mission its best chance, with those already sent, and that chance."""
        able = [ship for ship in free if ship.place == place or place in self._reach(ship.place)]
        able.sort(key=lambda ship: (ship.place == place, -ship.strength, ship))
        total = strength_at(planned, place, self._ours.allies) + sum(ship.strength for ship in able)
        best = chance(total)
        for ship in list(able):
            if chance(total - ship.strength) >= best:
                able.remove(ship)
                total -= ship.strength
        return able, best

    def _missions(self, planned: State, free: list[Ship], settled: set[str]) -> Iterator[Mission]:
        state, rules, enemies = self._state, self._rules, self._ours.enemies
        afloat = self._outlook.strength(
            list(filter(state.commander, state.wars[0].sides[1 - self._side])), fleets=True
        )
        ours, theirs = Front(planned, self._side), Front(planned, 1 - self._side)

        def holds(strength: int) -> float:
            return 1 - odds(rules, afloat, strength).win if strength else 0.0

        for place in sorted(ours.enemy_places - rules.areas.keys() - settled):
            if space_of(place) not in enemies:
                there = strength_at(state, place, enemies)
                ships, chance = self._squadron(planned, free, place, partial(_wins, rules, there))
                if ships and chance > 1 / 2:
                    yield Mission(chance * self.clearing(place), {place: ships}, "drive the enemy from")
        zones = [zone for zone in rules.oceans if zone not in settled]
        waters = [zone for zone in home_waters(rules, theirs.allies) if zone in zones]
        lines = (each for count in range(2, _MOST_ZONES + 1) for each in combinations(waters, count))
        starved, stranded = self._cut_off(theirs), self._cut_off(ours)
        for line in (*((zone,) for zone in zones), *lines):
            pounds, purpose = self._cut_off(shut(theirs, line)) - starved, "cut the enemy's supply through"
            if len(line) == 1 and line[0] not in ours.enemy_places:
                opened = ours.with_zone(line[0], is_open=True)
                if (route := stranded - self._cut_off(opened) + self._landings(opened)) > pounds:
                    purpose = "hold open your route through"
                pounds += route
            squadrons, left, chance = {}, free, 1.0
            for zone in line if pounds > 0 else ():
                squadrons[zone], held = self._squadron(planned, left, zone, holds)
                left, chance = _without(left, squadrons[zone]), chance * held
            if any(squadrons.values()) and pounds * chance > (1 - chance) * afloat * pounds_per_strength(
                rules
            ):
                yield Mission(pounds * chance, squadrons, purpose)


def _pounds(mission: Mission) -> float:
    """For each place that it ties fleets to."""
    return mission.pounds / len(mission.squadrons)


def _wins(rules: Rules, defence: int, attack: int) -> float:
    return odds(rules, attack, defence).win


def _without(ships: list[Ship], taken: list[Ship]) -> list[Ship]:
    return list((Counter(ships) - Counter(taken)).elements())
