"""What a feature may use of the window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from hotw_qt.core.protocol.connection import Connection, Hosting
from hotw_qt.core.story.story import Storyteller
from hotw_qt.ui.settings import AnySetting
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.docking import Docking
from hotw_qt.ui.window.game_screen import GameScreen
from hotw_qt.ui.window.session import Session

T = TypeVar("T")
Screen = TypeVar("Screen", bound=GameScreen)
FindStoryteller = Callable[[str], Callable[[], Storyteller] | None]  # its loader, by a game's id

IN_FRONT = "in-front"  # a property of the widget that the closing screen is to show first


@dataclass(eq=False)
class AppContext:
    """It lasts as long as the window."""

    widget: QWidget  # for a dialog to belong to
    hosting: Hosting
    play: Callable[
        [Connection], bool
    ]  # False, with a warning, if that would lose a game that cannot be saved
    show_title: Callable[[], None]
    reopen: Callable[[], None]  # if it was closed while another window, such as the editor, stayed open
    open_file: Callable[[Path], None]
    action: Callable[[str], QAction]  # by a command's id
    find_storyteller: FindStoryteller
    stage: Stage
    game: "GameContext | None" = None
    settings: Sequence[AnySetting] = ()  # of every feature in force
    file_suffixes: Sequence[str] = ()
    _parts: dict[object, object] = field(default_factory=dict)

    @property
    def front(self) -> QWidget:
        """The window, or whatever lies over it. A dialog of the window's own would raise it above that."""
        return QApplication.activeModalWidget() or self.widget

    def part(self, make: "Callable[[AppContext], T]") -> T:
        """What `make` gives, made when it is first asked for."""
        if make not in self._parts:
            self._parts[make] = make(self)
        return cast(T, self._parts[make])


class ClosingParts(NamedTuple):
    """What the features put on the closing screen."""

    beside: Sequence[QWidget]
    beneath: Sequence[QWidget]
    actions: Sequence[QAction]


@dataclass(eq=False)
class GameContext:
    """It lasts as long as its session. What a feature builds on it is gone when the next person comes."""

    app: AppContext
    session: Session
    screen: GameScreen
    stage: Stage
    docking: Docking
    add_status: Callable[[QWidget], None]  # at the head of the decision dock
    closing_parts: Callable[[], ClosingParts]
    _parts: dict[object, object] = field(default_factory=dict)

    def part(self, make: "Callable[[GameContext], T]") -> T:
        """What `make` gives, made when it is first asked for."""
        if make not in self._parts:
            self._parts[make] = make(self)
        return cast(T, self._parts[make])

    @property
    def storyteller(self) -> Callable[[], Storyteller] | None:
        """Its loader. A game without one has no story, and no chart of chances to win."""
        return self.app.find_storyteller(self.session.definition.id)

    def screen_as(self, kind: type[Screen]) -> Screen:
        """For a game's own features."""
        assert isinstance(self.screen, kind)
        return self.screen
