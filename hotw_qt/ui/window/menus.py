"""The menu bar and toolbar, made from the features' commands and the table's actions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar

from hotw_qt.ui.tasks import spawn_if_awaitable
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import tooltip
from hotw_qt.ui.window.feature import Command
from hotw_qt.ui.window.game_screen import MenuName, TableAction

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow

_MNEMONICS = {"Rules": "R&ules"}


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.commands: dict[str, Command] = {}
        self.actions: dict[str, QAction] = {}
        self._submenus: dict[str, QMenu] = {}
        self._loose: list[QAction] = []
        self.menus = {
            name: window.menuBar().addMenu(_MNEMONICS.get(name, f"&{name}")) for name in get_args(MenuName)
        }
        for menu in self.menus.values():
            menu.aboutToShow.connect(self.refresh)
        self.toolbar = QToolBar("Toolbar", movable=False, iconSize=QSize(20, 20))
        self.toolbar.setObjectName("toolbar")
        self.toolbar.setAccessibleName("Toolbar")
        self.toolbar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        window.addToolBar(self.toolbar)

    def rebuild(self, commands: Sequence[Command], extra: Sequence[TableAction] = ()) -> None:
        playing = self._window.session is not None
        wanted = {command.id: command for command in commands}
        for gone in [key for key, command in self.commands.items() if wanted.get(key) is not command]:
            self._submenus.pop(gone, self.actions.pop(gone)).deleteLater()
        self.commands = wanted
        placed = list(extra)
        for command in wanted.values():
            if command.id not in self.actions:
                self.actions[command.id] = self._action_for(command)
            if playing or not command.needs_game:
                placed.append(
                    TableAction(self.actions[command.id], command.menu, command.toolbar, command.order)
                )
        placed.sort(key=lambda each: each.order)
        for name, menu in self.menus.items():
            _fill(menu, [each for each in placed if each.menu == name])
            menu.menuAction().setVisible(not menu.isEmpty() or any(each.menu == name for each in placed))
        _fill(self.toolbar, [each for each in placed if each.toolbar and playing])
        self.toolbar.setVisible(playing)
        self.refresh()
        self._bind_loose([each.action for each in placed if each.menu is None and not each.toolbar])

    def refresh(self) -> None:
        window = self._window
        for key, command in self.commands.items():
            available = window.session is not None or not command.needs_game
            self.actions[key].setEnabled(available and (command.enabled is None or command.enabled(window)))

    def _bind_loose(self, actions: list[QAction]) -> None:
        """An action in no menu needs the window to hear its shortcut."""
        for action in self._loose:
            self._window.removeAction(action)
        self._loose = actions
        self._window.addActions(actions)

    def _action_for(self, command: Command) -> QAction:
        action = self._submenu_for(command) if command.submenu else QAction(command.text, self)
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
            action.triggered.connect(lambda: spawn_if_awaitable(run(self._window)))
        return action

    def _submenu_for(self, command: Command) -> QAction:
        menu = self._submenus[command.id] = QMenu(command.text, self._window)

        def refill() -> None:
            assert command.submenu is not None
            menu.clear()
            command.submenu(self._window, menu)

        menu.aboutToShow.connect(refill)
        return menu.menuAction()


def _fill(holder: QMenu | QToolBar, placed: Sequence[TableAction]) -> None:
    for action in holder.actions():
        holder.removeAction(action)
        if action.isSeparator():
            action.deleteLater()
    for index, each in enumerate(placed):
        if index and each.order // 100 != placed[index - 1].order // 100:
            holder.addSeparator()
        holder.addAction(each.action)
