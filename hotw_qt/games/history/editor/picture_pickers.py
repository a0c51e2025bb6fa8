"""An empire's emblem or a card's picture, as a button that opens a gallery."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QModelIndex, QSize
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView, QMenu, QWidgetAction

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.document import Document
from hotw_qt.editor.exchange import choose_existing
from hotw_qt.editor.widgets.fields import Field
from hotw_qt.editor.widgets.questions import reporting_failure
from hotw_qt.games.history.editor.picture_rows import unused_pictures, with_picture, without_unused_pictures
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.theme.emblems import DEFAULT, card_picture_names, emblem_names, picture_icon, picture_named
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import icon_button, tooltip
from rules_db.exchange.cells import as_text
from rules_db.pictures import shown_as
from rules_db.rows import Cell, RuleSet
from rules_db.wording import counted

_ACROSS = 10
_CELL = 58

Wearing = Callable[[RuleSet, str], RuleSet]  # gives the picture with this id to whatever is being edited


class _Picker(Field):
    noun: str
    folder: str  # in whose frame the variant's own pictures are shown
    unchosen: str  # the gallery begins with no picture, which is called this
    size: int

    def __init__(self, document: Document, wearing: Wearing, ours: Mapping[str, str]) -> None:
        """`ours` gives the picture for each of the game's names."""
        self.button = icon_button("image", f"Choose {self.noun}", self._open)
        super().__init__(self.button)
        self.button.setIconSize(QSize(self.size, self.size))
        self.usual = f"emblems/{DEFAULT}"  # the picture that is shown when none is chosen
        self._name: str | None = None
        self._document, self._wearing, self._ours = document, wearing, ours
        self.names: list[str | None] = []
        self.gallery = QListView()
        self._model = QStandardItemModel(self.gallery)
        self.gallery.setModel(self._model)
        self.gallery.setAccessibleName(f"Choose {self.noun}")
        self.gallery.setViewMode(QListView.ViewMode.IconMode)
        self.gallery.setMovement(QListView.Movement.Static)
        self.gallery.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.gallery.setIconSize(QSize(50, 50))
        self.gallery.setGridSize(QSize(_CELL, _CELL))
        self.gallery.setFixedSize(_ACROSS * _CELL + 24, 6 * _CELL + 8)
        self.gallery.clicked.connect(self._chosen)
        self.gallery.activated.connect(self._chosen)
        self.menu = QMenu(self.button)
        self.from_file = self.menu.addAction(icon("folder-open"), "Use a picture of my own…")
        self.from_file.triggered.connect(lambda: spawn(self._add_own()))
        self.tidy = self.menu.addAction(icon("trash"), "")
        self.tidy.triggered.connect(lambda: document.edit("remove unused pictures", without_unused_pictures))
        holder = QWidgetAction(self.menu)
        holder.setDefaultWidget(self.gallery)
        self.menu.addAction(holder)

    def value(self) -> str | None:
        return self._name

    def _pictures(self) -> dict[str, str]:
        """The variant's own come first, and hide any of ours that have their names."""
        own = {id_: f"{self.folder}/{each}" for id_, each in shown_as(self._document.rule_set.tables).items()}
        return own | {name: each for name, each in self._ours.items() if name not in own}

    def _show(self, value: Cell) -> None:
        self._name = as_text(value)
        self.button.setIcon(picture_icon(self._pictures().get(self._name or "", self.usual)))

    def _open(self) -> None:
        pictures = self._pictures()
        self.names = [None, *(name for name in pictures if name and name != DEFAULT)]
        self._model.clear()
        for name in self.names:
            item, words = QStandardItem(), in_words(name) if name else self.unchosen
            item.setIcon(picture_icon(pictures[name or DEFAULT]))
            item.setToolTip(tooltip(words))
            item.setAccessibleText(words)
            self._model.appendRow(item)
        spare = len(unused_pictures(self._document.rule_set))
        self.tidy.setText(f"Remove {counted(spare, 'unused picture')} from this variant")
        self.tidy.setVisible(spare > 0)
        row = self.names.index(self._name) if self._name in self.names else 0
        self.gallery.setCurrentIndex(self._model.index(row, 0))
        self.menu.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))
        self.gallery.setFocus()

    def _chosen(self, index: QModelIndex) -> None:
        self.menu.close()
        self._show(self.names[index.row()])
        self._tell()

    async def _add_own(self) -> None:
        from hotw_qt.editor.sharing.picture_files import KINDS, picture_from  # Pillow is slow to import

        if path := await choose_existing(self.button.window(), f"Choose {self.noun}", KINDS):
            async with reporting_failure(self.button, "That picture cannot be used"):
                with busy():
                    edited = self._wearing(
                        *with_picture(self._document.rule_set, path.stem, picture_from(path))
                    )
                self._document.edit(f"use the picture {path.name}", lambda _rules: edited)


class EmblemPicker(_Picker):
    noun, folder, unchosen, size = "an emblem", "emblems", "Default", 52

    def __init__(self, document: Document, wearing: Wearing) -> None:
        super().__init__(document, wearing, {name: f"emblems/{name}" for name in emblem_names()})


class CardPicturePicker(_Picker):
    noun, folder, unchosen, size = "a picture", "cards", "Whichever fits the card", 28

    def __init__(self, document: Document, wearing: Wearing) -> None:
        names = (*card_picture_names(), *emblem_names())
        super().__init__(document, wearing, {name: picture_named(name) or "" for name in names})
