"""The toolbar's search field, with what it finds listed below it."""

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit

from hotw_qt.editor.document import Document
from hotw_qt.editor.search import Hit, search
from hotw_qt.ui.theme.icons import icon


class SearchBox(QLineEdit):
    found = Signal(object)  # a Location

    def __init__(self, document: Document) -> None:
        super().__init__(placeholderText="Search everything", maxLength=200)
        self._document = document
        self.hits: list[Hit] = []
        self._texts = QStringListModel(self)
        self.results = QCompleter(self._texts, self)
        self.results.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.results.setMaxVisibleItems(14)
        self.results.setWidget(self)
        self.results.activated[QModelIndex].connect(lambda index: self._go(index.row()))  # type: ignore[index]
        self.setAccessibleName("Search everything")
        self.setMaximumWidth(340)
        self.addAction(icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.textEdited.connect(self._search)
        self.returnPressed.connect(self._go_to_current)

    def _search(self, query: str) -> None:
        self.hits = search(self._document, query) if len(query.strip()) > 1 else []
        nothing = ["Nothing found"] if len(query.strip()) > 1 else []
        self._texts.setStringList([hit.text for hit in self.hits] or nothing)
        self.results.complete()

    def _go_to_current(self) -> None:
        popup = self.results.popup()
        if popup is not None and not popup.isVisible():
            self._search(self.text())
        self._go(max(0, popup.currentIndex().row()) if popup else 0)

    def _go(self, number: int) -> None:
        if popup := self.results.popup():
            popup.hide()
        if number < len(self.hits):
            location, self.hits = self.hits[number].location, []
            self.clear()
            self.found.emit(location)

    def begin(self) -> None:
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)
