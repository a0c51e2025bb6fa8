"""A sheet as a Qt model that sorts itself."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont, QIcon

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.emblems import emblem_icon
from hotw_qt.ui.theme.painting import blend
from hotw_qt.ui.widgets.reports.sheet import Cell, Sheet, as_cell
from hotw_qt.ui.widgets.text import tooltip
from rules_db.folding import folded

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QModelIndex()
_DEEPEST_SHADE = 0.55
_SHORT = 12  # characters, which no column cuts off


def _sort_key(cell: Cell) -> tuple[bool, float, str]:
    value = cell.value if cell.order is None else cell.order
    return (True, 0, value.casefold()) if isinstance(value, str) else (False, value, "")


class SheetModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sheet = Sheet((), ())
        self.rows: list[list[Cell]] = []  # those that are shown, in order
        self.seat_icons: Sequence[QIcon] = ()
        self._order = -1, Qt.SortOrder.AscendingOrder
        self._sought = ""
        self._numeric: list[bool] = []  # by column

    def show_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.sheet = sheet
        rows = [[as_cell(cell) for cell in row] for row in sheet.rows]
        self._numeric = [
            all(not isinstance(cell.value, str) or not cell.value for cell in column)
            for column in zip(*rows, strict=True)
        ]
        self.rows = [row for row in rows if any(self._sought in folded(str(cell.value)) for cell in row)]
        column, order = self._order
        if 0 <= column < len(sheet.headings):
            self.rows.sort(
                key=lambda row: _sort_key(row[column]), reverse=order == Qt.SortOrder.DescendingOrder
            )
            self.rows.sort(key=lambda row: row[column].value == "")  # blanks go last either way
        self.endResetModel()

    def search(self, text: str) -> None:
        self._sought = folded(text.strip())
        self.show_sheet(self.sheet)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """A column of -1 gives the sheet's own order."""
        self._order = column, order
        self.show_sheet(self.sheet)

    def _is_numeric(self, column: int) -> bool:
        return 0 <= column < len(self._numeric) and self._numeric[column]

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.sheet.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.sheet.headings):
            return None
        if role == Role.TextAlignmentRole:
            return self._alignment(section)
        return self.sheet.headings[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        cell = self.rows[index.row()][index.column()]
        match role:
            case Role.DisplayRole:
                return str(cell.value)
            case Role.TextAlignmentRole:
                return self._alignment(index.column())
            case Role.ToolTipRole:
                return tooltip(cell.tip or (str(cell.value) if len(str(cell.value)) > _SHORT else ""))
            case Role.DecorationRole if cell.seat is not None:
                return self.seat_icons[cell.seat]
            case Role.DecorationRole if cell.emblem is not None:
                return emblem_icon(cell.emblem)
            case Role.BackgroundRole if cell.shade:
                return blend(theme.colours().field, theme.colours().brass, _DEEPEST_SHADE * cell.shade)
            case Role.FontRole if cell.strong:
                font = QFont()
                font.setBold(True)
                return font
        return None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return Qt.AlignmentFlag.AlignVCenter | (
            Qt.AlignmentFlag.AlignHCenter if self._is_numeric(column) else Qt.AlignmentFlag.AlignLeft
        )
