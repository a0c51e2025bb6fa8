"""The largest swings in somebody's chance to win that a deed explains."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hotw_qt.core.journal import notes_in
from hotw_qt.core.story.story import Standing, TurningPoint
from hotw_qt.core.wording import percent, signed
from hotw_qt.games.history.ai.forecasting.forecaster import Outcome, outcome_of
from hotw_qt.games.history.engine import notes, sequence
from hotw_qt.games.history.engine.state import DRAFT, OVER
from hotw_qt.games.history.engine.words import plural
from hotw_qt.games.history.story import causes
from hotw_qt.games.history.story.causes import Cause
from hotw_qt.games.history.story.dice import Luck
from hotw_qt.games.history.story.timeline import PlayedTurn, Timeline
from hotw_qt.games.history.story.voice import Voice

_MOST = 6
_LEAST_SWING = 0.1
_EXPLAINED = 0.4  # the least share of a swing that its named cause must account for
_HARM = 0.4  # of the mover's gain: a victim who lost less was only overtaken
# Where one swing can be told in several ways, these are preferred.
_FOR_THE_READER, _FOR_A_VICTIM = 1.5, 1.3


class _Telling(NamedTuple):
    """One way to explain a turn's swing."""

    seat: int
    cause: Cause
    was: Outcome  # either side of the cause itself
    became: Outcome
    before: int  # the entries whose maps show it
    after: int


def turning_points(
    timeline: Timeline, standings: Sequence[Standing], lucks: Sequence[Luck], voice: Voice
) -> tuple[TurningPoint, ...]:
    """`standings` has the opening, and then one for each turn."""

    def swing(number: int, seat: int) -> float:
        return standings[number + 1].chances[seat] - standings[number].chances[seat]

    def appeal(number: int, telling: _Telling) -> float:
        is_victim = telling.seat != timeline.turns[number].seat and telling.cause.kind in ("conquest", "card")
        liking = (_FOR_THE_READER if telling.seat == voice.reader else 1) * (
            _FOR_A_VICTIM if is_victim else 1
        )
        return liking * abs(swing(number, telling.seat))

    points = []
    for number in range(len(timeline.turns)):
        if max(abs(swing(number, seat)) for seat in range(len(voice.names))) < _LEAST_SWING:
            continue
        tellings = [
            telling
            for telling in _tellings(timeline, number, lucks[number], voice)
            if _explains(telling, swing(number, telling.seat))
        ]
        if tellings:
            best = max(tellings, key=lambda telling: appeal(number, telling))
            points.append(_turning_point(number, best, standings[number], standings[number + 1], voice))
    largest = sorted(points, key=lambda point: -abs(point.swing))[:_MOST]
    return tuple(sorted(largest, key=lambda point: point.turn))


def _explains(telling: _Telling, swing: float) -> bool:
    if abs(swing) < _LEAST_SWING:
        return False
    share = (telling.became.chances[telling.seat] - telling.was.chances[telling.seat]) / swing
    return share >= _EXPLAINED and _points(telling) * swing > 0


def _points(telling: _Telling) -> int:
    return round(telling.became.scores[telling.seat] - telling.was.scores[telling.seat])


def _tellings(timeline: Timeline, number: int, luck: Luck, voice: Voice) -> Iterator[_Telling]:
    """A swing spans the play of one turn, and the showing of the next empire. It may span a draft too."""
    turns = timeline.turns
    turn, previous = turns[number], turns[number - 1].end if number else timeline.opening
    start, closed = outcome_of(turn.start), outcome_of(turn.closed)
    shown = turn.before, turn.after
    if turn.end.phase == OVER and (bonuses := _bonuses(timeline, turn, start, voice)):
        yield bonuses
        return
    if previous.phase == DRAFT:
        drafting = outcome_of(previous)
        is_good = start.scores[turn.seat] > drafting.scores[turn.seat]
        yield _Telling(
            turn.seat, causes.of_draft(turn.start, turn.end, is_good, voice), drafting, start, *shown
        )
    if change := closed.scores[turn.seat] - start.scores[turn.seat]:
        cause = causes.of_own_turn(turn, change, luck[turn.seat], voice)
        yield _Telling(turn.seat, cause, start, closed, *shown)
    for victim in turn.start.rivals(turn.seat):
        harm = start.scores[victim] - closed.scores[victim]
        if harm > _HARM * max(0.0, change) and (losses := causes.of_losses(turn, victim, voice)):
            yield _Telling(victim, losses, start, closed, *shown)
    if turn.closed is not turn.end:
        end, seat = outcome_of(turn.end), turn.end.turn.player
        following = turns[min(number + 1, len(turns) - 1)]  # this one again, while the next goes on
        cause = causes.of_draft(turn.end, following.end, end.scores[seat] > closed.scores[seat], voice)
        yield _Telling(seat, cause, closed, end, turn.after, following.after)


def _bonuses(timeline: Timeline, turn: PlayedTurn, start: Outcome, voice: Voice) -> _Telling | None:
    winners, bonuses = tuple(sequence.winners(turn.end)), [0] * len(voice.names)
    for note in notes_in([timeline.journal[turn.after]], notes.BonusCounted):
        bonuses[note.player] = note.points
    cause = causes.of_bonuses(turn.end, winners, bonuses, voice)
    if cause is None:
        return None
    end = outcome_of(turn.end)
    unshown = start._replace(
        scores=tuple(score - bonus for score, bonus in zip(end.scores, bonuses, strict=True))
    )
    return _Telling(max(winners, key=bonuses.__getitem__), cause, unshown, end, turn.before, turn.after)


def _turning_point(
    number: int, telling: _Telling, was: Standing, became: Standing, voice: Voice
) -> TurningPoint:
    seat, points = telling.seat, _points(telling)
    before, after = was.chances[seat], became.chances[seat]
    return TurningPoint(
        turn=number,
        seat=seat,
        cause=telling.cause.kind,
        headline=telling.cause.headline,
        figures=f"{signed(points)} {plural('point', abs(points))}, {percent(before)} to {percent(after)}",
        chance_before=before,
        chance_after=after,
        before=telling.before,
        after=telling.after,
        places=tuple(voice.rules.board.lands.ids_in(telling.cause.lands)),
    )
