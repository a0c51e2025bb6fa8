"""The sheets of news: the digest of what the viewer missed, a turn's gazette, and the summary of a war."""

from itertools import takewhile, zip_longest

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
from hotw_qt.games.pax.ui.pages.headlines import alliances_lacking
from hotw_qt.games.pax.ui.pages.standings import ranking
from hotw_qt.games.pax.ui.phrases import PaxView, viewed_player
from hotw_qt.games.pax.ui.preferences import DIGEST, GAZETTE
from hotw_qt.games.pax.ui.war.summary import last_war_s_end, war_summary
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.widgets.page import Page, PageLabel
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.session import Session

NEWS, WAR = "news", "war"
_TAG_COLOURS = {LOST: "#5b1510", WON: "#2f6333", QUARREL: "#b4560f", RIVAL: "#b4560f"}
_NOTHING = Digest([], [], [], False)


class News(QObject):
    place_wanted = Signal(str)

    def __init__(self, session: Session, stage: Stage, overlays: Overlays) -> None:
        super().__init__(session)
        self._session, self._stage, self._overlays = session, stage, overlays
        self._turn_read, self._asked_at, self._moved_at = 0, -1, -1
        self._has_gazette, self._war_read = False, -1
        self._standings: tuple[str, ...] = ()
        self._ranking = "", 0
        stage.panel_closed.connect(self._closed)

    def show_view(self, view: PaxView) -> None:
        """Each person gets the gazette once a turn, and a digest when they are asked and it matters."""
        state = view.state
        if view.seat is None or self._session.in_past or view.to_act is None:
            self._stage.close_panel(NEWS)
            self._stage.close_panel(WAR)
            return
        self._strike_out_stale_standings(view)
        moved_before, self._moved_at = self._moved_at, last_own_move(view)
        if moved_before != self._moved_at:
            self._stage.close_panel(WAR)
        end = last_war_s_end(view, since=self._moved_at)
        if end is not None and end != self._war_read:
            self._war_read = end
            self.show_last_war()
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

    def _strike_out_stale_standings(self, view: PaxView) -> None:
        """A sheet stays open while play goes on, and must not contradict the tiles."""
        if not self._standings or ranking(view.state, viewed_player(view)) == self._ranking:
            return
        sheet, page = self._stage.panels[NEWS].widget, Page()
        assert isinstance(sheet, PageLabel)
        rows = [row for row in sheet.page.rows if row.text not in self._standings]
        for row, following in zip_longest(rows, rows[1:]):
            if row.style != "heading" or (following and following.style != "heading"):
                page.rows.append(row)
        self._standings = ()
        sheet.show_page(page)
        if not page.rows:
            self._stage.close_panel(NEWS)

    def show_gazette(self) -> None:
        self._show(_NOTHING, with_gazette=True, is_asked_for=True)

    def show_last_war(self) -> None:
        view, title, page = self._session.view, "Your last war", Page()
        try:
            with reading_journal():
                if (end := last_war_s_end(view)) is None:
                    page.line("You have not yet made peace in any war.", tone="muted")
                else:
                    title, page = war_summary(view, end)
        except DamagedJournalError as error:
            page.line(str(error), tone="error")
        self._stage.show_panel(WAR, self._sheet(page), title=title).is_wanted_whole = True

    def _sheet(self, page: Page) -> PageLabel:
        sheet = PageLabel(page, is_sheet=True)
        sheet.place_wanted.connect(self.place_wanted)
        return sheet

    def show_digest(self) -> None:
        self._show(self._digest(), with_gazette=False, is_asked_for=True)

    def _digest(self, recalls_last_turn: bool = False) -> Digest:
        view = self._session.view
        try:
            with reading_journal():
                return _NOTHING if view.seat is None else digest(view, recalls_last_turn)
        except DamagedJournalError:
            return _NOTHING

    def _show(self, found: Digest, with_gazette: bool, is_asked_for: bool = False) -> None:
        view, page = self._session.view, Page()
        is_reminded = with_gazette and view.seat is not None and view.to_act is not None
        lacking = alliances_lacking(view.state, viewed_player(view)) if is_reminded else []
        add_digest(page, view.state, found._replace(own=[*found.own, *lacking], abroad=[]))
        if with_gazette:
            if page.rows:
                page.heading("Events")
            page.rows += gazette_page(view, {line.text for line in found.own}).rows
        add_digest(page, view.state, _NOTHING._replace(abroad=found.abroad))
        if not page.rows:
            page.line("Nothing of note has happened.", tone="muted")
        title = f"The news of {view.state.year}" if with_gazette else "Since your last move"
        war = self._stage.panels.get(WAR)
        waits = war is not None and war.is_open and not is_asked_for
        self._stage.show_panel(NEWS, self._sheet(page), title=title, folded=waits)
        self._has_gazette, self._standings = with_gazette, found.standings
        if found.standings:
            self._ranking = ranking(view.state, viewed_player(view))
        self._overlays.show(NEWS, [Badge(place, tag, _TAG_COLOURS[tag]) for place, tag in found.tags.items()])

    def _closed(self, key: str) -> None:
        if key == WAR and NEWS in self._stage.panels:
            self._stage.sheets.set_open(self._stage.panels[NEWS], True)
        elif key == NEWS:
            self._has_gazette, self._standings = False, ()
            self._overlays.show(NEWS)


def _has_moved_this_turn(view: PaxView) -> bool:
    this_turn = takewhile(lambda entry: not entry.last(TurnOpened), reversed(view.journal))
    return any(entry.seat == view.seat and entry.chosen_by != "habit" for entry in this_turn)
