"""The game log, and a passing message for each computer move."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from hotw_qt.core.journal import Entry
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Feature
from hotw_qt.ui.window.placing import MAIN_DOCK, Dock

COMPUTER_MESSAGES = Setting(
    "playback.messages",
    True,
    "Describe computer moves",
    "Show a line over the map for each move. The log's filter chooses which kinds.",
    page="Play",
)


def _build_log(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.log.dock import GameLog

    return GameLog(game.screen)


def _narrate(game: GameContext) -> None:
    from hotw_qt.ui.features.log.dock import hidden_kinds

    session = game.session

    def describe(entries: Sequence[Entry]) -> None:
        entry, view = entries[-1], session.present
        if entry.seat is None or view.setup.seats[entry.seat].is_human:
            return
        if COMPUTER_MESSAGES.value and not session.pacing.skipping and view.to_act is not None:
            hidden = hidden_kinds(session.definition.id).value
            lines = [each.text for each in game.screen.messages(entry, view) if each.kind not in hidden]
            if lines:
                game.stage.toast("\n".join(lines[:3]), key="narration")

    session.entries_added.connect(describe)


FEATURE = Feature(
    docks={Dock("log", "Log", tab_with=MAIN_DOCK, shortcut="Ctrl+L"): _build_log},
    settings=(COMPUTER_MESSAGES,),
    on_session=_narrate,
    order=20,
)
