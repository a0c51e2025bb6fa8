"""Keeps the computers' reasons for refusing in sight, until the person's next move."""

from collections.abc import Sequence

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine.records import RESOLUTION
from hotw_qt.games.pax.ui.bargaining.replies import Reply, replies, replies_page
from hotw_qt.games.pax.ui.pages.resolutions import resolutions
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.widgets.page import PageLabel
from hotw_qt.ui.widgets.stage import Stage

REPLIES = "replies"


class ReplySheet:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._said: list[Reply] = []
        self._shown_to: int | None = None
        self._entries_read, self._title = 0, ""

    def show_view(self, view: PaxView) -> None:
        """Another person has sat down, or the refusal has been undone."""
        if view.seat != self._shown_to or len(view.journal) < self._entries_read:
            self._close()

    def show_entries(self, view: PaxView, entries: Sequence[Entry]) -> None:
        own = [
            index
            for index, entry in enumerate(entries)
            if entry.move and entry.seat == view.seat and entry.chosen_by != "habit"
        ]
        if own:
            self._close()
        fresh = replies(view, entries[own[-1] :] if own else entries)
        self._said += fresh
        if not (fresh or REPLIES in self._stage.panels):
            return
        title = self._title_for(view)
        if fresh or title != self._title:
            self._title = title
            self._shown_to, self._entries_read = view.seat, len(view.journal)
            sheet = PageLabel(replies_page(view, self._said), is_sheet=True)
            is_countered = view.state.proposal is not None and view.is_my_move  # its terms need the room
            panel = self._stage.show_panel(REPLIES, sheet, title=title, folded=is_countered)
            panel.is_wanted_whole = True

    def _title_for(self, view: PaxView) -> str:
        """A resolution may pass in spite of them."""
        proposal = self._said[-1].proposal
        if proposal.purpose != RESOLUTION:
            return "Why they said no"
        return [each for each in resolutions(view.journal) if each.author == proposal.player][-1].title

    def _close(self) -> None:
        self._said = []
        self._stage.close_panel(REPLIES)
