"""Shows what has just happened: battles, scores and new empires. None of it blocks a click."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QObject, QTimer

from hotw_qt.core.journal import Entry, notes_in
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.ui import encyclopedia_entries as encyclopedia
from hotw_qt.games.history.ui import score_breakdown
from hotw_qt.games.history.ui.combat_summary import CombatSummary
from hotw_qt.games.history.ui.empire_screen import EmpireScreen
from hotw_qt.games.history.ui.preferences import (
    COMBAT_SUMMARY,
    EMPIRE_SCREENS,
    EMPIRE_SCREENS_OPTION,
    SCORE_BREAKDOWN,
)
from hotw_qt.ui.map.options import ANIMATIONS, AUTO_CENTRE
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.session import Session

COMBAT, SCORE, EMPIRE = "combat", "score", "empire"
_MOVES_TO_READ_A_SCREEN = 4


class Announcements(QObject):
    def __init__(self, session: Session, stage: Stage, map_view: AtlasView) -> None:
        super().__init__(map_view)
        self._session, self._stage, self._map = session, stage, map_view
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(lambda: session.pacing.release(EMPIRE))
        session.pacing.changed.connect(self._stop_reading_if_skipping)

    @cached_property
    def _encyclopedia(self) -> dict[str, encyclopedia.Entry]:
        return encyclopedia.entries(self._session.rule_set)

    def clear(self) -> None:
        for key in (COMBAT, SCORE, EMPIRE):
            self._stage.close_panel(key)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        view, entry = self._session.view, entries[-1]
        if view.to_act is None or self._session.pacing.skipping:
            self.clear()
            return

        if entry.seat == view.seat and entry.move is not None:
            self._stage.close_panel(EMPIRE)
        if (battle := entry.last(notes.Fought)) and COMBAT_SUMMARY.value:
            self._stage.close_panel(EMPIRE)  # they share a corner
            summary = CombatSummary(view, battle)
            self._stage.show_panel(COMBAT, summary, "bottom-right", seconds=5, click_through=True)
        if scored := entry.last(notes.Scored):
            self._show_score(view, scored)
        if turn := entry.last(notes.TurnBegan):
            self._introduce(view, turn)
        self._point_out([note.place for note in notes_in([entry], notes.PlaceNote)], entry)

    def _show_score(self, view: HistoryView, note: notes.Scored) -> None:
        self._stage.close_panel(COMBAT)
        seat = view.setup.seats[note.player]
        if SCORE_BREAKDOWN.value and (seat.is_human or self._session.pacing.seconds_per_move):
            breakdown = score_breakdown.of_turn(view.state.rules, note)
            title, seconds = f"{seat.name} scores {note.points}", 7 if seat.is_human else 3
            self._stage.show_panel(
                SCORE, breakdown, "bottom-left", title, seconds=seconds, click_through=True
            )

    def _introduce(self, view: HistoryView, note: notes.TurnBegan) -> None:
        rules, player, pacing = view.state.rules, note.player, self._session.pacing
        empire = rules.empire_names.index[note.empire]
        self._point_out([rules.board.lands.ids[land] for land in rules.empires[empire].start_lands], None)
        is_human = view.setup.seats[player].is_human
        is_wanted = EMPIRE_SCREENS.value and EMPIRE_SCREENS_OPTION.id in view.setup.options
        if not is_wanted or not (is_human or pacing.seconds_per_move):
            self._stage.close_panel(EMPIRE)
            return
        pause = _MOVES_TO_READ_A_SCREEN * pacing.seconds_per_move
        screen = EmpireScreen(view, self._encyclopedia[note.empire], empire, player)
        seconds = 15 if is_human else pause + 2
        self._stage.show_panel(EMPIRE, screen, "bottom-right", seconds=seconds, click_through=True)
        if not is_human:
            pacing.hold(EMPIRE)
            self._reading.start(round(1000 * pause))

    def _stop_reading_if_skipping(self) -> None:
        if self._session.pacing.skipping and self._reading.isActive():
            self._reading.stop()
            self._session.pacing.release(EMPIRE)

    def _point_out(self, places: list[str], entry: Entry | None) -> None:
        places = [place for place in dict.fromkeys(places) if place in self._map.atlas.anchors]
        is_own_click = entry is not None and entry.seat == self._session.view.seat
        if places and AUTO_CENTRE.value and not is_own_click:
            self._map.reveal(places[0])
        for place in places if ANIMATIONS.value else ():
            self._map.pulse(place)
