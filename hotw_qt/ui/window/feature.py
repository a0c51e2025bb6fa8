"""How a module adds commands, docks, options and hooks to the window.

A file in `shell/features`, or in a game's `ui/features`, holds `FEATURE = Feature(...)`. The shell's are
all read at launch, so their functions import whatever is heavy only when they are called.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu, QWidget

    from hotw_qt.ui.settings import Setting
    from hotw_qt.ui.window.game_screen import MenuName, Side
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session


@dataclass(frozen=True)
class Command:
    """Give it one of `run` (which may be async), `toggles` and `submenu`."""

    id: str
    text: str
    menu: MenuName | None
    run: Callable[[MainWindow], object] | None = None
    toggles: Setting[bool] | None = None
    submenu: Callable[[MainWindow, QMenu], None] | None = None  # fills the menu each time that it opens
    shortcut: str = ""
    icon: str = ""
    help: str = ""
    order: int = 500  # a separator is drawn between hundreds
    needs_game: bool = True
    enabled: Callable[[MainWindow], bool] | None = None  # asked again whenever the session changes
    toolbar: bool = False
    title_page: bool = False
    closing_screen: bool = False
    opens_window: bool = False  # and changes nothing until that is used, so `hotw selftest` opens it


@dataclass(frozen=True)
class Dock:
    """The widget is built when it is first shown. If it has `show_view(view)`, that is kept called."""

    id: str
    title: str
    build: Callable[[MainWindow], QWidget]
    side: Side = "right"
    visible: bool = False
    tab_with: str | None = None  # a dock's id, or "main" for the one that the table names
    extent: int = 260  # its default width, or its height at the top or bottom
    shortcut: str = ""
    menu: MenuName = "View"
    floating: bool = False
    order: int = 100
    titled: bool = True


@dataclass(frozen=True)
class Feature:
    commands: tuple[Command, ...] = ()
    docks: tuple[Dock, ...] = ()
    settings: tuple[Setting[Any], ...] = ()  # shown in the Options dialog
    openers: Mapping[str, Callable[[MainWindow, Path], object]] = field(default_factory=dict)  # by suffix
    on_launch: Callable[[MainWindow], object] | None = None  # once the window is up; may be async
    on_session: Callable[[MainWindow, Session], object] | None = None  # before a game's first move
    closing_widget: Callable[[MainWindow], QWidget | None] | None = None  # shown beside the standings
    closing_footer: Callable[[MainWindow], QWidget] | None = None  # a line or two under them
    order: int = 500  # hooks run in this order


def features_in(package_name: str) -> list[Feature]:
    """Every declaration in a package, which need not exist."""
    try:
        package = import_module(package_name)
    except ModuleNotFoundError as error:
        if not package_name.startswith(error.name or "?"):
            raise
        return []
    names = sorted(module.name for module in pkgutil.iter_modules(package.__path__))
    return [import_module(f"{package_name}.{name}").FEATURE for name in names]
