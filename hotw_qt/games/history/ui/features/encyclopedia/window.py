"""The encyclopedia's window: the contents beside an open book."""

from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QToolButton, QWidget

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.board.geography import describe_map
from hotw_qt.games.history.ui.features.encyclopedia.binding import COVER_MARGIN, Binding
from hotw_qt.games.history.ui.features.encyclopedia.contents import Contents
from hotw_qt.games.history.ui.features.encyclopedia.entries import entries
from hotw_qt.games.history.ui.features.encyclopedia.pages import HistoryPage, MapPage
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import literal
from rules_db.rows import RuleSet

_FRAME = QSize(16, 40)  # what the system adds around a window


class Encyclopedia(QDialog):
    def __init__(self, rule_set: RuleSet, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Encyclopedia")
        self.rule_set = rule_set
        rules = Rules(rule_set)
        self._entries = entries(rule_set)
        self.contents = Contents(rules, self._entries)
        self.contents.setFixedWidth(236)
        self.history_page = HistoryPage()
        self.map_page = MapPage(rules, describe_map(rule_set))
        self.previous = self._turner(-1, "caret-left", "Alt+Left")
        self.next = self._turner(1, "caret-right", "Alt+Right")
        self.next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # puts the arrow after the name
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 10, 10, 10)
        row.addWidget(self.contents)
        row.addWidget(self._book(), 1)
        self.empire = self.contents.listed()[0]
        self.contents.chosen.connect(self._print)
        self.contents.narrowed.connect(self._follow_search)
        self.turn_to(self.empire)
        theme.watch(self, lambda: self._print(self.empire))
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.contents.search.setFocus)
        room = (parent.screen() if parent else QGuiApplication.primaryScreen()).availableGeometry()
        self.setMinimumSize(760, 420)
        self.resize(QSize(1260, 740).boundedTo(room.size() - _FRAME))
        # Centred on its parent instead, it could have its title bar above the screen.
        spare = room.size() - _FRAME - self.size()
        self.move(room.topLeft() + QPoint(spare.width(), spare.height()) / 2)

    def turn_to(self, empire: str) -> None:
        if empire in self._entries:
            self.contents.select(empire)

    def _book(self) -> QWidget:
        book = Binding()
        grid = QGridLayout(book)
        grid.setContentsMargins(COVER_MARGIN + 4, 18, COVER_MARGIN + 4, 14)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(2)
        for column, page in enumerate((self.history_page, self.map_page)):
            grid.addWidget(page, 0, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self.previous, 1, 0, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(self.next, 1, 1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
        return book

    def _turner(self, step: int, arrow: str, keys: str) -> QToolButton:
        turner = QToolButton()
        turner.setIcon(icon(arrow, "accent"))
        turner.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        turner.setToolTip(QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText))
        turner.setMaximumWidth(220)
        turner.clicked.connect(partial(self._turn, step))
        QShortcut(QKeySequence(keys), self).activated.connect(turner.click)
        return turner

    def _neighbour(self, step: int) -> str:
        """The book goes round, among the entries that the search has found."""
        listed = self.contents.listed()
        return (
            listed[(listed.index(self.empire) + step) % len(listed)] if self.empire in listed else self.empire
        )

    def _turn(self, step: int, _checked: bool = False) -> None:
        self.turn_to(self._neighbour(step))

    def _follow_search(self) -> None:
        if self.empire in self.contents.listed():
            self.turn_to(self.empire)
        self._label_turners()

    def _print(self, empire: str) -> None:
        self.empire = empire
        self.history_page.show_entry(self._entries[empire])
        self.map_page.show_entry(self._entries[empire])
        self._label_turners()

    def _label_turners(self) -> None:
        for turner, step, direction in ((self.previous, -1, "Previous"), (self.next, 1, "Next")):
            neighbour = self._entries[self._neighbour(step)]
            turner.setText(literal(neighbour.name))
            turner.setAccessibleName(f"{direction} entry: {neighbour.name}")
            turner.setEnabled(neighbour.empire != self.empire)
