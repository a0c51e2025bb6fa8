"""Sets of lands, waters or areas as the bits of an integer, which makes their algebra very fast."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

NONE = -1  # no land, empire, player or card
HIDDEN = -2  # there is one, but the viewer may not know which


@lru_cache(maxsize=8192)
def members(mask: int) -> tuple[int, ...]:
    """The indices in a set, lowest first."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)


def mask_of(indices: Iterable[int]) -> int:
    mask = 0
    for index in indices:
        mask |= 1 << index
    return mask


def union(sets: Sequence[int], chosen: int) -> int:
    """The union of `sets[i]` for each i in `chosen`."""
    mask = 0
    for index in members(chosen):
        mask |= sets[index]
    return mask


def connected(seeds: int, within: int, neighbours: Sequence[int]) -> int:
    """The members of `within` that a chain of neighbours, all in `within`, joins to a seed."""
    reached = fresh = seeds & within
    while fresh and reached != within:
        fresh = union(neighbours, fresh) & within & ~reached
        reached |= fresh
    return reached
