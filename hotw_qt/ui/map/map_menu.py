"""The Map menu and toolbar of any game: zoom, marker filters, map modes and the finder."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QComboBox, QMenu, QWidget, QWidgetAction

from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.finder import Finder
from hotw_qt.ui.window.placing import PlacedAction


def command(
    owner: QObject, text: str, run: Callable[[], object], shortcut: str = "", picture: str = ""
) -> QAction:
    action = QAction(icon(picture), text, owner) if picture else QAction(text, owner)
    action.setShortcut(shortcut)
    action.triggered.connect(lambda: run())
    return action


def holding(owner: QObject, widget: QWidget) -> QAction:
    """For a widget in the toolbar."""
    action = QWidgetAction(owner)
    action.setDefaultWidget(widget)
    return action


class MapMenu(QObject):
    kinds_chosen = Signal(list)  # the kinds of marker to show

    def __init__(
        self, map_view: AtlasView, kinds: Iterable[Enum], modes: Mapping[str, str], finder: Finder
    ) -> None:
        """Each kind's value is its name; `modes` gives each mode's label and help."""
        super().__init__(map_view)
        self._map, self._modes, self.finder = map_view, modes, finder
        self.filters = {kind: QAction(kind.value, self, checkable=True, checked=True) for kind in kinds}
        self.hide_markers = command(self, "&Hide markers", self._filter, "H", "eye-slash")
        self.hide_markers.setCheckable(True)
        self.mode = QComboBox()
        self.mode.setAccessibleName("Map mode")
        self.mode.setMaximumWidth(124)
        self.mode.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for index, (name, explanation) in enumerate(modes.items()):
            self.mode.addItem(name)
            self.mode.setItemData(index, explanation, Qt.ItemDataRole.ToolTipRole)
        self.mode.currentTextChanged.connect(lambda name: self.mode.setToolTip(modes[name]))

    def actions(self) -> list[PlacedAction]:
        whole = command(self, "&Strategic map: the whole world", self._map.fit_world, "Ctrl+0", "globe")
        zoom_in = command(self, "Zoom &in", self._map.zoom_in, "Ctrl+=", "magnifying-glass-plus")
        zoom_out = command(self, "Zoom &out", self._map.zoom_out, "Ctrl+-", "magnifying-glass-minus")
        find = command(self, f"&{self.finder.placeholderText()}", self.finder.setFocus, "Ctrl+F")
        return [
            *(PlacedAction(action, "Map", True, 300) for action in (whole, zoom_in, zoom_out)),
            PlacedAction(self.hide_markers, "Map", True, 400),
            PlacedAction(self._filter_menu().menuAction(), "Map", order=410),
            PlacedAction(self._mode_menu().menuAction(), "Map", order=420),
            PlacedAction(holding(self, self.mode), toolbar=True, order=430),
            PlacedAction(find, "Map", order=500),
            PlacedAction(holding(self, self.finder), toolbar=True, order=600),
        ]

    def _filter_menu(self) -> QMenu:
        menu = QMenu("&Markers", self._map)
        menu.addAction(command(self, "&All", partial(self._set_filters, True)))
        menu.addAction(command(self, "&None", partial(self._set_filters, False)))
        menu.addSeparator()
        for action in self.filters.values():
            action.triggered.connect(self._filter)
            menu.addAction(action)
        return menu

    def _set_filters(self, shown: bool) -> None:
        self.hide_markers.setChecked(False)
        for action in self.filters.values():
            action.setChecked(shown)
        self._filter()

    def _filter(self) -> None:
        wanted = [kind for kind, action in self.filters.items() if action.isChecked()]
        self.kinds_chosen.emit([] if self.hide_markers.isChecked() else wanted)

    def _mode_menu(self) -> QMenu:
        menu, group = QMenu("&Colour the map", self._map), QActionGroup(self)
        for index, name in enumerate(self._modes):
            action = command(self, name, partial(self.mode.setCurrentIndex, index), f"Ctrl+{index + 1}")
            action.setCheckable(True)
            action.setChecked(index == 0)
            menu.addAction(group.addAction(action))
        self.mode.currentIndexChanged.connect(lambda index: group.actions()[index].setChecked(True))
        return menu
