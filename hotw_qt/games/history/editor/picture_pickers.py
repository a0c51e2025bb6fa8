"""An empire's emblem or a card's picture, as a button that opens a gallery."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, QSize
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView, QMenu, QWidgetAction

from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.widgets.fields import Field
from hotw_qt.ui.theme.emblems import DEFAULT, card_picture_names, emblem_names, picture_icon, picture_named
from hotw_qt.ui.widgets.text import icon_button
from rules_db.exchange.cells import as_text
from rules_db.rows import Cell

_ACROSS = 10
_CELL = 58


class _Picker(Field):
    def __init__(self, noun: str, pictures: Mapping[str, str], unchosen: str, size: int) -> None:
        """`pictures` gives the picture for each name. The gallery begins with none, called `unchosen`."""
        self.button = icon_button("image", f"Choose {noun}", self._open)
        super().__init__(self.button)
        self.button.setIconSize(QSize(size, size))
        self.usual = f"emblems/{DEFAULT}"  # the picture that is shown when none is chosen
        self._name: str | None = None
        self._pictures, self._unchosen = pictures, unchosen
        self.names = [None, *(name for name in pictures if name != DEFAULT)]
        self.gallery = QListView()
        self.gallery.setAccessibleName(f"Choose {noun}")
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
        self.button.setIcon(picture_icon(self._pictures.get(self._name or "", self.usual)))

    def _open(self) -> None:
        if self.gallery.model() is None:
            model = QStandardItemModel(self.gallery)
            for name in self.names:
                item, words = QStandardItem(), in_words(name) if name else self._unchosen
                item.setIcon(picture_icon(self._pictures[name or DEFAULT]))
                item.setToolTip(words)
                item.setAccessibleText(words)
                model.appendRow(item)
            self.gallery.setModel(model)
        row = self.names.index(self._name) if self._name in self.names else 0
        self.gallery.setCurrentIndex(self.gallery.model().index(row, 0))
        self.menu.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))
        self.gallery.setFocus()

    def _chosen(self, index: QModelIndex) -> None:
        self.menu.close()
        self._show(self.names[index.row()])
        self._tell()


class EmblemPicker(_Picker):
    def __init__(self) -> None:
        super().__init__("an emblem", {name: f"emblems/{name}" for name in emblem_names()}, "Default", 52)


class CardPicturePicker(_Picker):
    def __init__(self) -> None:
        pictures = {name: picture_named(name) or "" for name in (*card_picture_names(), *emblem_names())}
        super().__init__("a picture", pictures, "Whichever fits the card", 28)
