"""The game log, and a line of news for each move."""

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
    told: Entry | None = None

    def describe() -> None:
        """The latest move, whether it has just been made, skipped to, or uncovered by an undo."""
        nonlocal told
        view = session.present
        entry = next((each for each in reversed(view.journal) if each.move is not None), view.journal[0])
        if entry is not told and not (session.pacing.skipping or session.in_past or session.is_over):
            told = entry
            is_told = entry.seat is not None and (
                COMPUTER_MESSAGES.value or view.setup.seats[entry.seat].is_human
            )
            narrate(game.screen, entry, view, only_if_illustrated=not is_told)

    session.view_changed.connect(describe)
    session.pacing.changed.connect(describe)
    describe()


FEATURE = Feature(
    docks={Dock("log", "Log", tab_with=MAIN_DOCK, shortcut="Ctrl+L"): _build_log},
    settings=(COMPUTER_MESSAGES,),
    on_session=_narrate,
    order=20,
)
