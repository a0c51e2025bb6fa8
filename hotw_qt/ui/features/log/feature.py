"""The game log, and a passing message for each computer move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hotw_qt.ui.settings import Setting
from hotw_qt.ui.window.feature import Dock, Feature

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from hotw_qt.core.journal import Entry
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session

COMPUTER_MESSAGES = Setting(
    "playback.messages",
    True,
    "Describe computer moves",
    "Show a line over the map for each move. The log's filter chooses which kinds.",
    page="Play",
)


def _build_log(window: MainWindow) -> QWidget:
    from hotw_qt.ui.features.log.dock import GameLog

    assert window.table is not None
    return GameLog(window.table)


def _narrate(window: MainWindow, session: Session) -> None:
    from hotw_qt.ui.features.log.dock import hidden_kinds

    def describe(entries: Sequence[Entry]) -> None:
        entry, view, table = entries[-1], session.present, window.table
        if table is None or entry.seat is None or view.setup.seats[entry.seat].is_human:
            return
        if COMPUTER_MESSAGES.value and not session.pacing.skipping and view.to_act is not None:
            hidden = hidden_kinds(session.definition.id).value
            lines = [each.text for each in table.messages(entry, view) if each.kind not in hidden]
            if lines:
                window.stage.toast("\n".join(lines[:3]), key="narration")

    session.entries_added.connect(describe)


FEATURE = Feature(
    docks=(Dock("log", "Log", _build_log, visible=True, tab_with="main", shortcut="Ctrl+L"),),
    settings=(COMPUTER_MESSAGES,),
    on_session=_narrate,
    order=20,
)
