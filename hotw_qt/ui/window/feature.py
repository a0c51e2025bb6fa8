"""How a feature adds commands, docks, options and hooks to the window.

Every feature's declaration is read at launch, so its functions import whatever is heavy when they are called.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from hotw_qt.core.game import GameDefinition
from hotw_qt.ui.settings import AnySetting, Setting
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.game_screen import GameScreen
from hotw_qt.ui.window.placing import Dock, MenuName

C = TypeVar("C", AppContext, GameContext)


@dataclass(frozen=True)
class Command(Generic[C]):
    """Give it one of `run` (which may be async), `toggles` and `submenu`."""

    id: str
    text: str
    menu: MenuName | None
    run: Callable[[C], object] | None = None
    toggles: Setting[bool] | None = None
    submenu: Callable[[C, QMenu], None] | None = None  # fills the menu each time that it opens
    shortcut: str = ""
    icon: str = ""
    help: str = ""
    order: int = 500  # a separator is drawn between hundreds
    enabled: Callable[[C], bool] | None = None  # asked again whenever the session changes
    is_occasional: bool = False  # most games never need it, so it is hidden while it is disabled
    toolbar: bool = False
    title_page: bool = False
    closing_screen: bool = False
    opens_window: bool = False  # and changes nothing until that is used, so `hotw selftest` opens it


@dataclass(frozen=True)
class Opener:
    suffix: str
    signature: bytes  # how such a file begins, for one that has been renamed
    open: Callable[[AppContext, Path], object]


@dataclass(frozen=True)
class Feature:
    commands: Sequence[Command[AppContext]] = ()
    game_commands: Sequence[Command[GameContext]] = ()
    docks: Mapping[Dock, Callable[[GameContext], QWidget]] = field(default_factory=dict)
    settings: Sequence[AnySetting] = ()  # shown in the Options dialog
    habits: Mapping[str, Callable[[], bool]] = field(default_factory=dict)  # whether each is wanted now
    openers: Sequence[Opener] = ()  # the very first takes any file that no other knows
    open_link: Callable[[AppContext, str], object] | None = None  # given text with an invitation in it
    on_launch: Callable[[AppContext], object] | None = None  # once the window is up; may be async
    on_session: Callable[[GameContext], object] | None = None  # each time that somebody takes the screen
    on_leaving: Callable[[AppContext], object] | None = None  # when a game leaves the window
    on_closing: Callable[[AppContext], object] | None = None  # when the window closes
    closing_widget: Callable[[GameContext], QWidget | None] | None = None  # shown beside the standings
    closing_footer: Callable[[GameContext], QWidget | None] | None = None  # a line or two under them
    order: int = 500  # hooks run in this order


@dataclass(frozen=True)
class GameWindow:
    """What one game puts in the window."""

    definition: GameDefinition
    screen: type[GameScreen]
    features: Sequence[Feature] = ()
