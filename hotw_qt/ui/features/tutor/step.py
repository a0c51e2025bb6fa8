"""What one step of a lesson is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from hotw_qt.core.game import AnyMove, AnyView
from hotw_qt.ui.map.map_screen import MapScreen

S = TypeVar("S", bound=MapScreen)


@dataclass(frozen=True, eq=False)
class Step(Generic[S]):
    """Whether it is done is read from the game, so that an undo brings it back."""

    title: str
    text: str | Callable[[AnyView], str]
    task: str = "Press Next."
    done: Callable[[AnyView], bool] | None = None  # None: it is only read, and the game waits
    move: AnyMove | None = None  # the only one that may be made
    target: str | Callable[[S], QWidget | str | None] | None = None  # a place or a widget to point at
    dock: str = ""  # brought forward as the step begins
    prepare: Callable[[S], object] | None = None
    detour: Callable[[AnyView], str] | None = None  # what must be done before the task, if anything

    @property
    def is_reading(self) -> bool:
        return self.done is None

    def aim(self, screen: S) -> QWidget | str | None:
        return self.target(screen) if callable(self.target) else self.target

    def words(self, view: AnyView) -> str:
        return self.text if isinstance(self.text, str) else self.text(view)
