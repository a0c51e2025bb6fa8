"""Keeps the map on the action: the known world of each epoch, a rival's march, and each new move."""

from collections.abc import Sequence

from hotw_qt.core.journal import Entry, notes_in
from hotw_qt.games.history.engine import notes, picks, scoring
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE, mask_of, union
from hotw_qt.games.history.engine.state import BEFORE, BUILD, TARGET, State
from hotw_qt.games.history.ui.map_modes import marching_distances
from hotw_qt.games.history.ui.recap.march import is_loan, march
from hotw_qt.ui.map.options import ANIMATIONS, AUTO_CENTRE
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.window.session import Session

_LIKELY_MARCH = 1
_FEW_TARGETS = 12


def known_world(state: State) -> int:
    """The lands that score in this epoch, are held, or are where its empires start."""
    rules, lands = state.rules, state.occupied
    for _, area_lands, _ in scoring.scoring_areas(state):
        lands |= area_lands
    majors = rules.epochs[state.epoch].majors
    return lands | mask_of(land for empire in majors for land in rules.empires[empire].start_lands)


class Following:
    def __init__(self, session: Session, map_view: AtlasView, overlays: Overlays) -> None:
        self._session, self._map, self._overlays = session, map_view, overlays
        self._framed_epoch, self._framed_empire = 0, NONE

    def show_view(self, view: HistoryView) -> None:
        state, atlas = view.state, self._map.atlas
        is_starting = self._session.can_act and state.phase == BEFORE
        is_new_turn = is_starting and state.turn.major != self._framed_empire
        if is_new_turn:  # the frame has been widened for every rival's march, so it is drawn in again
            self._framed_empire = state.turn.major
        if AUTO_CENTRE.value and (state.epoch != self._framed_epoch or is_new_turn):
            # A replay keeps to the present's frame, or the map would be redrawn at every seek.
            self._framed_epoch, present = state.epoch, self._session.present.state
            self._map.frame(atlas.bounds_of(state.rules.board.lands.ids_in(known_world(present))))
        if is_starting:  # now, so that it does not move under the pointer
            reach = marching_distances(state.rules, state.rules.empires[state.turn.major])
            near = (land for land, distance in reach.items() if distance <= _LIKELY_MARCH)
            self._map.take_in([state.rules.board.lands.ids[land] for land in near])
        elif self._session.is_asked and state.phase == BUILD:
            self._map.take_in(self._out_of_sight(view))
        elif self._session.is_asked and state.phase == TARGET:
            self._show_targets(state)
        is_own = state.turn.player == view.seat and not self._session.in_past
        self._overlays.show("march", arrows=() if is_own else march(view))

    def show_entries(self, entries: Sequence[Entry]) -> None:
        view, entry = self._session.view, entries[-1]
        if view.to_act is None or self._session.pacing.skipping:
            return
        rules = view.state.rules
        places = [note.place for note in notes_in([entry], notes.PlaceNote) if not is_loan(note, rules)]
        self._point_out(places, entry.seat == view.seat)
        if turn := entry.last(notes.TurnBegan):
            starts = rules.empires[rules.empire_names.index[turn.empire]].start_lands
            self._point_out([rules.board.lands.ids[land] for land in starts], is_own_click=False)

    def _show_targets(self, state: State) -> None:
        """A card that can strike almost anywhere leaves the map alone, if some of its targets are in view."""
        if (table := picks.target_table(state)) not in picks.ON_THE_MAP:
            return
        board, targets, anchors = state.rules.board, picks.targets(state), self._map.atlas.anchors
        if table == "areas":
            targets = union(board.area_lands, targets)
        names = board.waters if table == "waters" else board.lands
        places = [place for place in names.ids_in(targets) if place in anchors]
        is_any_seen = any(self._map.visible_rect().contains(anchors[place]) for place in places)
        if len(places) <= _FEW_TARGETS or not is_any_seen:
            self._map.take_in(places)
        if places and not is_any_seen and AUTO_CENTRE.value:  # a map that was moved by hand has no frame
            self._map.reveal(places[0])

    def _out_of_sight(self, view: HistoryView) -> list[str]:
        """The lands where the viewer could build, but cannot see."""
        anchors, shown, lands = (
            self._map.atlas.anchors,
            self._map.visible_rect(),
            view.state.rules.board.lands,
        )
        places = {move.target for move in view.moves()} & lands.index.keys() & anchors.keys()
        return [place for place in places if not shown.contains(anchors[place])]

    def _point_out(self, places: list[str], is_own_click: bool) -> None:
        places = [place for place in dict.fromkeys(places) if place in self._map.atlas.anchors]
        if places and AUTO_CENTRE.value and not is_own_click:
            self._map.reveal(places[0])
        for place in places if ANIMATIONS.value else ():
            self._map.pulse(place)
