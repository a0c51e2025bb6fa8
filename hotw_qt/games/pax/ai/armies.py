"""Finding armies for a colonial battle, and keeping no more abroad than garrisons need."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.outlook import URGENT, Idea, Outlook
from hotw_qt.games.pax.engine import events
from hotw_qt.games.pax.engine.adjustment import is_new_control
from hotw_qt.games.pax.engine.administration import is_free_station, marker_income
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.garrisons import garrison_refusal
from hotw_qt.games.pax.engine.links import linked, may_stop
from hotw_qt.games.pax.engine.markers import holdings
from hotw_qt.games.pax.engine.moves import Buy, MoveUnits
from hotw_qt.games.pax.engine.records import Unit
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import forces, smallest_first, spare_units, strength_at

_USE_OF_AN_ARMY = 0.15  # of its price, for being unavailable elsewhere
_RESALE = 0.6  # of its price, that lost strength is worth
_RELIEVE_LAST, _RECALL_LAST = 0.02, 0.01  # urgencies, among returns on investment


class Odds(NamedTuple):
    win: float
    loss: float  # the attacker's, expected
    kill: float


@lru_cache(maxsize=4096)
def odds(rules: Rules, attack: int, defence: int) -> Odds:
    if not attack:
        return Odds(0.0, 0.0, 0.0)
    _, lost, killed, wins = zip(*Battle(rules, attack, defence).outcomes(), strict=True)
    return Odds(sum(wins) / len(wins), sum(lost) / len(wins), sum(killed) / len(wins))


def pounds_per_strength(rules: Rules) -> float:
    army = rules.unit_types[rules.army_types[0]]
    return _RESALE * army.cost / army.strength


def faces_battle(state: State, power: str, area: str) -> bool:
    marker = state.marker(power, area)
    return marker is not None and (area in state.unrest or is_new_control(state, marker))


def surplus(state: State, power: str, area: str) -> list[Unit]:
    """The armies in an area that are free to move, leaving the smallest as its garrison."""
    here = smallest_first(state, state.units_at(area, power))
    return [unit for unit in (here if area == power else here[1:]) if not unit.moved]


class Muster(NamedTuple):
    """A force for one battle."""

    ready: tuple[tuple[str, str], ...]  # army, origin
    to_buy: tuple[str, ...]
    outlay: int
    strength: int
    expense: float  # the outlay, and what tying up the armies costs


class Reserves:
    """The armies that one power can send to any linked area, or buy."""

    def __init__(self, outlook: Outlook, power: str) -> None:
        self.outlook, self.power = outlook, power
        state, links = outlook.state, linked(outlook.state, power)
        self.ready = [
            (unit.type, area)
            for area, here in forces(state, power).items()
            if area != power and len(here) > 1 and area in links and not faces_battle(state, power, area)
            for unit in surplus(state, power, area)
            if area in state.rules.areas and not garrison_refusal(state, power, (unit.type,), area, power)
        ] + [(unit.type, power) for unit in surplus(state, power, power)]
        self._can_buy = {
            army: 0
            if events.spending_refusal(state, power, unit.cost, unit)
            else spare_units(state, power, army)
            for army in state.rules.army_types
            for unit in [state.rules.unit_types[army]]
        }

    @cached_property
    def musters(self) -> list[Muster]:
        return [muster for armies in _line_ups(self.outlook.rules) if (muster := self._muster(armies))]

    def _muster(self, armies: tuple[str, ...]) -> Muster | None:
        types = self.outlook.rules.unit_types
        pool, ready, to_buy = list(self.ready), [], []
        for army in armies:
            if source := next((each for each in pool if each[0] == army), None):
                pool.remove(source)
                ready.append(source)
            else:
                to_buy.append(army)
                if to_buy.count(army) > self._can_buy[army]:
                    return None
        outlay = sum(types[army].cost for army in to_buy)
        upkeep = min(1.0, self.outlook.turns)
        tied_up = add_up(
            types[army].cost * _USE_OF_AN_ARMY + types[army].maintenance * upkeep for army in armies
        )
        return Muster(
            tuple(ready),
            tuple(to_buy),
            outlay,
            sum(types[army].strength for army in armies),
            outlay + tied_up,
        )

    def best(self, area: str, stake: float, budget: int) -> tuple[float, float, Muster] | None:
        """The pounds expected from fighting for a stake, the chance to win, and the force to add."""
        outlook, rules = self.outlook, self.outlook.rules
        present, natives = strength_at(outlook.state, area, (self.power,)), rules.areas[area].strength
        worth, best = pounds_per_strength(rules), None
        for muster in self.musters:
            if muster.outlay <= budget:
                chance = odds(rules, present + muster.strength, natives)
                pounds = at_risk(outlook, stake, chance.win) - chance.loss * worth - muster.expense
                if best is None or pounds > best[0]:
                    best = (pounds, chance.win, muster)
        return best


def at_risk(outlook: Outlook, stake: float, chance: float) -> float:
    """A stake as this temperament values a chance of it."""
    return stake * chance / (chance + (1 - chance) * outlook.caution)


@lru_cache(maxsize=8)
def _line_ups(rules: Rules) -> list[tuple[str, ...]]:
    kinds = rules.army_types[:4]
    return [*((kind,) for kind in kinds), *combinations_with_replacement(kinds, 2), kinds[:1] * 3]


def reinforcements(outlook: Outlook, reserves: Reserves) -> Iterator[Idea]:
    state, rules, power = outlook.state, outlook.rules, reserves.power
    for area, marker in holdings(state, power).items():
        if not (marker.pending or area in state.unrest) or not faces_battle(state, power, area):
            continue
        if not may_stop(state, power, area) or area not in linked(state, power):
            continue
        fallback = "" if area in state.unrest else marker.established
        stake = outlook.marker_pounds(marker.kind, area, power) - outlook.marker_pounds(fallback, area, power)
        if marker.kind not in rules.control:
            if any(unit.power != power for unit in state.units.get(area, ())):
                continue  # somebody else may pacify it
            if outlook.turns:  # it could be bought again next turn
                replaced = rules.marker_types[marker.kind].cost + marker_income(
                    state, power, marker.kind, area
                )
                stake = min(stake, replaced)
        now = odds(rules, strength_at(state, area, (power,)), rules.areas[area].strength)
        if now.win == 1 or not (best := reserves.best(area, stake, state.treasury[outlook.player])):
            continue
        pounds, chance, muster = best
        pounds -= at_risk(outlook, stake, now.win) - now.loss * pounds_per_strength(rules)
        if pounds > 0 and chance > now.win:
            reason = (
                f"raises the chance of holding {rules.name(area)} from {now.win:.0%} to {chance:.0%}, "
                f"with £{stake:.0f} at stake"
            )
            army, origin = (muster.to_buy[0], "") if muster.to_buy else muster.ready[0]
            move = MoveUnits(power, (army,), origin, area) if origin else Buy(power, army)
            yield Idea(move, pounds / outlook.divisor, reason, area, URGENT + pounds)


def economies(outlook: Outlook, power: str) -> Iterator[Idea]:
    """Brings idle units home, and relieves costly garrisons with cheap ones."""
    state, rules = outlook.state, outlook.rules
    if not outlook.turns:
        return
    cheapest = rules.unit_types[rules.army_types[-1]]
    for place, units in forces(state, power).items():
        is_land = place in rules.areas
        if (is_land and len(units) == 1 and units[0].type == cheapest.id) or is_free_station(
            state, power, place
        ):
            continue
        if is_land and (faces_battle(state, power, place) or place not in linked(state, power)):
            continue
        idle = surplus(state, power, place) if is_land else [unit for unit in units if not unit.moved]
        homes = (power,) if is_land else rules.berths[power]
        for types in dict.fromkeys([tuple(unit.type for unit in idle), *((unit.type,) for unit in idle)]):
            if homes and (saved := sum(rules.unit_types[kind].maintenance for kind in types)):
                points = saved * outlook.turns / outlook.divisor
                reason = f"saves £{saved} a turn in upkeep"
                recall = MoveUnits(power, types, place, homes[0])
                yield Idea(recall, points, reason, place, _RECALL_LAST * len(types), can_wait=True)
        if is_land and (relief := _relief(outlook, power, place)):
            yield relief


def _relief(outlook: Outlook, power: str, area: str) -> Idea | None:
    state, rules = outlook.state, outlook.rules
    cheapest = rules.unit_types[rules.army_types[-1]]
    garrison = smallest_first(state, state.units_at(area, power))[0]
    saved = rules.unit_types[garrison.type].maintenance - cheapest.maintenance
    is_at_home = Unit(power, cheapest.id) in state.units.get(power, ())
    pounds = saved * outlook.turns - cheapest.cost
    if pounds <= 0 or garrison.moved:
        return None
    relieved = state.copy()
    relieved.add_unit(area, Unit(power, cheapest.id))
    if garrison_refusal(relieved, power, (garrison.type,), area, power):
        return None
    move = MoveUnits(power, (cheapest.id,), power, area) if is_at_home else Buy(power, cheapest.id)
    reason = f"relieves the {rules.name(garrison.type)} in {rules.name(area)}, to save £{saved} a turn"
    return Idea(move, pounds / outlook.divisor, reason, area, max(_RELIEVE_LAST, saved / (cheapest.cost + 1)))
