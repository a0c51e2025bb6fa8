"""The turns that tell a game: each person's own, the winner's takeover, the Great War and other swings."""

from collections.abc import Sequence

from hotw_qt.core.story.story import Standing, TurningPoint
from hotw_qt.core.story.swings import takeover
from hotw_qt.core.wording import percent, signed
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.story.causes import Cause, causes
from hotw_qt.games.pax.story.ending import blame, last_act
from hotw_qt.games.pax.story.forecast import turns_to_come
from hotw_qt.games.pax.story.timeline import PlayedTurn
from hotw_qt.games.pax.story.voice import Voice
from hotw_qt.games.pax.story.weights import WEIGHTS

_MOST = 5
_LEAST_SWING, _LEAST_OWN_SWING = 0.1, 0.05
_LEAST_POINTS = 3
_WORTH_ADDING = 0.5  # of the main cause's points
_EXPLAINED = 0.5  # of a swing in points: causes that account for less are not the whole story
_CUT_SHORT = 0.75  # turns, beyond the one that was played


class TurningPoints:
    def __init__(self, turns: Sequence[PlayedTurn], standings: Sequence[Standing], voice: Voice) -> None:
        """`standings` has the opening, and then one for each turn."""
        self._turns, self._standings, self._voice = turns, standings, voice
        self._seats = range(len(voice.names))

    def chosen(self, people: Sequence[int], winners: Sequence[int]) -> tuple[TurningPoint, ...]:
        """In order of play, and at most one to a turn."""
        turns, seats = range(len(self._turns)), dict[int, int]()
        decisive = takeover(self._standings, winners[0]) if winners and turns else None
        if decisive is not None:
            seats[decisive] = winners[0]
        if turns and (end := self._turns[-1].end).decision is None and end.great_war is not None:
            seats.setdefault(turns[-1], end.players.index(end.great_war) if end.great_war else winners[0])
        for seat in people if turns else ():
            ways = [1 if seat in winners else -1] if winners else [1, -1]
            swing, turn = max((way * self._swing(turn, seat), turn) for turn in turns for way in ways)
            if swing >= _LEAST_OWN_SWING:
                seats.setdefault(turn, seat)
        swings = sorted((-abs(self._swing(turn, seat)), turn, seat) for turn in turns for seat in self._seats)
        for size, turn, seat in swings:
            if -size >= _LEAST_SWING and len(seats) < _MOST:
                seats.setdefault(turn, seat)
        return tuple(
            self._point(turn, seat, winners if turn == decisive else ())
            for turn, seat in sorted(seats.items())
        )

    def _swing(self, turn: int, seat: int) -> float:
        return self._standings[turn + 1].chances[seat] - self._standings[turn].chances[seat]

    def _point(self, index: int, seat: int, winners: Sequence[int]) -> TurningPoint:
        turn, voice = self._turns[index], self._voice
        was, became = self._standings[index], self._standings[index + 1]
        way = 1 if self._swing(index, seat) > 0 else -1
        rival = min(self._seats, key=lambda each: (each == seat, way * self._swing(index, each)))
        found = self._causes(turn, seat, rival, way)
        gap = way * (
            became.expected[seat] - was.expected[seat] - became.expected[rival] + was.expected[rival]
        )
        sentences, (riser, faller) = self._deeds(found), (seat, rival)[::way]
        if not found or sum(abs(cause.points) for cause in found) < _EXPLAINED * gap:
            sentences.append(self._race(turn, riser, faller))
        sentences.append(self._clock(turn))
        places = [place for cause in found for place in cause.places]
        cause = found[0].kind if found else "time"
        if turn.end.decision is None and turn.end.great_war is not None:
            act = last_act(turn.end, turn.notes, voice)
            others = [each for each in found if each.kind != "blame" and each.places != (act.area,)]
            deeds = self._deeds(others)
            sentences = [*deeds, act.words, "The Great War ended the game", blame(turn.end, act, voice)]
            places, cause = [*filter(None, [act.area]), *places], "blame"
        if not any(sentences):
            sentences = [f"{voice.whose(riser, opens=True)} prospects gained on {voice.whose(faller)}"]
        if winners:
            who, plural = voice.players(tuple(winners)), "s" * (len(winners) > 1)
            is_last = turn.end.decision is None
            sentences.append(
                f"That left {who} the winner{plural}"
                if is_last
                else f"From then on, {who} stayed the favourite{plural}"
            )
        before, after = was.chances[seat], became.chances[seat]
        figures = f"{voice.whose(seat, opens=True)} chance {percent(before)} to {percent(after)}"
        if (points := round(became.expected[seat] - was.expected[seat])) * way > 0:
            figures += f", expected final score {'up' if points > 0 else 'down'} {abs(points)}"
        return TurningPoint(
            first_turn=index,
            turn=index,
            seat=seat,
            cause=cause,
            headline=". ".join(filter(None, sentences)),
            figures=figures,
            chance_before=before,
            chance_after=after,
            before=turn.before,
            after=turn.after,
            places=tuple(dict.fromkeys(places)),
            deed=(turn.before, turn.after),
        )

    def _causes(self, turn: PlayedTurn, seat: int, rival: int, way: int) -> list[Cause]:
        """Those that pushed the seat's chance that way, and its chief rival's the other."""
        ways = {rival: -way, seat: way}
        found = [
            cause
            for cause in causes(turn, _turns_left(turn), self._voice)
            if cause.points * ways.get(cause.seat, 0) >= _LEAST_POINTS
        ]
        return [cause for cause in found[:3] if abs(cause.points) >= _WORTH_ADDING * abs(found[0].points)]

    def _deeds(self, found: Sequence[Cause]) -> list[str]:
        return [
            f"{self._voice.player(seat, opens=True)} "
            + ", and ".join(cause.deed for cause in found if cause.seat == seat)
            for seat in dict.fromkeys(cause.seat for cause in found)
        ]

    def _race(self, turn: PlayedTurn, riser: int, faller: int) -> str:
        """In the score as if the game ended now. Empty unless that explains it."""
        players = (turn.end.players[seat] for seat in (riser, faller))
        more, less = (standing(turn.end, each) - standing(turn.start, each) for each in players)
        first, second = self._voice.whose(riser, opens=True), self._voice.whose(faller)
        return f"{first} score moved by {signed(more)}, and {second} by {signed(less)}" if more > less else ""

    def _clock(self, turn: PlayedTurn) -> str:
        """A shorter game favours whoever is ahead."""
        if turn.end.decision is None:
            return "Time ran out"
        if turns_to_come(turn.start, WEIGHTS) - _turns_left(turn) >= _CUT_SHORT:
            return (
                f"Tension rose from {turn.start.tension} to {turn.end.tension}, which promised a shorter game"
            )
        return ""


def _turns_left(turn: PlayedTurn) -> float:
    """As it seemed once the turn was over."""
    return 0 if turn.end.decision is None else turns_to_come(turn.end, WEIGHTS) + turn.end.turn - turn.number
