"""The menu bar and toolbar, made from the features' commands and the screen's actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QMenu, QMenuBar, QSizePolicy, QToolBar, QWidget

from hotw_qt.core.tasks import spawn_if_awaitable
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import tooltip
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import C, Command
from hotw_qt.ui.window.placing import MenuName, PlacedAction

_MNEMONICS = {"Rules": "R&ules"}


@dataclass(frozen=True)
class BoundCommand:
    command: Command[AppContext] | Command[GameContext]
    action: QAction
    is_enabled: Callable[[], bool]


def bound(command: Command[C], context: C, owner: QObject, window: QMainWindow) -> BoundCommand:
    """Its action lasts as long as `owner`."""
    if fill := command.submenu:
        menu = QMenu(command.text, window)
        owner.destroyed.connect(menu.deleteLater)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(partial(fill, context, menu))
        action = menu.menuAction()
    else:
        action = QAction(command.text, owner)
    action.setObjectName(command.id)
    action.setShortcuts([QKeySequence(keys) for keys in command.shortcut.split(" | ") if keys])
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    name = action.iconText() + (f" ({keys})" if keys else "")
    action.setToolTip(tooltip(f"{name}\n{command.help}".strip()))
    if command.icon:
        action.setIcon(icon(command.icon))
        action.setIconVisibleInMenu(False)
    if setting := command.toggles:
        action.setCheckable(True)
        action.setChecked(setting.value)
        action.triggered.connect(lambda: setting.set(action.isChecked()))
        setting.watch(action, lambda: action.setChecked(setting.value))
    if run := command.run:
        action.triggered.connect(lambda: spawn_if_awaitable(run(context)))
    return BoundCommand(
        command, action, partial(command.enabled, context) if command.enabled else lambda: True
    )


class Menus(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.commands: dict[str, BoundCommand] = {}
        self._loose: list[QAction] = []
        self.bar = QMenuBar()
        self.bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.menus = {name: self.bar.addMenu(_MNEMONICS.get(name, f"&{name}")) for name in get_args(MenuName)}
        for menu in self.menus.values():
            menu.aboutToShow.connect(self.refresh)
        self.toolbar = QToolBar("Toolbar", movable=False, iconSize=QSize(18, 18))
        self.toolbar.setObjectName("toolbar")
        self.toolbar.setFixedHeight(30)
        self.toolbar.setAccessibleName("Toolbar")
        self.toolbar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        both = QWidget()  # one row, since height is what the map is short of
        row = QHBoxLayout(both)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.bar)
        row.addWidget(self.toolbar, 1)
        row.addStretch()
        window.setMenuWidget(both)

    def rebuild(
        self, commands: Sequence[BoundCommand], of_game: Sequence[PlacedAction] | None = None
    ) -> None:
        """There is a toolbar only with a game."""
        self.commands = {each.command.id: each for each in commands}
        placed = [
            PlacedAction(each.action, each.command.menu, each.command.toolbar, each.command.order)
            for each in commands
        ]
        placed = sorted([*(of_game or ()), *placed], key=lambda each: each.order)
        for name, menu in self.menus.items():
            _fill(menu, [each for each in placed if each.menu == name])
            menu.menuAction().setVisible(any(each.menu == name for each in placed))
        _fill(self.toolbar, [each for each in placed if each.toolbar])
        self.toolbar.setVisible(of_game is not None)
        self.refresh()
        self._bind_loose([each.action for each in placed if each.menu is None and not each.toolbar])

    def refresh(self) -> None:
        for each in self.commands.values():
            is_enabled = each.is_enabled()
            if each.command.is_occasional:
                each.action.setVisible(is_enabled)
            each.action.setEnabled(is_enabled)

    def _bind_loose(self, actions: list[QAction]) -> None:
        """An action in no menu needs the window to hear its shortcut."""
        for action in self._loose:
            self._window.removeAction(action)
        self._loose = actions
        self._window.addActions(actions)


def _fill(holder: QMenu | QToolBar, placed: Sequence[PlacedAction]) -> None:
    for action in holder.actions():
        holder.removeAction(action)
        if action.isSeparator():
            action.deleteLater()
    for index, each in enumerate(placed):
        if index and each.order // 100 != placed[index - 1].order // 100:
            holder.addSeparator()
        holder.addAction(each.action)
