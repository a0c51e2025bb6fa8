"""Splits each result into the draft, the dice, a player's own decisions and rivals' attacks.

The forecast of each final score is followed from the first position to the last, where it is the score
itself. Each change is put down to whatever happened in between, so the parts add up.
"""

from collections.abc import Sequence
from statistics import fmean

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.story.review import Mistake, Part, Review, rounded_to_total
from hotw_qt.core.teams import Team, team_of
from hotw_qt.games.history.ai.forecasting.forecaster import outcome_of
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.state import OVER, State
from hotw_qt.games.history.engine.words import listed, plural
from hotw_qt.games.history.story.dice import Luck
from hotw_qt.games.history.story.timeline import Timeline
from hotw_qt.games.history.story.voice import Voice

START, DRAFT, DICE, OWN, MATES, RIVALS, BONUSES = (
    "start",
    "draft",
    "dice",
    "decisions",
    "mates",
    "rivals",
    "bonuses",
)
_PARTS = {
    START: ("The start", "How the game stood where its record begins."),
    DRAFT: ("The draft", "What the empires kept, received or bought promised, less any price."),
    DICE: ("The dice", "Rolls won beyond their odds or short of them, by the points that hung on each."),
    OWN: (
        "Own decisions",
        "What their turns made of their empires and cards, the dice aside. The roughest figure.",
    ),
    MATES: ("Team mates’ decisions", "What their turns made of their empires and cards, the dice aside."),
    RIVALS: ("Rivals’ attacks", "What rivals’ turns took. Above zero, they took less than from the others."),
    BONUSES: ("Secret bonuses", "Drawn for leading at the end of an epoch."),
}
# By the part and whether it gained, where its name would not make sense.
_TURNED_ROUND = {(RIVALS, True): "being spared by rivals", (BONUSES, False): "missing secret bonuses"}
_MENTIONED = 2  # points


class _Accounts:
    """Each seat's final score, by cause."""

    def __init__(self, view: HistoryView, timeline: Timeline, lucks: Sequence[Luck]) -> None:
        self._final, seats = view.state, range(len(view.setup.seats))
        self.bonuses = [sum(drawn) for drawn in view.state.pre_eminence]
        self.start = self._expected = self._forecast(timeline.opening)
        self.draft, self.dice = [0.0 for _ in seats], [0.0 for _ in seats]
        self.by_mover = [[0.0 for _ in seats] for _ in seats]
        for number, (turn, luck) in enumerate(zip(timeline.turns, lucks, strict=True)):
            if not number or turn.epoch != timeline.turns[number - 1].epoch:
                _add(self.draft, self._change_to(self._with_empires_shown(turn.start)))
            is_last_of_epoch = turn.end.epoch != turn.epoch
            end = turn.closed if is_last_of_epoch else self._with_empires_shown(turn.end)
            _add(self.dice, luck)
            changes = self._change_to(end)
            _add(
                self.by_mover[turn.seat], [change - dice for change, dice in zip(changes, luck, strict=True)]
            )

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

    def of(self, seat: int, team: Team) -> dict[str, float]:
        """The team's score, as that member of it sees it."""
        moved = [add_up(points[member] for member in team) for points in self.by_mover]
        return {
            START: add_up(self.start[member] for member in team),
            DRAFT: add_up(self.draft[member] for member in team),
            DICE: add_up(self.dice[member] for member in team),
            OWN: moved[seat],
            MATES: add_up(moved[mate] for mate in team if mate != seat),
            RIVALS: add_up(points for mover, points in enumerate(moved) if mover not in team),
            BONUSES: sum(self.bonuses[member] for member in team),
        }


def _add(totals: list[float], points: Sequence[float]) -> None:
    for seat, each in enumerate(points):
        totals[seat] += each


def reviews(
    view: HistoryView,
    timeline: Timeline,
    lucks: Sequence[Luck],
    mistakes: Sequence[tuple[Mistake, ...]],
    voice: Voice,
) -> tuple[Review, ...]:
    """Of a finished game, by seat. Each part is measured against the table's average."""
    accounts, seats = _Accounts(view, timeline, lucks), range(len(view.setup.seats))
    teams = [team_of(view.teams, seat) for seat in seats]
    causes = [accounts.of(seat, teams[seat]) for seat in seats]
    if view.journal[0].last(
        notes.EpochOpened
    ):  # a game from its beginning differs only in the order of drawing
        for points in causes:
            points[DRAFT] += points.pop(START)
    applies = {MATES: view.has_teams, BONUSES: any(accounts.bonuses)}
    ids = [id_ for id_ in causes[0] if applies.get(id_, True)]
    means = {id_: fmean(points[id_] for points in causes) for id_ in ids}
    scores = [sum(view.state.banked[member] for member in team) for team in teams]
    average, found = round(fmean(scores)), []
    for seat in seats:
        margin = scores[seat] - average
        whole = rounded_to_total([causes[seat][id_] - means[id_] for id_ in ids], margin)
        parts = tuple(Part(id_, *_PARTS[id_], points) for id_, points in zip(ids, whole, strict=True))
        summary = f"{_result(seat, view.has_teams, margin, voice)} {_reasons(seat, parts, voice)}"
        found.append(Review(seat, scores[seat], average, parts, mistakes[seat], summary))
    return tuple(found)


def _result(seat: int, has_teams: bool, margin: int, voice: Voice) -> str:
    who = f"{voice.whose(seat, opens=True)} team" if has_teams else voice.player(seat, opens=True)
    side = f"{abs(margin)} {plural('point', abs(margin))} {'above' if margin > 0 else 'below'}"
    return f"{who} finished {side if margin else 'level with'} the table’s average."


def _reasons(seat: int, parts: Sequence[Part], voice: Voice) -> str:
    """The largest first."""
    telling = sorted((part for part in parts if abs(part.points) >= _MENTIONED), key=lambda p: -abs(p.points))
    clauses = []
    for part in telling:
        subject = "your own decisions" if (part.id, seat) == (OWN, voice.reader) else part.name.lower()
        subject = _TURNED_ROUND.get((part.id, part.points > 0), subject)
        clauses.append(f"{subject} {'gained' if part.points > 0 else 'cost'} {abs(part.points)}")
    text = listed(clauses) or "luck and play came out even"
    return f"{text[0].upper()}{text[1:]}."
