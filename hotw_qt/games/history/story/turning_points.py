"""The swings that tell a game: the reader's own, the winner's takeover, and the largest of the rest."""

from collections.abc import Sequence
from itertools import pairwise

from hotw_qt.core.story.story import Standing, TurningPoint
from hotw_qt.core.story.swings import largest_run, takeover
from hotw_qt.core.wording import percent
from hotw_qt.games.history.engine.words import plural
from hotw_qt.games.history.story.dice import Luck
from hotw_qt.games.history.story.explanations import Explanation, explanations
from hotw_qt.games.history.story.timeline import Timeline
from hotw_qt.games.history.story.voice import Voice

_MOST = 6
_LEAST_SWING, _LEAST_OWN_SWING = 0.1, 0.05
_EXPLAINED = 0.4  # the least share of a swing that its named cause must account for
_UNDONE = 0.35  # of a swing: if the next turn leaves less, neither turned the game
_CAUSES_OF_A_RUN = 3
# Where one swing can be told in several ways, these are preferred.
_FOR_THE_READER, _FOR_A_VICTIM = 1.5, 1.3


class TurningPoints:
    def __init__(
        self, timeline: Timeline, standings: Sequence[Standing], lucks: Sequence[Luck], voice: Voice
    ) -> None:
        """`standings` has the opening, and then one for each turn."""
        self._timeline, self._standings, self._lucks, self._voice = timeline, standings, lucks, voice
        self._known: dict[int, list[Explanation]] = {}

    def chosen(self, people: Sequence[int], winners: Sequence[int]) -> tuple[TurningPoint, ...]:
        """In order of play. Each of the people has one of their own."""
        if not self._timeline.turns:
            return ()
        decisive = self._takeover(winners) if winners else None
        points = list(filter(None, (self._own(seat, winners, decisive) for seat in people)))
        if decisive:
            points = [*(each for each in points if not _is_same_swing(each, decisive)), decisive]
        for point in sorted(self._lasting(), key=lambda point: -abs(point.swing)):
            if len(points) < _MOST and not any(_repeats(point, each) for each in points):
                points.append(point)
        return tuple(sorted(points, key=lambda point: (point.turn, point.first_turn)))

    def _swing(self, run: range, seat: int) -> float:
        return self._standings[run.stop].chances[seat] - self._standings[run.start].chances[seat]

    def _explanations(self, turn: int) -> list[Explanation]:
        if turn not in self._known:
            self._known[turn] = list(explanations(self._timeline, turn, self._lucks[turn], self._voice))
        return self._known[turn]

    def _lasting(self) -> list[TurningPoint]:
        """The swings of single turns, but for those that the next turn undid."""
        points = list(filter(None, map(self._of_turn, range(len(self._timeline.turns)))))
        undone = set()
        for one, other in pairwise(points):
            left = self._swing(range(one.turn, other.turn + 1), one.seat) / one.swing
            is_reversed = abs(self._swing(range(other.turn, other.turn + 1), one.seat)) >= _LEAST_SWING
            if other.turn == one.turn + 1 and is_reversed and left < _UNDONE:
                undone |= {one.turn, other.turn} if left > -_UNDONE else {one.turn}
        return [point for point in points if point.turn not in undone]

    def _of_turn(self, turn: int) -> TurningPoint | None:
        run, voice = range(turn, turn + 1), self._voice
        swings = [self._swing(run, seat) for seat in range(len(voice.names))]
        if max(map(abs, swings)) < _LEAST_SWING:
            return None

        def appeal(each: Explanation) -> float:
            is_victim = each.seat != self._timeline.turns[turn].seat and each.cause.kind in (
                "conquest",
                "card",
            )
            liking = (_FOR_THE_READER if each.seat == voice.reader else 1) * (
                _FOR_A_VICTIM if is_victim else 1
            )
            return liking * abs(swings[each.seat])

        sound = (each for each in self._explanations(turn) if _explains(each, swings[each.seat]))
        best = max(sound, key=appeal, default=None)
        return best and self._point(run, best.seat, best, best.cause.headline)

    def _own(self, seat: int, winners: Sequence[int], decisive: TurningPoint | None) -> TurningPoint | None:
        """A winner's largest rise, a loser's largest fall, and the larger of the two until then."""
        ways = [seat in winners] if winners else [True, False]
        runs = (largest_run(self._standings, seat, is_rise) for is_rise in ways)
        run = max(runs, key=lambda run: abs(self._swing(run, seat)))
        swing = self._swing(run, seat)
        if abs(swing) < _LEAST_OWN_SWING or not (found := self._causes(run, seat)):
            return None
        if len(run) == 1:
            return self._point(run, seat, found[0], found[0].cause.headline)
        if decisive:  # its cause is told already
            found = [each for each in found if each.cause.headline not in decisive.headline] or found
        named = sorted(found[:_CAUSES_OF_A_RUN], key=lambda each: each.maps)
        trend = f"{self._voice.whose(seat, opens=True)} chance {'rose' if swing > 0 else 'fell'}"
        sentences = [f"{trend} over {len(run)} turns", *(each.cause.headline for each in named)]
        return self._point(run, seat, found[0], ". ".join(sentences))

    def _takeover(self, winners: Sequence[int]) -> TurningPoint | None:
        seat = next((each for each in winners if each == self._voice.reader), winners[0])
        turn = takeover(self._standings, seat)
        if turn is None:
            return None
        run, chances = range(turn, turn + 1), self._standings[turn].chances
        overtaken = chances.index(max(chances))
        if self._swing(run, seat) < _LEAST_OWN_SWING <= -self._swing(run, overtaken):
            seat = overtaken  # the lead was lost, and not won
        if not (found := self._causes(run, seat)):
            return None
        who = self._voice.players(tuple(winners))
        result = f"From then on, {who} stayed the {plural('favourite', len(winners))}"
        if turn == len(self._timeline.turns) - 1:
            result = f"That left {who} the {plural('winner', len(winners))}"
        return self._point(run, seat, found[0], f"{found[0].cause.headline}. {result}")

    def _causes(self, run: range, seat: int) -> list[Explanation]:
        """Of the seat's swing, the weightiest first: what befell their own side, and then their rivals."""
        way, team = (1 if self._swing(run, seat) > 0 else -1), self._timeline.opening.team(seat)

        def weight(each: Explanation) -> tuple[int, float, float]:
            if each.seat in team and each.points * way > 0:
                return 2, each.points * way, 0
            is_rivals = each.seat not in team and each.points * way < 0
            return int(is_rivals), -each.swing_of(each.seat) * way, each.swing_of(seat) * way

        every = sorted((each for turn in run for each in self._explanations(turn)), key=weight, reverse=True)
        return [each for each in every if weight(each)[0] and each.swing_of(seat) * way > 0] or every[:1]

    def _point(self, run: range, seat: int, main: Explanation, headline: str) -> TurningPoint:
        was, became = self._standings[run.start], self._standings[run.stop]
        before, after = was.chances[seat], became.chances[seat]
        is_whole_cause = len(run) == 1 and main.seat == seat
        points = main.points if is_whole_cause else round(became.expected[seat] - was.expected[seat])
        figures = f"{self._voice.whose(seat, opens=True)} chance {percent(before)} to {percent(after)}"
        if points * (after - before) > 0:  # otherwise it was the rivals' prospects that changed
            figures += f", expected final score {'up' if points > 0 else 'down'} {abs(points)}"
        return TurningPoint(
            first_turn=run.start,
            turn=run[-1],
            seat=seat,
            cause=main.cause.kind,
            headline=headline,
            figures=figures,
            chance_before=before,
            chance_after=after,
            before=main.maps[0],
            after=main.maps[1],
            places=tuple(self._voice.rules.board.lands.ids_in(main.cause.lands)),
            deed=main.deed,
        )


def _explains(explanation: Explanation, swing: float) -> bool:
    if abs(swing) < _LEAST_SWING:
        return False
    return explanation.swing_of(explanation.seat) / swing >= _EXPLAINED and explanation.points * swing > 0


def _is_same_swing(one: TurningPoint, other: TurningPoint) -> bool:
    return (one.seat, one.first_turn, one.turn) == (other.seat, other.first_turn, other.turn)


def _repeats(point: TurningPoint, chosen: TurningPoint) -> bool:
    """Whether it would show the same turn, the same cause or the same maps."""
    is_same_turn = point.turn == chosen.turn == chosen.first_turn
    has_same_maps = (point.before, point.after) == (chosen.before, chosen.after)
    return is_same_turn or has_same_maps or point.headline in chosen.headline
