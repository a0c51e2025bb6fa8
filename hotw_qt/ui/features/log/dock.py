"""The journal in words. A click on a line goes to its place on the map."""

from functools import cache

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QToolButton, QVBoxLayout, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.ui.features.log.lines import LogLines
from hotw_qt.ui.features.log.model import LogModel
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import literal
from hotw_qt.ui.window.game_screen import GameScreen


@cache
def hidden_kinds(game_id: str) -> Setting[list[str]]:
    return Setting(f"log.hidden.{game_id}", [])


class GameLog(QWidget):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__()
        self._screen = screen
        self._hidden = hidden_kinds(screen.session.definition.id)

        self.model = LogModel(screen, self)
        self.search = QLineEdit(placeholderText="Search the log", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the log")
        self.search.textChanged.connect(self._filter)
        self.kinds = QMenu(self)
        for kind, name in screen.message_kinds.items():
            action = self.kinds.addAction(literal(name))
            action.setData(kind)
            action.setCheckable(True)
            action.setChecked(kind not in self._hidden.value)
            action.toggled.connect(self._filter)
        chooser = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        chooser.setIcon(icon("funnel"))
        chooser.setMenu(self.kinds)
        chooser.setToolTip("Which kinds of message to show")
        chooser.setAccessibleName(chooser.toolTip())
        self.list = LogLines(self.model)
        self.list.clicked.connect(self._go_to)
        self.list.activated.connect(self._go_to)
        row = QHBoxLayout()
        row.addWidget(self.search, 1)
        row.addWidget(chooser)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(4)
        column.addLayout(row)
        column.addWidget(self.list, 1)
        self._filter()

    def show_view(self, view: AnyView) -> None:
        self.model.show_view(view)

    def _filter(self) -> None:
        self._hidden.set([action.data() for action in self.kinds.actions() if not action.isChecked()])
        self.model.set_filter(self._hidden.value, self.search.text())

    def _go_to(self, index: QModelIndex) -> None:
        if place := self.model.rows[index.row()].place:
            self._screen.go_to(place)
