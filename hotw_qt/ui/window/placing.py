"""Where docks and actions go in the window."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtGui import QAction

MenuName = Literal["Game", "View", "Map", "Reports", "Advisor", "Rules", "Options", "Help"]
Side = Literal["left", "right", "top", "bottom"]

MAIN_DOCK = "main"  # stands for the dock that a game's screen names


@dataclass(frozen=True)
class Dock:
    """Its widget is built when it is first shown. If that has `show_view(view)`, it is kept called."""

    id: str
    title: str
    side: Side = "right"
    visible: bool = True
    tab_with: str | None = None  # the id of a dock to share a place with
    extent: int = 260  # its default width, or its height at the top or bottom
    shortcut: str = ""
    menu: MenuName = "View"
    floating: bool = False
    order: int = 100
    titled: bool = True  # a dock with no title bar cannot be dragged
    is_fixed: bool = False  # the game cannot be played without it, so it cannot be moved or closed


@dataclass(frozen=True)
class PlacedAction:
    """A submenu is its `menuAction()`, and a toolbar widget is a QWidgetAction."""

    action: QAction
    menu: MenuName | None = None
    toolbar: bool = False
    order: int = 300  # a separator is drawn between hundreds
