"""The one sheet of news: the digest of what the viewer has missed, and the gazette as a turn opens."""

from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.past import DamagedJournalError, reading_journal
from hotw_qt.games.pax.engine.notes import TurnOpened
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.ui.pages.digest import (
    LOST,
    QUARREL,
    RIVAL,
    WON,
    Digest,
    add_digest,
    digest,
    last_own_move,
)
from hotw_qt.games.pax.ui.pages.gazette import gazette_page
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.preferences import DIGEST, GAZETTE
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.widgets.page import Page, PageLabel
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.session import Session

NEWS = "news"
_TAG_COLOURS = {LOST: "#5b1510", WON: "#2f6333", QUARREL: "#b4560f", RIVAL: "#b4560f"}
_NOTHING = Digest([], [], [], False)


class News(QObject):
    place_wanted = Signal(str)

    def __init__(self, session: Session, stage: Stage, overlays: Overlays) -> None:
        super().__init__(session)
        self._session, self._stage, self._overlays = session, stage, overlays
        self._turn_read, self._asked_at, self._moved_at = 0, -1, -1
        self._has_gazette = False
        stage.panel_closed.connect(self._closed)

    def show_view(self, view: PaxView) -> None:
        """Each person gets the gazette once a turn, and a digest when they are asked and it matters."""
        state = view.state
        if view.seat is None or self._session.in_past or view.to_act is None:
            self._stage.close_panel(NEWS)
            return
        moved_before, self._moved_at = self._moved_at, last_own_move(view)
        is_moving = state.phase == Phase.MOVEMENT
        if not is_moving if self._has_gazette else moved_before != self._moved_at:
            self._stage.close_panel(NEWS)
        is_newly_asked = self._session.is_asked and self._asked_at != state.moves_made
        if is_newly_asked:
            self._asked_at = state.moves_made
        if is_moving and self._turn_read != state.turn and GAZETTE.value:
            self._turn_read = state.turn
            if not _has_moved_this_turn(view):
                self._show(
                    self._digest(recalls_last_turn=True) if DIGEST.value else _NOTHING, with_gazette=True
                )
                return
        if is_newly_asked and DIGEST.value:
            is_unread = self._has_gazette and not _has_moved_this_turn(view)
            found = self._digest(recalls_last_turn=is_unread)
            if found.is_weighty or is_unread:
                self._show(found, with_gazette=is_unread)

    def show_gazette(self) -> None:
        self._show(_NOTHING, with_gazette=True)

    def show_digest(self) -> None:
        self._show(self._digest(), with_gazette=False)

    def _digest(self, recalls_last_turn: bool = False) -> Digest:
        view = self._session.view
        try:
            with reading_journal():
                return _NOTHING if view.seat is None else digest(view, recalls_last_turn)
        except DamagedJournalError:
            return _NOTHING

    def _show(self, found: Digest, with_gazette: bool) -> None:
        view, page = self._session.view, Page()
        add_digest(page, found._replace(abroad=[]))
        if with_gazette:
            if page.rows:
                page.heading("Events")
            page.rows += gazette_page(view, {line.text for line in found.own}).rows
        add_digest(page, _NOTHING._replace(abroad=found.abroad))
        if not page.rows:
            page.line("Nothing of note has happened.", tone="muted")
        sheet = PageLabel(page, is_sheet=True)
        sheet.place_wanted.connect(self.place_wanted)
        title = f"The news of {view.state.year}" if with_gazette else "Since your last move"
        self._stage.show_panel(NEWS, sheet, title=title)
        self._has_gazette = with_gazette
        self._overlays.show(NEWS, [Badge(place, tag, _TAG_COLOURS[tag]) for place, tag in found.tags.items()])

    def _closed(self, key: str) -> None:
        if key == NEWS:
            self._has_gazette = False
            self._overlays.show(NEWS)


def _has_moved_this_turn(view: PaxView) -> bool:
    this_turn = takewhile(lambda entry: not entry.last(TurnOpened), reversed(view.journal))
    return any(entry.seat == view.seat and entry.chosen_by != "habit" for entry in this_turn)
