"""What it costs to take a place, and the exact chance that an empire's strength lasts through a plan."""

from functools import lru_cache
from operator import mul

from hotw_qt.core.portable_math import add_up, power
from hotw_qt.games.history.engine.battle import Battle, hit_chances

_MOST_ATTEMPTS = 10
_FAIR_ODDS = 0.7  # longer odds than these are what risk is about


class Effort:
    """Attacking one place until it falls. Efforts and distributions are interned, so they hash quickly."""

    __slots__ = ("chance", "costs", "expected", "is_battle")

    def __init__(self, costs: tuple[tuple[int, float], ...], chance: float, is_battle: bool) -> None:
        self.costs = costs  # each strength that it may take, with its chance
        self.chance = chance  # at the first attempt
        self.is_battle = is_battle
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


class StrengthDistribution:
    """The strength that is left after some efforts, in the games where they all succeeded."""

    __slots__ = ("chance", "chances", "efforts", "left", "strength")

    def __init__(self, strength: int, efforts: tuple[Effort, ...], chances: list[float]) -> None:
        self.strength = strength
        self.efforts = efforts
        self.chances = chances  # by strength left
        self.chance = add_up(chances)
        self.left = add_up(map(mul, range(len(chances)), chances))


@lru_cache(maxsize=8192)
def strength_after(strength: int, efforts: tuple[Effort, ...] = ()) -> StrengthDistribution:
    if not efforts:
        return StrengthDistribution(strength, (), [0.0] * strength + [1.0])
    before = strength_after(strength, efforts[:-1]).chances
    after = [0.0] * max(0, len(before) - efforts[-1].costs[0][0])
    for cost, share in efforts[-1].costs:
        for left, chance in enumerate(before[cost:]):
            after[left] += chance * share
    return StrengthDistribution(strength, efforts, after)


@lru_cache(maxsize=16384)
def spend(reserve: StrengthDistribution, effort: Effort) -> StrengthDistribution:
    """Efforts are kept sorted, so that the same ones in any order share one distribution."""
    return strength_after(
        reserve.strength, tuple(sorted((*reserve.efforts, effort), key=lambda each: each.costs))
    )
