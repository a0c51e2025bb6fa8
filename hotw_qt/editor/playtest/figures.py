"""What a playtest measures, with how far each figure can be trusted."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hotw_qt.core.confidence import Z_95, mean_and_margin
from hotw_qt.editor.playtest.games import Played
from rules_db.rows import RuleSet

FEWEST_TO_JUDGE = 8  # with fewer samples, an interval is itself too uncertain to draw a conclusion from

_BANDS = 12
_STRICTER = 1.5  # among fifty comparisons, a few pass a 95% test by chance; this is about 99.7%


class Estimate(NamedTuple):
    id: str
    label: str
    mean: float
    margin: float  # half of the 95% interval
    samples: int
    by_game: Mapping[int, float] | None = None  # what it is the mean of, by each game's number


@dataclass(frozen=True)
class Measure:
    title: str
    explanation: str
    estimate: Callable[[RuleSet, Sequence[Played]], list[Estimate]]


class Comparison(NamedTuple):
    label: str
    variant: Estimate | None
    baseline: Estimate | None

    @property
    def change(self) -> float:
        return self.variant.mean - self.baseline.mean if self.variant and self.baseline else 0.0

    @property
    def can_be_judged(self) -> bool:
        return all(each and each.samples >= FEWEST_TO_JUDGE for each in (self.variant, self.baseline))

    @property
    def margin(self) -> float:
        """Half of the change's 95% interval. Luck that two games of one seed share cancels out of it."""
        if not (self.variant and self.baseline):
            return 0.0
        if not (self.variant.by_game and self.baseline.by_game):
            return math.hypot(self.variant.margin, self.baseline.margin)
        errors: dict[int, float] = defaultdict(float)  # each game's share of the error in the change
        for sign, side in ((1, self.variant), (-1, self.baseline)):
            for game, value in (side.by_game or {}).items():
                errors[game] += (
                    sign * (value - side.mean) / math.sqrt(side.samples * max(1, side.samples - 1))
                )
        fewest = min(self.variant.samples, self.baseline.samples)
        return Z_95 * _widening(fewest) * math.hypot(*errors.values())

    @property
    def is_clear(self) -> bool:
        """Whether the two differ by more than luck explains."""
        return self.can_be_judged and abs(self.change) > _STRICTER * self.margin


def _widening(samples: int) -> float:
    """Student's t over z, as a series."""
    freedom = max(1, samples - 1)
    return 1 + 1.21 / freedom + 1.44 / freedom**2 + 1.3 / freedom**3


def averaged(id_: str, label: str, values: Sequence[float] | Mapping[int, float]) -> Estimate:
    """Of one value from each game, or from the games of these numbers."""
    by_game = values if isinstance(values, Mapping) else dict(enumerate(values))
    mean, margin = mean_and_margin(list(by_game.values()))
    return Estimate(id_, label, mean, margin * _widening(len(by_game)), len(by_game), by_game)


def compared(variant: list[Estimate], baseline: list[Estimate]) -> list[Comparison]:
    """The variant's things, each beside the baseline's of the same id."""
    known = {each.id: each for each in baseline}
    return [Comparison(each.label, each, known.get(each.id)) for each in variant]


def by_finishing_place(_: RuleSet, games: Sequence[Played]) -> list[Estimate]:
    ranked = [sorted(game.scores.values(), reverse=True) for game in games]
    if not ranked:
        return []
    labels = ["Winner", *(f"Place {place}" for place in range(2, len(ranked[0]) + 1))]
    places = [
        averaged(label, label, scores)
        for label, scores in zip(labels, zip(*ranked, strict=True), strict=True)
    ]
    return [
        *places,
        averaged("lead", "Winner’s lead", [scores[0] - scores[1] for scores in ranked]),
        averaged("gap", "First to last", [scores[0] - scores[-1] for scores in ranked]),
    ]


def score_bands(variant: Sequence[Played], baseline: Sequence[Played]) -> list[Comparison]:
    """The percentage of players whose final score falls in each band."""
    scores = [score for game in (*variant, *baseline) for score in game.scores.values()]
    if not scores:
        return []
    widths = (step * 10**power for power in range(12) for step in (1, 2, 5))
    width = next(each for each in widths if each * _BANDS > max(scores) - min(scores))

    def share(games: Sequence[Played], band: int, label: str) -> Estimate | None:
        counts = [
            (Counter(each // width for each in game.scores.values()), len(game.scores)) for game in games
        ]
        return (
            averaged(label, label, [100 * bands[band] / seats for bands, seats in counts]) if games else None
        )

    bands = range(max(scores) // width, min(scores) // width - 1, -1)
    labels = {band: f"{band * width} to {band * width + width - 1}" for band in bands}
    return [
        Comparison(text, share(variant, band, text), share(baseline, band, text))
        for band, text in labels.items()
    ]


FINISHING_PLACES = Measure(
    "Winning margins",
    "The average final score in each place. Small gaps mean close games.",
    by_finishing_place,
)
