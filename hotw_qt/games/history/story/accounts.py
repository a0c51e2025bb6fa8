"""Follows the forecast of each final score from the first position to the last, where it is the score itself.

Each change is put down to whatever happened in between, so the items add up.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.story.review import OWN
from hotw_qt.core.teams import Team
from hotw_qt.games.history.ai.forecasting.forecaster import outcome_of
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.state import OVER, State
from hotw_qt.games.history.story.dice import Luck
from hotw_qt.games.history.story.timeline import PlayedTurn, Timeline

START, DRAFT, DICE, MATES, RIVALS, BONUSES = "start", "draft", "dice", "mates", "rivals", "bonuses"


class Item(NamedTuple):
    part: str
    epoch: int | None  # None for the start and the bonuses
    points: float
    turn: PlayedTurn | None = None


class Accounts:
    def __init__(self, view: HistoryView, timeline: Timeline, lucks: Sequence[Luck]) -> None:
        self._final, self._turns, self._lucks = view.state, timeline.turns, lucks
        self._is_whole = bool(timeline.turns and view.journal[0].last(notes.EpochOpened))
        self.bonuses = [sum(drawn) for drawn in view.state.pre_eminence]
        self._start = self._expected = self._forecast(timeline.opening)
        self._drafts: dict[int, list[float]] = {}
        self._changes: list[list[float]] = []
        for turn in timeline.turns:
            if turn.epoch not in self._drafts:
                self._drafts[turn.epoch] = self._change_to(self._with_empires_shown(turn.start))
            is_last_of_epoch = turn.end.epoch != turn.epoch
            end = turn.closed if is_last_of_epoch else self._with_empires_shown(turn.end)
            self._changes.append(self._change_to(end))

    def items(self, seat: int, team: Team) -> Iterator[Item]:
        """The team's score, as that member of it sees it."""

        def ours(points: Sequence[float]) -> float:
            return add_up(points[member] for member in team)

        if self._is_whole:  # the players begin alike, but for the order of drawing
            yield Item(DRAFT, self._turns[0].epoch, ours(self._start))
        else:
            yield Item(START, None, ours(self._start))
        own_turns = {turn.epoch: turn for turn in self._turns if turn.seat == seat}
        for epoch, points in self._drafts.items():
            yield Item(DRAFT, epoch, ours(points), own_turns.get(epoch))
        for turn, luck, change in zip(self._turns, self._lucks, self._changes, strict=True):
            mover = OWN if turn.seat == seat else MATES if turn.seat in team else RIVALS
            yield Item(DICE, turn.epoch, ours(luck), turn)
            yield Item(mover, turn.epoch, ours(change) - ours(luck), turn)
        yield Item(BONUSES, None, ours(self.bonuses))

    def _with_empires_shown(self, seen: State) -> State:
        """So that a turn is not credited with the news of who has the next empire."""
        state = seen.copy()
        state.empires = [self._final.major_of(player, state.epoch) for player in range(len(state.players))]
        return state

    def _forecast(self, seen: State) -> Sequence[float]:
        """Without the secret bonuses, which no one turn earns."""
        if seen.phase == OVER:
            return [points - bonus for points, bonus in zip(seen.banked, self.bonuses, strict=True)]
        state = seen.copy()
        state.pre_eminence = [()] * len(state.players)
        return outcome_of(state).scores

    def _change_to(self, state: State) -> list[float]:
        before, self._expected = self._expected, self._forecast(state)
        return [now - was for now, was in zip(self._expected, before, strict=True)]
