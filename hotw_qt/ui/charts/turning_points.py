"""Where a game turned, for one of its players, in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hotw_qt.core.seats import Setup
from hotw_qt.ui.charts.declaration import Mark

Scores = Sequence[Sequence[float]]  # at each mark, for each seat


class TurningPoint(NamedTuple):
    start: int  # the journal entry after which the turn began
    end: int
    when: str
    what: str


def leads(scores: Sequence[float]) -> list[float]:
    """Each score, less the average of the others."""
    total, others = sum(scores), max(len(scores) - 1, 1)
    return [score - (total - score) / others for score in scores]


def caption(mark: Mark, setup: Setup) -> str:
    whose = "" if mark.seat is None else f" ({setup.seats[mark.seat].name})"
    return f"{mark.period}, {mark.turn}{whose}" if mark.turn else mark.period + whose


def turning_points(
    marks: Sequence[Mark], scores: Scores, setup: Setup, seat: int, is_over: bool
) -> list[TurningPoint]:
    said: defaultdict[int, list[str]] = defaultdict(list)
    names = [each.name for each in setup.seats]
    for point, words in (
        *_swings(scores, seat, names[seat]),
        *_changes_of_lead(scores, seat, names, is_over),
    ):
        said[point].append(words)
    return [
        TurningPoint(
            marks[point - 1].entry, marks[point].entry, caption(marks[point], setup), " ".join(words)
        )
        for point, words in sorted(said.items())
    ]


def _swings(scores: Scores, seat: int, name: str) -> Iterator[tuple[int, str]]:
    lead = [leads(each)[seat] for each in scores]
    swings = sorted((after - before, point) for point, (before, after) in enumerate(pairwise(lead), start=1))
    for (swing, point), rank in zip(swings, ("worst", "second worst"), strict=False):
        if round(swing) < 0:
            yield point, f"{name} falls back {-swing:.0f} against the field, their {rank} loss."
    if swings and round(swings[-1][0]) > 0:
        yield swings[-1][1], f"{name} gains {swings[-1][0]:.0f} on the field, their best advance."


def _changes_of_lead(
    scores: Scores, seat: int, names: Sequence[str], is_over: bool
) -> Iterator[tuple[int, str]]:
    leaders = [each.index(max(each)) if each.count(max(each)) == 1 else None for each in scores]
    changes = [(point, *pair) for point, pair in enumerate(pairwise(leaders), start=1) if pair[0] != pair[1]]
    if changes and (leader := leaders[-1]) is not None:
        yield (
            changes[-1][0],
            f"{names[leader]} takes the lead {'for good' if is_over else 'and still has it'}.",
        )
    if leaders[-1] != seat and (lost := [point for point, before, _ in changes if before == seat]):
        yield lost[-1], f"{names[seat]} loses the lead{', never to regain it' if is_over else ''}."
