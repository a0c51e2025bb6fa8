"""The ways to explain what one turn did to the chances."""

from collections.abc import Iterator
from typing import NamedTuple

from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.ai.forecasting.forecaster import Outcome, outcome_of
from hotw_qt.games.history.engine import notes, sequence
from hotw_qt.games.history.engine.state import DEALT, DRAFT, OVER, State
from hotw_qt.games.history.story import causes
from hotw_qt.games.history.story.causes import Cause
from hotw_qt.games.history.story.dice import Luck
from hotw_qt.games.history.story.timeline import PlayedTurn, Timeline
from hotw_qt.games.history.story.voice import Voice

Span = tuple[int, int]  # of journal entries

_HARM = 0.4  # of the mover's gain: a victim who lost less was only overtaken


class Explanation(NamedTuple):
    seat: int  # whom it befell
    cause: Cause
    was: Outcome  # either side of the cause itself
    became: Outcome
    maps: Span
    deed: Span

    @property
    def points(self) -> int:
        """The change in that seat's expected final score."""
        return round(self.became.scores[self.seat] - self.was.scores[self.seat])

    def swing_of(self, seat: int) -> float:
        return self.became.chances[seat] - self.was.chances[seat]


def explanations(timeline: Timeline, number: int, luck: Luck, voice: Voice) -> Iterator[Explanation]:
    """A swing spans the play of one turn, and the showing of the next empire. It may span a draft too."""
    turns = timeline.turns
    turn, previous = turns[number], turns[number - 1].end if number else timeline.opening
    earlier = turns[number - 1].outcome if number else outcome_of(previous)
    start = earlier if previous is turn.start else outcome_of(turn.start)
    closed = turn.outcome if turn.closed is turn.end else outcome_of(turn.closed)
    played = turn.before, turn.after
    if turn.end.phase == OVER and (bonuses := _bonuses(timeline, turn, start, voice)):
        yield bonuses
        return
    if previous.phase == DRAFT:
        is_good = start.scores[turn.seat] > earlier.scores[turn.seat]
        cause = causes.of_draft(turn.start, turn.end, is_good, voice)
        yield Explanation(
            turn.seat, cause, earlier, start, played, _choice(timeline, turn.start, turn.before)
        )
    if change := closed.scores[turn.seat] - start.scores[turn.seat]:
        cause = causes.of_own_turn(turn, change, luck[turn.seat], voice)
        yield Explanation(turn.seat, cause, start, closed, played, played)
    for victim in turn.start.rivals(turn.seat):
        harm = start.scores[victim] - closed.scores[victim]
        if harm > _HARM * max(0.0, change) and (losses := causes.of_losses(turn, victim, voice)):
            yield Explanation(victim, losses, start, closed, played, played)
    if turn.closed is not turn.end:
        end, seat = turn.outcome, turn.end.turn.player
        following = turns[min(number + 1, len(turns) - 1)]  # this one again, while the next goes on
        cause = causes.of_draft(turn.end, following.end, end.scores[seat] > closed.scores[seat], voice)
        shown = turn.after, following.after
        yield Explanation(seat, cause, closed, end, shown, _choice(timeline, turn.end, turn.after))


def _choice(timeline: Timeline, begun: State, entry: int) -> Span:
    """The move of the draft that gave its empire to the player whose turn began in that entry."""
    seat = begun.turn.player
    chooser = seat if begun.givers[seat] == DEALT else begun.givers[seat]
    opened = max((turn.after for turn in timeline.turns if turn.epoch < begun.epoch), default=0)
    closed = min([entry, *(turn.before for turn in timeline.turns if turn.epoch == begun.epoch)])
    moves = (at for at in range(closed, opened, -1) if timeline.journal[at].seat == chooser)
    chosen = next(moves, entry)  # empires that are dealt take no move
    return max(chosen - 1, 0), chosen


def _bonuses(timeline: Timeline, turn: PlayedTurn, start: Outcome, voice: Voice) -> Explanation | None:
    winners, bonuses = tuple(sequence.winners(turn.end)), [0] * len(voice.names)
    for note in notes_in([timeline.journal[turn.after]], notes.BonusCounted):
        bonuses[note.player] = note.points
    cause = causes.of_bonuses(turn.end, winners, bonuses, voice)
    if cause is None:
        return None
    end = turn.outcome
    unshown = start._replace(
        scores=tuple(score - bonus for score, bonus in zip(end.scores, bonuses, strict=True))
    )
    played = turn.before, turn.after
    return Explanation(max(winners, key=bonuses.__getitem__), cause, unshown, end, played, played)
