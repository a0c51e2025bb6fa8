"""Has a finished game reviewed in the worker, and shows any of its decisions in the replay."""

import asyncio

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.processes.worker import WorkerError
from hotw_qt.core.tasks import spawn
from hotw_qt.games.history.ai.review import Mistake, Review, review
from hotw_qt.games.history.ui.features.advisor import marks
from hotw_qt.games.history.ui.screen import HistoryScreen
from hotw_qt.games.history.ui.stakes import ATTACK
from hotw_qt.ui.features.advisor.controller import DOCK
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.window.context import GameContext

_LAYER = BANNER = "review"


class Reviewer(QObject):
    changed = Signal()
    decision_shown = Signal(object)  # a Mistake

    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self._game, self._screen, self.session = game, game.screen_as(HistoryScreen), game.session
        self.seat: int | None = None  # until a review is wanted
        self._reviews: dict[int, Review] = {}
        self._has_failed = self._is_marking = False
        self._thinking: asyncio.Future[None] | None = None
        self.session.view_changed.connect(self._unmark)
        self.session.closed.connect(self._stop)

    @property
    def review(self) -> Review | None:
        return None if self.seat is None else self._reviews.get(self.seat)

    @property
    def summary(self) -> str:
        if self._has_failed:
            return "This game cannot be reviewed: the record of its moves could not be followed."
        return self.review.summary if self.review else "The advisor is going over the game…"

    def begin(self) -> None:
        from hotw_qt.ui.charts.chart import usual_focus

        if self.seat is None:
            view = self.session.present
            self.choose(usual_focus(view))

    def choose(self, seat: int) -> None:
        self._stop()
        self.seat, self._has_failed = seat, False
        if seat not in self._reviews:
            self._thinking = spawn(self._think(seat))
        self.changed.emit()

    def show_decision(self, mistake: Mistake) -> None:
        """The position in which it was made, with the better move in gold."""
        from hotw_qt.ui.features.replay import opening

        self._game.docking.show(DOCK.id)
        opening.seek(self._game, mistake.entry - 1, eyes=self.seat)
        screen = self._screen
        places = marks.places_of(self.session.view.state.rules, mistake.table, mistake.place)
        badges = [Badge(place, "better", marks.GOLD) for place in places[:1]]
        screen.overlays.show(_LAYER, [*badges, Badge(mistake.made.target, "played", ATTACK)])
        screen.atlas.set_highlight(Highlight.RECOMMENDED, places)
        text = f"Played: {mistake.made_title}. Better: {mistake.better_title}."
        screen.stage.show_banner(BANNER, text)
        for place in places[:1]:
            screen.map.reveal(place)
        self._is_marking = True
        self.decision_shown.emit(mistake)

    def _unmark(self) -> None:
        if self._is_marking:
            self._is_marking = False
            self._screen.overlays.show(_LAYER)
            self._screen.atlas.set_highlight(Highlight.RECOMMENDED, [])
            self._screen.stage.close_banner(BANNER)

    def _stop(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()

    async def _think(self, seat: int) -> None:
        try:
            self._reviews[seat] = await self.session.thinker.run(
                review, self.session.present, seat, journal=True
            )
        except WorkerError:  # an earlier position in a save may make no sense
            self._has_failed = True
        self.changed.emit()
