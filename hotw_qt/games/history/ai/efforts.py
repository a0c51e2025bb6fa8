"""What it costs to take a place, and the exact chance that an empire's strength lasts through a plan."""

from functools import lru_cache
from itertools import accumulate
from operator import attrgetter

from hotw_qt.core.portable_math import add_up, power
from hotw_qt.games.history.engine.battle import Battle, hit_chances

_MOST_ATTEMPTS = 10
_STRENGTHS_AT_A_TIME = 26
_FAIR_ODDS = 0.7  # longer odds than these are what risk is about


class Effort:
    """Attacking one place until it falls. Efforts and distributions are interned, so they hash quickly."""

    __slots__ = ("chance", "costs", "expected", "is_battle", "least")

    def __init__(self, costs: tuple[tuple[int, float], ...], chance: float, is_battle: bool) -> None:
        self.costs = costs  # each strength that it may take, with its chance
        self.chance = chance  # at the first attempt
        self.is_battle = is_battle
        self.least = costs[0][0]
        unfinished = 1 - add_up(share for _, share in costs)
        self.expected = add_up(cost * share for cost, share in costs) + unfinished * 2 * costs[-1][0]


def _felt(chances: tuple[float, ...], nerve: float) -> tuple[float, ...]:
    """The chances of each number of kills, as a cautious or a daring player feels them."""
    victory = chances[-1]
    if not nerve or not 0 < victory < _FAIR_ODDS:
        return chances
    felt = victory * power(_FAIR_ODDS / victory, nerve)
    return (*(chance * (1 - felt) / (1 - victory) for chance in chances[:-1]), felt)


@lru_cache(maxsize=1024)
def effort_of(battle: Battle | None, price: int = 1, is_first_free: bool = False, nerve: float = 0) -> Effort:
    if battle is None:
        return Effort(((0 if is_first_free else price, 1.0),), 1.0, False)
    # The chance of being so many steps from victory. Entering a land that a tie has emptied is one.
    steps = battle.hits_to_empty + battle.ties_kill
    standing = [0.0] * steps + [1.0]
    costs = []
    for attempt in range(1, _MOST_ATTEMPTS + 1):
        after = [0.0] * len(standing)
        for left in range(1, len(standing)):
            for hits, chance in enumerate(_felt(hit_chances(battle.after_hits(steps - left)), nerve)):
                after[left - hits] += standing[left] * chance
        costs.append(((attempt - is_first_free) * price, after[0]))
        standing = after
        if add_up(after[1:]) < 0.002:
            break
    return Effort(tuple(costs), costs[0][1], True)


class Overrun:
    """What some battles cost beyond their least. Both lists are by the strength that there is to spare."""

    __slots__ = ("battles", "chances", "left")

    def __init__(self, battles: tuple[Effort, ...], chances: list[float]) -> None:
        self.battles = battles
        self.chances = chances  # that it is enough to win them all
        self.left = list(accumulate(chances, initial=0.0))  # expected after them, or none if it is not


def no_overrun(strength: int) -> Overrun:
    """For plans with that much strength. Most strengths share one, and all that is worked out from it."""
    return _overrun(_STRENGTHS_AT_A_TIME * (strength // _STRENGTHS_AT_A_TIME + 1), ())


@lru_cache(maxsize=4096)
def _overrun(size: int, battles: tuple[Effort, ...]) -> Overrun:
    if not battles:
        return Overrun((), [1.0] * size)
    before, last, after = _overrun(size, battles[:-1]).chances, battles[-1], [0.0] * size
    for cost, share in last.costs:
        extra = cost - last.least
        after[extra:] = [
            so_far + share * chance for so_far, chance in zip(after[extra:], before, strict=False)
        ]
    return Overrun(battles, after)


@lru_cache(maxsize=8192)
def with_effort(overrun: Overrun, effort: Effort) -> Overrun:
    """Battles are kept sorted, so that the same ones in any order share one overrun."""
    if not effort.is_battle:
        return overrun
    return _overrun(len(overrun.chances), tuple(sorted((*overrun.battles, effort), key=attrgetter("costs"))))
