"""An empire's emblem, as a button that opens the gallery of emblems."""

from PySide6.QtCore import QModelIndex, QSize
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView, QMenu, QWidgetAction

from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.widgets.fields import Field
from hotw_qt.ui.theme.emblems import DEFAULT, emblem_icon, emblem_names
from hotw_qt.ui.widgets.text import icon_button
from rules_db.exchange.cells import as_text
from rules_db.rows import Cell

_ACROSS = 10
_CELL = 58


class EmblemPicker(Field):
    def __init__(self) -> None:
        self.button = icon_button("image", "Choose an emblem", self._open)
        super().__init__(self.button)
        self.button.setIconSize(QSize(52, 52))
        self._name: str | None = None
        self._names = sorted(emblem_names(), key=lambda name: name != DEFAULT)
        self.gallery = QListView()
        self.gallery.setAccessibleName("Emblems")
        self.gallery.setViewMode(QListView.ViewMode.IconMode)
        self.gallery.setMovement(QListView.Movement.Static)
        self.gallery.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.gallery.setIconSize(QSize(50, 50))
        self.gallery.setGridSize(QSize(_CELL, _CELL))
        self.gallery.setFixedSize(_ACROSS * _CELL + 24, 6 * _CELL + 8)
        self.gallery.clicked.connect(self._chosen)
        self.gallery.activated.connect(self._chosen)
        self.menu = QMenu(self.button)
        holder = QWidgetAction(self.menu)
        holder.setDefaultWidget(self.gallery)
        self.menu.addAction(holder)

    def value(self) -> str | None:
        return self._name

    def _show(self, value: Cell) -> None:
        self._name = as_text(value)
        self.button.setIcon(emblem_icon(self._name))

    def _open(self) -> None:
        if self.gallery.model() is None:
            model = QStandardItemModel(self.gallery)
            for name in self._names:
                item = QStandardItem()
                item.setIcon(emblem_icon(name))
                item.setToolTip(in_words(name))
                item.setAccessibleText(in_words(name))
                model.appendRow(item)
            self.gallery.setModel(model)
        row = self._names.index(self._name) if self._name in self._names else 0
        self.gallery.setCurrentIndex(self.gallery.model().index(row, 0))
        self.menu.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))
        self.gallery.setFocus()

    def _chosen(self, index: QModelIndex) -> None:
        self.menu.close()
        self._show(self._names[index.row()] if index.row() else None)
        self._tell()
