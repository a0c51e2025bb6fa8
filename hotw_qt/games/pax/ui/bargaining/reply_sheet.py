"""Keeps the computers' reasons for refusing in sight, until the person's next move."""

from collections.abc import Sequence

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.ui.bargaining.replies import Reply, replies, replies_page
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.widgets.page import PageLabel
from hotw_qt.ui.widgets.stage import Stage

REPLIES = "replies"


class ReplySheet:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._said: list[Reply] = []
        self._shown_to: int | None = None
        self._entries_read = 0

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
        if fresh := replies(view, entries[own[-1] :] if own else entries):
            self._said += fresh
            self._shown_to, self._entries_read = view.seat, len(view.journal)
            sheet = PageLabel(replies_page(view, self._said), is_sheet=True)
            is_countered = view.state.proposal is not None and view.is_my_move  # its terms need the room
            panel = self._stage.show_panel(REPLIES, sheet, title="Why they said no", folded=is_countered)
            panel.is_wanted_whole = True

    def _close(self) -> None:
        self._said = []
        self._stage.close_panel(REPLIES)
