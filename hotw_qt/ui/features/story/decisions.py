"""A costly decision on the game's own map, as its player saw it, with the better move in gold."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from hotw_qt.core.story.review import Mistake, Review
from hotw_qt.ui.features.replay import opening
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.window.context import GameContext

_LAYER = BANNER = "review"
_BETTER, _PLAYED = "#f2b632", "#a3231a"


def heading_for(review: Review) -> str:
    if not review.is_judged:
        return ""
    return "Costliest decisions" if review.mistakes else "No one move was a clear mistake"


def when(mistake: Mistake) -> str:
    return f"{mistake.period} · −{mistake.cost:.0f}"


class DecisionMarks(QObject):
    """They last until the map shows another position."""

    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self._game, self._screen = game, game.screen_as(MapScreen)
        self._is_marking = False
        game.session.view_changed.connect(self._unmark)

    def show(self, review: Review, mistake: Mistake, go_back: Callable[[], object]) -> None:
        opening.seek(self._game, mistake.entry - 1, eyes=review.seat)
        screen, better, made = self._screen, mistake.better_places, mistake.made_places
        badges = [Badge(place, "better", _BETTER) for place in better[:1]]
        screen.overlays.show(_LAYER, badges + [Badge(place, "played", _PLAYED) for place in made[:1]])
        screen.atlas.set_highlight(Highlight.RECOMMENDED, better)
        later = review.mistakes[review.mistakes.index(mistake) + 1 :]
        buttons: dict[str, Callable[[], object]] = {"Back to the review": go_back}
        if later:
            buttons["Next"] = partial(self.show, review, later[0], go_back)
        text = f"Played: {mistake.made}. Better: {mistake.better}. {mistake.reason}"
        screen.stage.show_banner(BANNER, text, buttons=buttons)
        for place in (better or made)[:1]:
            screen.map.reveal(place)
        self._is_marking = True

    def _unmark(self) -> None:
        if self._is_marking:
            self._is_marking = False
            self._screen.overlays.show(_LAYER)
            self._screen.atlas.set_highlight(Highlight.RECOMMENDED, [])
            self._screen.stage.close_banner(BANNER)
