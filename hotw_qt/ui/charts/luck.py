"""Dice and battles, against what chance alone would give."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from hotw_qt.core.game import AnyView
from hotw_qt.ui.charts.declaration import Bars, Part, Row, seat_rows

_SPREAD = 2  # standard deviations, which hold about 19 results in 20


class Contest(NamedTuple):
    seat: int
    chance: float  # of winning, exactly
    won: bool


def faces_rolled(dice: Sequence[int], sides: int) -> Bars:
    counts, faces = Counter(dice), range(1, sides + 1)
    expected = len(dice) / sides
    remark = "No die has been rolled yet."
    if dice:
        margin = _SPREAD * sqrt(expected * (1 - 1 / sides))
        remark = (
            f"{len(dice):,} dice, averaging {sum(dice) / len(dice):.2f} against {(sides + 1) / 2:.2f}. "
            f"A fair die shows each face {expected:.0f} times, give or take {margin:.0f}."
        )
    rows = [Row(str(face)) for face in faces]
    return Bars(rows, [Part("Rolled", [counts[face] for face in faces])], [expected] * sides, remark)


def battles_won(view: AnyView, seats: Sequence[int], contests: Sequence[Contest]) -> Bars:
    fought = [[contest for contest in contests if contest.seat == seat] for seat in seats]
    wins = [sum(contest.won for contest in own) for own in fought]
    expected = [sum(contest.chance for contest in own) for own in fought]
    rows, remark = seat_rows(view, seats), "No battle has been fought yet."
    if any(fought):
        furthest = max(range(len(rows)), key=lambda row: abs(wins[row] - expected[row]))
        luck = wins[furthest] - expected[furthest]
        margin = _SPREAD * sqrt(sum(each.chance * (1 - each.chance) for each in fought[furthest]))
        remark = (
            f"{rows[furthest].name} is furthest from the odds, with {abs(luck):.1f} "
            f"{'more' if luck >= 0 else 'fewer'} wins than expected out of {len(fought[furthest])}. "
            f"Fair dice stay within {margin:.1f} about 19 times in 20."
        )
    return Bars(rows, [Part("Won", wins)], expected, remark)
