"""What one step of a lesson is."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.ui.screen import HistoryScreen

Target = Callable[[HistoryScreen], QWidget | str | None]  # gives a widget or a place


@dataclass(frozen=True, eq=False)
class Step:
    """Whether it is done is read from the game, so that an undo brings it back."""

    title: str
    text: str | Callable[[HistoryView], str]
    task: str = "Press Next."
    done: Callable[[HistoryView], bool] | None = None  # None: it is only read, and the game waits
    move: Move | None = None  # the only one that may be made
    target: str | Target | None = None  # a place or a widget to point at
    dock: str = ""  # brought forward as the step begins
    prepare: Callable[[HistoryScreen], object] | None = None

    @property
    def is_reading(self) -> bool:
        return self.done is None

    def aim(self, screen: HistoryScreen) -> QWidget | str | None:
        return self.target(screen) if callable(self.target) else self.target

    def words(self, view: HistoryView) -> str:
        return self.text if isinstance(self.text, str) else self.text(view)
