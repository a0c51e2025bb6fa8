"""A grid for any table, or for the rows of it that belong to one thing."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QAbstractItemModel, QEvent, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from hotw_qt.editor.changes.rows import from_text
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import ChoiceField, Field, ask_for_colour, field_for
from hotw_qt.editor.widgets.grid_model import GridModel, Index
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, down
from hotw_qt.editor.widgets.row_commands import RowCommands
from rules_db.exchange.cells import as_text
from rules_db.rows import Row

_WIDEST_COLUMN = 260


class _Delegate(QStyledItemDelegate):
    def __init__(self, document: Document, model: GridModel) -> None:
        super().__init__(model)
        self._document, self._model = document, model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._model.declaration(index)
        field = field_for(self._document, replace(column, kind="text") if column.kind == "colour" else column)
        field.widget.setParent(parent)
        field.widget.setAutoFillBackground(True)
        field.widget.setMinimumWidth(0)
        field.widget.setMaximumWidth(10_000)
        value = index.data(Qt.ItemDataRole.EditRole)
        field.show(from_text(value, column) if self._is_kept_as_text(index) else value)
        field.setProperty("shown", repr(field.value()))
        if isinstance(field, ChoiceField):
            field.edited.connect(self._chosen)
        return field.widget

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """A colour can be typed, or chosen after a double click."""
        if event.type() != QEvent.Type.MouseButtonDblClick or self._model.declaration(index).kind != "colour":
            return super().editorEvent(event, model, option, index)
        cell = QPersistentModelIndex(index)

        def keep(colour: QColor) -> None:
            if cell.isValid():
                self._model.setData(cell, colour.name())

        ask_for_colour(option.widget, as_text(index.data(Qt.ItemDataRole.EditRole)), keep)
        return True

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Done once, as the editor is made, so that a check that ends meanwhile does not undo the typing."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        field = editor.findChild(Field)
        if field is not None and repr(value := field.value()) != field.property("shown"):
            field.setProperty("shown", repr(value))
            model.setData(index, as_text(value) if self._is_kept_as_text(index) else value)

    def _is_kept_as_text(self, index: Index) -> bool:
        stored = self._model.table.columns[self._model.columns[index.column()]]
        return stored.kind == "text" and self._model.declaration(index).kind in ("integer", "flag")

    def _chosen(self) -> None:
        field = self.sender()
        assert isinstance(field, Field)
        self.commitData.emit(field.widget)


class Grid(QWidget):
    def __init__(self, document: Document, table: str, columns: Sequence[str] = ()) -> None:
        super().__init__()
        self.model = GridModel(document, table, columns, self)
        self.view = view = QTableView(wordWrap=False)
        view.setAlternatingRowColors(True)
        view.setTabKeyNavigation(False)
        self.commands = RowCommands(document, table, view, self.selected, lambda: dict(self.model.only))
        self.commands.arrived.connect(self.reveal)
        self._is_sized = False
        view.setModel(self.model)
        view.setItemDelegate(_Delegate(document, self.model))
        view.setAccessibleName(self.model.table.label)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setEditTriggers(view.editTriggers() | QAbstractItemView.EditTrigger.SelectedClicked)
        view.verticalHeader().setDefaultSectionSize(27)
        view.verticalHeader().setVisible(not columns)
        header = view.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(60)
        view.setSortingEnabled(True)
        self.setLayout(down(Growing(view), self.commands, spacing=4, margins=FLUSH))

    def refresh(self, only: Row | None = None) -> None:
        if only is not None:
            self.model.only = only
        current, scrolled = self.view.currentIndex(), self.view.verticalScrollBar().value()
        kept = self.model.shown[current.row()] if current.isValid() else None
        self.model.refresh()
        if not self.view.currentIndex().isValid() and kept in self.model.shown:
            self.view.setCurrentIndex(self.model.index(self.model.shown.index(kept), current.column()))
            self.view.verticalScrollBar().setValue(scrolled)
        if self.model.shown and not self._is_sized:
            self._is_sized = True
            self.view.resizeColumnsToContents()
            for number in range(len(self.model.columns) - 1):
                self.view.setColumnWidth(number, min(self.view.columnWidth(number) + 14, _WIDEST_COLUMN))

    def selected(self) -> list[int]:
        return sorted(self.model.shown[index.row()] for index in self.view.selectionModel().selectedRows())

    def reveal(self, row: int | None, column: str | None = None) -> None:
        self.model.wanted = ""
        self.refresh()
        self.view.setFocus()
        if row in self.model.shown:
            number = self.model.columns.index(column) if column in self.model.columns else 0
            index = self.model.index(self.model.shown.index(row), number)
            self.view.setCurrentIndex(index)
            self.view.scrollTo(index, QAbstractItemView.ScrollHint.PositionAtCenter)
