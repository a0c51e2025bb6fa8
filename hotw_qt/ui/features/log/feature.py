"""The game log, and a line of news for each computer move."""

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
    "Show a line of news for each move. The log's filter chooses which kinds.",
    page="Play",
)


def _build_log(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.log.dock import GameLog

    return GameLog(game.screen)


def _narrate(game: GameContext) -> None:
    from hotw_qt.ui.features.log.narration import narrate

    session = game.session

    def describe(entries: Sequence[Entry]) -> None:
        entry, view = entries[-1], session.present
        if entry.seat is not None and not session.pacing.skipping and view.to_act is not None:
            is_told = COMPUTER_MESSAGES.value and not view.setup.seats[entry.seat].is_human
            narrate(game.screen, entry, view, only_if_illustrated=not is_told)

    session.entries_added.connect(describe)
    describe(session.present.journal)


FEATURE = Feature(
    docks={Dock("log", "Log", tab_with=MAIN_DOCK, shortcut="Ctrl+L"): _build_log},
    settings=(COMPUTER_MESSAGES,),
    on_session=_narrate,
    order=20,
)
