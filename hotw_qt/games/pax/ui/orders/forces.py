"""The forces that a power could send to an area: armies that it can spare, and others that it can buy."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from hotw_qt.games.pax.ai.armies import faces_battle
from hotw_qt.games.pax.engine import events
from hotw_qt.games.pax.engine.administration import is_free_station
from hotw_qt.games.pax.engine.garrisons import garrison_refusal
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import forces, smallest_first, spare_units

_MOST_OF_EACH = (6, 3, 2)  # armies in one force, from the largest type down
_USE_OF_AN_ARMY = 0.15  # of its price, for being unavailable elsewhere


class Force(NamedTuple):
    ready: tuple[tuple[str, str], ...] = ()  # army, origin
    to_buy: tuple[str, ...] = ()
    outlay: int = 0
    strength: int = 0
    upkeep: int = 0  # a turn, of those that cost none where they are now
    expense: float = 0  # the outlay, and what tying up the armies costs


def force_of(state: State, power: str, ready: tuple[tuple[str, str], ...], to_buy: tuple[str, ...]) -> Force:
    types = state.rules.unit_types
    armies = [(types[army], origin) for army, origin in (*ready, *((army, power) for army in to_buy))]
    outlay = sum(types[army].cost for army in to_buy)
    return Force(
        ready,
        to_buy,
        outlay,
        sum(army.strength for army, _ in armies),
        sum(army.maintenance for army, origin in armies if is_free_station(state, power, origin)),
        outlay + sum(army.cost * _USE_OF_AN_ARMY + army.maintenance for army, _ in armies),
    )


def possible_forces(state: State, power: str) -> list[Force]:
    """The cheapest first. Each takes armies that exist before it buys any."""
    rules, spare, found = state.rules, list(_spare_armies(state, power)), []
    for_sale = {
        army: 0 if events.spending_refusal(state, power, unit.cost, unit) else spare_units(state, power, army)
        for army in rules.army_types
        for unit in [rules.unit_types[army]]
    }
    limits = (*_MOST_OF_EACH, 1)
    for counts in product(*(range(most + 1) for most, _ in zip(limits, rules.army_types, strict=False))):
        ready: list[tuple[str, str]] = []
        to_buy: list[str] = []
        for army, count in zip(rules.army_types, counts, strict=False):
            taken = [each for each in spare if each[0] == army][:count]
            ready += taken
            to_buy += [army] * (count - len(taken))
        if all(to_buy.count(army) <= for_sale[army] for army in to_buy):
            found.append(force_of(state, power, tuple(ready), tuple(to_buy)))
    return sorted(found, key=lambda force: force.expense)


def _spare_armies(state: State, power: str) -> Iterator[tuple[str, str]]:
    """Those abroad first, since they cost upkeep already. Garrisons, and armies that must fight, stay."""
    links, left = linked(state, power), state.copy()
    for area, here in forces(state, power).items():
        if area in state.rules.colonies and area in links and not faces_battle(state, power, area):
            for unit in reversed(smallest_first(state, here)):
                if not (unit.moved or garrison_refusal(left, power, (unit.type,), area, power)):
                    left.remove_unit(area, unit)
                    yield unit.type, area
    yield from ((unit.type, power) for unit in state.units_at(power, power) if not unit.moved)
