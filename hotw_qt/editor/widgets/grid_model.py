"""object table of a rule set as a Qt model, with names in place of ids."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from hotw_qt.editor.changes.rows import matches, sort_key
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import choice_in_words
from hotw_qt.ui.theme import theme
from hotw_qt.ui.widgets.text import tooltip
from rules_db.exchange.cells import plain_text
from rules_db.rows import Cell, Fault, Row
from rules_db.schema import BULKY_KINDS, Column
from rules_db.wording import folded_text

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_PARENT = QModelIndex()

_LONGEST_SHOWN = 120


class GridModel(QAbstractTableModel):
    """It keeps the rows as they were at `refresh`, so a hidden grid need not follow each edit."""

    def __init__(self, document: Document, table: str, columns: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.table = document.schema.tables[table]
        self.columns = list(columns or self.table.columns)
        self.only: Row = {}
        self.wanted = ""
        self.shown: list[int] = []  # indexes into the table
        self._order: tuple[str, bool] | None = None
        self._rows: list[Row] = []
        self._faults: dict[tuple[int | None, str], Fault] = {}

    def refresh(self) -> None:
        self._rows = self._document.rows(self.table.name)
        self._faults = {
            (fault.row, fault.column or self.columns[0]): fault
            for fault in reversed(self._document.faults)
            if fault.table == self.table.name
        }
        shown = [index for index, row in enumerate(self._rows) if self._is_wanted(row)]
        if self._order:
            name, descending = self._order
            rows = self._rows
            shown.sort(
                key=lambda at: sort_key(rows[at][name], self._text(rows[at], name)), reverse=descending
            )
        if shown != self.shown:
            self.beginResetModel()
            self.shown = shown
            self.endResetModel()
        elif shown:
            self.dataChanged.emit(self.index(0, 0), self.index(len(shown) - 1, len(self.columns) - 1))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (self.columns[column], order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self.refresh()

    def declaration(self, index: Index) -> Column:
        return self._declared(self._rows[self.shown[index.row()]], self.columns[index.column()])

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            return str(self.shown[section] + 1) if role == Role.DisplayRole else None
        column = self.table.columns[self.columns[section]]
        answers: dict[int, str] = {Role.DisplayRole: column.label, Role.ToolTipRole: tooltip(column.help)}
        return answers.get(role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        is_flag = self.table.columns[self.columns[index.column()]].kind == "flag"
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsUserCheckable if is_flag else Qt.ItemFlag.ItemIsEditable
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        at, name = self.shown[index.row()], self.columns[index.column()]
        row, is_flag = self._rows[at], self.table.columns[name].kind == "flag"
        if role == Role.DisplayRole and not is_flag:
            return self._text(row, name)[:_LONGEST_SHOWN].replace("\n", " ")
        if role == Role.EditRole:
            return row[name]
        if role == Role.CheckStateRole and is_flag:
            return Qt.CheckState.Checked if row[name] else Qt.CheckState.Unchecked
        if role == Role.DecorationRole and self.table.columns[name].kind == "colour":
            return QColor(row[name]) if QColor.isValidColorName(row[name] or "") else None
        if (fault := self._faults.get((at, name))) and role == Role.ToolTipRole:
            return tooltip(fault.message)
        if fault and role == Role.BackgroundRole:
            colour = QColor(getattr(theme.colours(), fault.severity))
            colour.setAlpha(70)
            return colour
        return None

    def setData(self, index: Index, value: Cell, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
        if self._rows is not self._document.rows(self.table.name):
            return False
        return self._document.set_cell(
            self.table.name, self.shown[index.row()], self.columns[index.column()], value
        )

    def _declared(self, row: Row, name: str) -> Column:
        return self._document.names.column(self.table, row, name)

    def _text(self, row: Row, name: str) -> str:
        value, column, names = row[name], self._declared(row, name), self._document.names
        if (
            value is not None
            and column.reference
            and (target := names.rows_by_id(column.reference).get(value))
        ):
            return self._document.title_of(column.reference, target)
        if value in column.choices:
            return choice_in_words(column, value)
        return plain_text(value)

    def _is_wanted(self, row: Row) -> bool:
        if not matches(row, self.only):
            return False
        names = (name for name in self.columns if self.table.columns[name].kind not in BULKY_KINDS)
        return not self.wanted or any(self.wanted in folded_text(self._text(row, name)) for name in names)
