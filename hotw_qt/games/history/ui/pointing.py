"""What the map shows of an empire or an area that is pointed at elsewhere, or that has just been drawn."""

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import BEFORE, DRAFT, RETREAT
from hotw_qt.games.history.ui.map_modes import marching_distances
from hotw_qt.games.history.ui.phrases import arrival_name
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.window.session import Session
from rules_db.wording import shortened

_START = "#12358f"
_FADING = 0.72  # of the light, for each strength that a land is further away


class Pointing:
    def __init__(self, session: Session, map_view: AtlasView, overlays: Overlays) -> None:
        self._session, self._map, self._overlays = session, map_view, overlays
        self._awaiting = NONE  # the viewer's empire that is drawn, or about to start

    def show_view(self, view: HistoryView) -> None:
        state = view.state
        phase = state.phase if self._session.can_act else None
        awaiting = state.drawn if phase == DRAFT else state.turn.major if phase == BEFORE else NONE
        if state.phase == RETREAT:
            self._awaiting = NONE
            self._mark(
                [
                    Badge(
                        state.rules.board.lands.ids[state.turn.place],
                        shortened(arrival_name(state)),
                        _START,
                    )
                ]
            )
        elif awaiting != self._awaiting or awaiting == NONE:
            self._awaiting = awaiting
            self.mark_start(awaiting)

    def mark_start(self, empire: int) -> None:
        """Until the next move."""
        self._mark(self._start_tags(empire))

    def _mark(self, tags: list[Badge]) -> None:
        self._map.atlas.set_highlight(Highlight.SELECTED, [tag.place for tag in tags])
        self._overlays.show("start", tags)
        for tag in tags:
            self._map.reveal(tag.place)
            self._map.cursor_place = tag.place

    def at_empire(self, empire: int | None) -> None:
        """Lights what it could reach, the nearest lands the brightest."""
        rules = self._session.view.state.rules
        distances = {} if empire is None else marching_distances(rules, rules.empires[empire])
        self._map.light(
            {rules.board.lands.ids[land]: _FADING ** max(0, far - 1) for land, far in distances.items()}
        )
        self._overlays.show(
            "reach", () if empire in (None, self._awaiting) else self._start_tags(empire or 0)
        )

    def at_area(self, area: int | None) -> None:
        board = self._session.view.state.rules.board
        self._map.light(
            {} if area is None else dict.fromkeys(board.lands.ids_in(board.area_lands[area]), 1.0)
        )

    def at_places(self, places: list[str]) -> None:
        self._map.light(dict.fromkeys(places, 1.0))

    def _start_tags(self, empire: int) -> list[Badge]:
        if empire == NONE:
            return []
        rules = self._session.view.state.rules
        name = shortened(rules.empires[empire].name)
        return [
            Badge(rules.board.lands.ids[land], name, _START) for land in rules.empires[empire].start_lands
        ]
