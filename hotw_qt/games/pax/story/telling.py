"""Pax Britannica's storyteller."""

from hotw_qt.core.game import View
from hotw_qt.core.past import reading_journal
from hotw_qt.core.processes.progress import report_progress
from hotw_qt.core.story.story import Period, Story, Turn
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.story.forecast import forecast
from hotw_qt.games.pax.story.review import reviews
from hotw_qt.games.pax.story.summary import CAVEAT, summary
from hotw_qt.games.pax.story.timeline import Timeline
from hotw_qt.games.pax.story.turning_points import TurningPoints
from hotw_qt.games.pax.story.voice import Voice
from hotw_qt.games.pax.story.weights import WEIGHTS


def tell(view: View[State, Move], reader: int | None = None) -> Story[None]:
    """A `Storyteller`."""
    with reading_journal():
        return _story(view, Voice.of(view.state, reader))


def _story(view: View[State, Move], voice: Voice) -> Story[None]:
    state, timeline = view.state, Timeline(view)
    standings, turns = [forecast(timeline.opening, WEIGHTS)], []
    for played in timeline.turns:
        standings.append(forecast(played.end, WEIGHTS))
        period = Period(played.number, str(played.year), str(played.year))
        turns.append(Turn(period, None, "the end", played.before, played.after, standings[-1]))
        report_progress(len(turns) / len(timeline.turns))
    winners = () if state.decision else tuple(view.game.winners(state))
    people = view.setup.people if voice.reader is None else [voice.reader]
    return Story(
        reader=voice.reader,
        summary=summary(state, timeline.turns, turns, standings[0], voice),
        caveat=CAVEAT,
        opening=standings[0],
        turns=tuple(turns),
        turning_points=TurningPoints(timeline.turns, standings, voice).chosen(people, winners),
        scores=tuple(standing(state, player) for player in state.players),
        winners=winners,
        reviews=reviews(timeline, voice) if winners and turns else (),
        details=None,
        names=tuple(map(state.rules.name, state.players)),
    )
