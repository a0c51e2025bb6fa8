"""The turns that tell a game: the takeover, the Great War, each person's own, conquests and other swings."""

from collections.abc import Sequence

from hotw_qt.core.story.story import Stake, Standing, TurningPoint
from hotw_qt.core.story.swings import takeover
from hotw_qt.core.wording import percent
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.story.causes import CONQUEST, Cause, causes
from hotw_qt.games.pax.story.ending import blame, last_act
from hotw_qt.games.pax.story.forecast import turns_to_come
from hotw_qt.games.pax.story.timeline import PlayedTurn
from hotw_qt.games.pax.story.voice import Voice
from hotw_qt.games.pax.story.weights import WEIGHTS

_MOST = 5
_LEAST_SWING, _LEAST_OWN_SWING = 0.1, 0.05
_LEAST_POINTS, _GREAT_CONQUEST = 3, 20
_WORTH_ADDING = 0.5  # of the main cause's points
_EXPLAINED = 0.5  # of a swing in points: causes that account for less are not the whole story
_CUT_SHORT = 0.75  # turns, beyond the one that was played


class TurningPoints:
    def __init__(self, turns: Sequence[PlayedTurn], standings: Sequence[Standing], voice: Voice) -> None:
        """`standings` has the opening, and then one for each turn."""
        self._turns, self._standings, self._voice = turns, standings, voice
        self._seats = range(len(voice.names))
        self._causes = [causes(turn, _turns_left(turn), voice) for turn in turns]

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
        conquests = sorted(
            (-cause.points, turn, cause.seat)
            for turn in turns
            for cause in self._causes[turn]
            if _is_great_conquest(cause) and cause.seat in (*people, *winners)
        )
        swings = sorted((-abs(self._swing(turn, seat)), turn, seat) for turn in turns for seat in self._seats)
        for _, turn, seat in (*conquests, *(each for each in swings if -each[0] >= _LEAST_SWING)):
            if len(seats) < _MOST:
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
        own, riser, faller = self._pushing(index, seat, way), *(seat, rival)[::way]
        gap = way * (
            became.expected[seat] - was.expected[seat] - became.expected[rival] + was.expected[rival]
        )
        is_explained = bool(own) and sum(abs(cause.points) for cause in own) >= _EXPLAINED * gap
        theirs = [] if is_explained else self._pushing(index, rival, -way)[:1]
        in_vain = [
            each for each in self._causes[index] if way < 0 and each.seat == seat and _is_great_conquest(each)
        ]
        found = [*own, *theirs, *in_vain]
        sentences = [self._deeds(seat, own, in_vain), self._beside(seat, rival, way, theirs)]
        if not (is_explained or theirs):
            sentences.append(self._race(turn, seat, rival, way))
        sentences.append(self._clock(turn))
        places = [place for cause in found for place in cause.places]
        cause = found[0].kind if found else "time"
        if turn.end.decision is None and turn.end.great_war is not None:
            act = last_act(turn.end, turn.notes, voice)
            found = [each for each in own if each.kind != "blame" and each.places != (act.area,)]
            deeds = self._deeds(seat, found)
            sentences = [deeds, act.words, "The Great War ended the game", blame(turn.end, act, voice)]
            places, cause = (
                [*filter(None, [act.area]), *(at for each in found for at in each.places)],
                "blame",
            )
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
            stakes=tuple(
                Stake(place, turn.end.rules.liveries.colour(turn.end.players[each.seat]), each.points > 0)
                for each in found
                for place in each.places
                if each.kind != "award"
            ),
        )

    def _pushing(self, index: int, seat: int, way: int) -> list[Cause]:
        """The seat's own causes that pushed its chance that way."""
        found = [
            each for each in self._causes[index] if each.seat == seat and each.points * way >= _LEAST_POINTS
        ]
        return [
            each
            for each in found[:3]
            if abs(each.points) >= _WORTH_ADDING * abs(found[0].points) or _is_great_conquest(each)
        ]

    def _deeds(self, seat: int, found: Sequence[Cause], in_vain: Sequence[Cause] = ()) -> str:
        words = ", but ".join(_in_words(each) for each in (in_vain, found) if each)
        return words and f"{self._voice.player(seat, opens=True)} {words}"

    def _beside(self, seat: int, rival: int, way: int, theirs: Sequence[Cause]) -> str:
        """For a seat whose own deeds do not explain its swing."""
        voice, verb = self._voice, "gained on" if way > 0 else "was outpaced by"
        if seat == voice.reader:
            verb = verb.replace("was", "were")
        who = f"{voice.player(rival)}, {'who' if rival == voice.reader else 'which'}"
        return f"{voice.player(seat, opens=True)} {verb} {who} {_in_words(theirs)}" if theirs else ""

    def _race(self, turn: PlayedTurn, seat: int, rival: int, way: int) -> str:
        """In the score as if the game ended now. Empty unless that explains it."""
        players = (turn.end.players[each] for each in (seat, rival))
        own, theirs = (standing(turn.end, each) - standing(turn.start, each) for each in players)
        first, second = self._voice.whose(seat, opens=True), self._voice.whose(rival)
        return f"{first} score {_moved(own)}, while {second} {_moved(theirs)}" * (way * (own - theirs) > 0)

    def _clock(self, turn: PlayedTurn) -> str:
        """A shorter game favours whoever is ahead."""
        if turn.end.decision is None:
            return "Time ran out"
        if turns_to_come(turn.start, WEIGHTS) - _turns_left(turn) >= _CUT_SHORT:
            return (
                f"Tension rose from {turn.start.tension} to {turn.end.tension}, which promised a shorter game"
            )
        return ""


def _is_great_conquest(cause: Cause) -> bool:
    return cause.kind == CONQUEST and cause.points >= _GREAT_CONQUEST


def _in_words(found: Sequence[Cause]) -> str:
    return ", and ".join(cause.deed for cause in found)


def _moved(points: int) -> str:
    return f"{'rose' if points > 0 else 'fell'} by {abs(points)}" if points else "stood still"


def _turns_left(turn: PlayedTurn) -> float:
    """As it seemed once the turn was over."""
    return 0 if turn.end.decision is None else turns_to_come(turn.end, WEIGHTS) + turn.end.turn - turn.number
