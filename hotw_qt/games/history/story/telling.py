"""History's storyteller."""

from hotw_qt.core.past import reading_journal
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.core.processes.progress import report_progress
from hotw_qt.core.story.review import Review
from hotw_qt.core.story.story import Period, Standing, Story, Turn
from hotw_qt.games.history.ai.forecasting.forecaster import Outcome, outcome_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.story import holdings
from hotw_qt.games.history.story.details import Details, HistoryStory
from hotw_qt.games.history.story.dice import Luck, luck_by_turn
from hotw_qt.games.history.story.mistakes import mistakes_of
from hotw_qt.games.history.story.review import reviews
from hotw_qt.games.history.story.score_sheets import score_sheet
from hotw_qt.games.history.story.summary import CAVEAT, summary
from hotw_qt.games.history.story.timeline import PlayedTurn, Timeline
from hotw_qt.games.history.story.turning_points import TurningPoints
from hotw_qt.games.history.story.voice import Voice

# The share of the work that is done after the chances, the turning points and the search for mistakes.
_CHARTED, _EXPLAINED, _SEARCHED = 0.15, 0.35, 0.9


def tell(view: HistoryView, reader: int | None = None) -> HistoryStory:
    """A `Storyteller`. Until the game is over, it uses only what an onlooker knows."""
    with reading_journal():
        return _story(view, Voice(view.state.rules, tuple(seat.name for seat in view.setup.seats), reader))


def _story(view: HistoryView, voice: Voice) -> HistoryStory:
    timeline = Timeline(view)
    opening, turns = _standing(outcome_of(timeline.opening)), []
    for played in timeline.turns:
        turns.append(_turn(played))
        report_progress(_CHARTED * len(turns) / len(timeline.turns))
    lucks = luck_by_turn(timeline)
    winners, standings = tuple(view.game.winners(view.state)), [opening, *(turn.standing for turn in turns)]
    people = view.setup.people if voice.reader is None else [voice.reader]
    points = TurningPoints(timeline, standings, lucks, voice).chosen(people, winners)
    report_progress(_EXPLAINED)
    return Story(
        reader=voice.reader,
        summary=summary(view, opening, turns, voice),
        caveat=CAVEAT,
        opening=opening,
        turns=tuple(turns),
        turning_points=points,
        scores=tuple(view.game.scores(view.state)),
        winners=winners,
        reviews=_reviews(view, timeline, lucks, voice) if winners else (),
        details=Details(
            tuple(score_sheet(view, seat, timeline.opening.epoch) for seat in range(len(voice.names))),
            holdings.area_histories(voice.rules, timeline.turns),
            holdings.empire_histories(timeline.turns),
        ),
    )


def _standing(outcome: Outcome) -> Standing:
    stop_if_cancelled()
    return Standing(outcome.chances, outcome.scores)


def _turn(played: PlayedTurn) -> Turn:
    numeral, title = roman(played.epoch), played.end.rules.empires[played.empire].name
    period = Period(played.epoch, f"Epoch {numeral}", numeral)
    return Turn(period, played.seat, title, played.before, played.after, _standing(played.outcome))


def _reviews(view: HistoryView, timeline: Timeline, lucks: list[Luck], voice: Voice) -> tuple[Review, ...]:
    mistakes, seats = [], len(voice.names)
    for seat in range(seats):
        mistakes.append(mistakes_of(timeline, seat, view.setup.seats))
        report_progress(_EXPLAINED + (_SEARCHED - _EXPLAINED) * (seat + 1) / seats)
    return reviews(view, timeline, lucks, mistakes, voice)
