"""The table of contents: empires by epoch, narrowed by a search."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QLineEdit, QListView, QVBoxLayout, QWidget

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.encyclopedia_entries import Entry
from hotw_qt.games.history.ui.features.encyclopedia.facts import epoch_years
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.emblems import emblem_icon
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label

_EMPIRES = Qt.ItemDataRole.UserRole  # an empire's row holds its id; an epoch's, those of all its empires


class _Matches(QSortFilterProxyModel):
    def __init__(self, source: QStandardItemModel, ids: set[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.ids = ids
        self.setSourceModel(source)

    def filterAcceptsRow(self, row: int, parent: QModelIndex | QPersistentModelIndex) -> bool:
        return not self.ids.isdisjoint(self.sourceModel().index(row, 0).data(_EMPIRES))


class Contents(QWidget):
    chosen = Signal(str)
    narrowed = Signal()

    def __init__(self, rules: Rules, entries: Mapping[str, Entry]) -> None:
        super().__init__()
        self._entries = entries
        self._rows: dict[str, QStandardItem] = {}  # in the order of the book
        self._headings: list[QStandardItem] = []
        self._model = QStandardItemModel(self)
        self._fill(rules)
        self._matches = _Matches(self._model, set(entries), self)
        self.search = QLineEdit(placeholderText="Search names and text", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the encyclopedia")
        self.search.addAction(icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._narrow)
        self.list = QListView()
        self.list.setAccessibleName("Empires by epoch")
        self.list.setModel(self._matches)
        self.list.setIconSize(QSize(26, 26))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setStyleSheet("QListView { background: transparent; border: none; }")
        self.list.selectionModel().currentChanged.connect(self._announce)
        self.search.returnPressed.connect(self.list.setFocus)
        self.tally = label(role="muted")
        self.tally.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (label("Encyclopedia", "title"), self.search, self.tally, self.list):
            column.addWidget(widget)
        self._colour_headings()
        theme.watch(self, self._colour_headings)

    def listed(self) -> list[str]:
        return [empire for empire in self._rows if empire in self._matches.ids]

    def select(self, empire: str) -> None:
        if empire not in self._matches.ids:
            self.search.clear()
        index = self._matches.mapFromSource(self._rows[empire].index())
        self.list.setCurrentIndex(index)
        self.list.scrollTo(index.siblingAtRow(index.row() - 1))  # which may be its epoch's heading
        self.list.scrollTo(index)

    def _fill(self, rules: Rules) -> None:
        for number, epoch in rules.epochs.items():
            minors = [each for each in rules.empires if each.epoch == number and not each.is_major]
            empires = [*(rules.empires[major] for major in epoch.majors), *minors]
            heading = QStandardItem(f"EPOCH {roman(number)}  ·  {epoch_years(epoch)}")
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(fonts.sans(12, bold=True, pixels=True))
            heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
            heading.setSizeHint(QSize(0, 30))
            heading.setData([empire.id for empire in empires], _EMPIRES)
            self._model.appendRow(heading)
            self._headings.append(heading)
            for empire in empires:
                entry = self._entries[empire.id]
                row = self._rows[empire.id] = QStandardItem(emblem_icon(entry.emblem), entry.name)
                row.setEditable(False)
                row.setFont(fonts.serif(15, italic=not empire.is_major, pixels=True))
                row.setSizeHint(QSize(0, 30))
                row.setData([empire.id], _EMPIRES)
                self._model.appendRow(row)

    def _colour_headings(self) -> None:
        for heading in self._headings:
            heading.setForeground(QColor(theme.colours().accent))

    def _narrow(self, query: str) -> None:
        self.list.selectionModel().clear()
        self._matches.ids = {empire for empire, entry in self._entries.items() if entry.mentions(query)}
        self._matches.invalidate()
        found = self.listed()
        self.tally.setText({0: "Nothing found", 1: "1 entry"}.get(len(found), f"{len(found)} entries"))
        self.tally.setVisible(bool(query))
        if found and query:
            self.select(next((empire for empire in found if self._entries[empire].is_named(query)), found[0]))
        self.narrowed.emit()

    def _announce(self, index: QModelIndex) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsSelectable:
            self.chosen.emit(index.data(_EMPIRES)[0])
