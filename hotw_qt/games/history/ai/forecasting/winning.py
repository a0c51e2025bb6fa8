"""The chance that each of several uncertain scores is the highest."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod, sqrt

from hotw_qt.core.portable_math import add_up

_MARKS = (-6.0, -2.5, -1.3, -0.4, 0.4, 1.3, 2.5, 6.0)  # in spreads from a mean: where the range is cut


def _below(spreads: float) -> float:
    """Student's t with eight degrees of freedom, scaled to meet the normal curve at one spread.

    Its tails allow for surprises, and it needs no function that systems round differently.
    """
    x = spreads / sqrt(7 + spreads * spreads)
    xx = x * x
    return 0.5 + 35 / 32 * x * (1 - xx * (1 - xx * (3 / 5 - xx / 7)))


def chances_of_highest(means: Sequence[float], spreads: Sequence[float]) -> list[float]:
    """The scores are taken to be independent. Spreads are standard deviations, and above zero."""
    scores = list(zip(means, spreads, strict=True))
    cuts = sorted(mean + mark * spread for mean, spread in scores for mark in _MARKS)
    belows = [[_below((cut - mean) / spread) for mean, spread in scores] for cut in cuts]
    chances = [0.0] * len(scores)
    for lower, upper in pairwise(belows):
        middles = [(low + high) / 2 or 1e-300 for low, high in zip(lower, upper, strict=True)]
        all_below = prod(middles)
        for at, middle in enumerate(middles):
            chances[at] += abs(upper[at] - lower[at]) * all_below / middle
    total = add_up(chances)
    return [chance / total for chance in chances]
