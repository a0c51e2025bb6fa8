"""How likely each empire is to overrun each land, judged from the rule set alone."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up, exp, log
from hotw_qt.games.history.ai import fitted
from hotw_qt.games.history.ai.geography import geography_of
from hotw_qt.games.history.engine.masks import mask_of, members
from hotw_qt.games.history.engine.rules import Rules

_MOST_DANGER = 1.2  # as a logarithm; it keeps an outlandish variant within what was fitted
_LEAST_CHANCE = 0.015  # cards can strike anywhere


class Threat(NamedTuple):
    starts: int
    chances: list[float]  # by land: that one army there falls in this empire's turn; 1 in a start land
    entries: list[float]  # by area: that the empire gains a land there


def threat_features(rules: Rules, index: int) -> Iterator[tuple[int, tuple[float, ...]]]:
    """Each land that the empire could march to, with the facts that make it a likely target."""
    board, empire = rules.board, rules.empires[index]
    values = rules.epochs[empire.epoch].area_values
    armies = max(1.0, empire.strength / rules.constants.army_cost)
    best = max(1, *values)
    scoring = sum(lands for lands, value in zip(board.area_lands, values, strict=True) if value)
    home = {board.area_of[land] for land in empire.start_lands}
    rings = geography_of(rules).rings(mask_of(empire.start_lands), empire.navigates)
    nearer = rings[0] if rings else 0
    for distance, ring in enumerate(rings[1 : int(armies) + 2], start=1):
        rivals = (nearer & scoring).bit_count() + (ring & scoring).bit_count() / 2
        for land in members(ring & board.habitable):
            area = board.area_of[land]
            yield (
                land,
                (
                    1.0,
                    log(distance),
                    distance / armies,
                    log(armies),
                    values[area] / best,
                    not values[area],
                    board.resources >> land & 1,
                    area in home,
                    log((rivals + 1) / armies),
                    bool(board.open_from[land] & nearer),
                    log(board.area_lands[area].bit_count()),
                    log(1 + (board.adjacent[land] & board.habitable).bit_count()),
                ),
            )
        nearer |= ring


@lru_cache(maxsize=2)
def _threats(_rules: Rules) -> dict[int, Threat]:
    return {}


def threat_of(rules: Rules, empire: int) -> Threat:
    known = _threats(rules)
    if empire not in known:
        known[empire] = _threat(rules, empire)
    return known[empire]


def _threat(rules: Rules, index: int) -> Threat:
    board, empire = rules.board, rules.empires[index]
    chances = [_LEAST_CHANCE] * len(board.lands)
    for land, features in threat_features(rules, index):
        danger = exp(min(_MOST_DANGER, add_up(map(mul, fitted.THREAT, features))))
        chances[land] = max(_LEAST_CHANCE, 1 - exp(-danger))
    for land in empire.start_lands:
        chances[land] = 1.0
    entries = []
    for lands in board.area_lands:
        # Conquests come together, so the likeliest two say more than all of them would.
        likeliest = sorted((chances[land] for land in members(lands)), reverse=True)
        first, second = (*likeliest, 0.0, 0.0)[:2]
        entries.append(first + (1 - first) * second)
    return Threat(mask_of(empire.start_lands), chances, entries)
