"""A dock's title bar, which is also the tabs of the docks that share its place. It saves a row."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QFrame, QHBoxLayout, QTabBar

from hotw_qt.ui.widgets.text import icon_button


class DockTabs(QFrame):
    def __init__(self, dock: QDockWidget) -> None:
        super().__init__(dock)
        self._dock = dock
        self._group: Sequence[QDockWidget] = ()
        self.setProperty("role", "dock-tabs")
        self.tabs = QTabBar(expanding=False, elideMode=Qt.TextElideMode.ElideRight, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each dock has a shortcut
        self.tabs.currentChanged.connect(self._choose)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 2, 0)
        row.setSpacing(0)
        row.addWidget(self.tabs)
        row.addStretch()
        for picture, name, clicked in (
            ("arrow-square-out", "Float", lambda: dock.setFloating(True)),
            ("x", "Close", dock.close),
        ):
            made = icon_button(picture, name, clicked)
            made.setIconSize(QSize(14, 14))
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(made)

    def show_group(self, group: Sequence[QDockWidget]) -> None:
        """`group` includes this bar's own dock."""
        self.tabs.blockSignals(True)
        titles = [self.tabs.tabText(index) for index in range(self.tabs.count())]
        if group != self._group or titles != [dock.windowTitle() for dock in group]:
            self._group = group
            while self.tabs.count():
                self.tabs.removeTab(0)
            for dock in group:
                self.tabs.addTab(dock.windowTitle())
        self.tabs.setCurrentIndex(group.index(self._dock))
        self.tabs.blockSignals(False)

    def _choose(self, index: int) -> None:
        self._group[index].raise_()
        self.show_group(self._group)
