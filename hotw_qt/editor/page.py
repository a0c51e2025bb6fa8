"""What every page of the editor offers."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from hotw_qt.editor.document import Document, Location
from rules_db.rows import Fault


class Page(QWidget):
    """Only the page that is on screen follows the edits. The others catch up when they are shown."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        document.changed.connect(self._follow)
        document.checked.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def reveal(self, location: Location) -> bool:
        """Shows a row or a cell. False if this page cannot."""
        return False

    def shows(self, fault: Fault) -> bool:
        """Whether its words are on the page, so that the list of faults need not open for it."""
        return False

    def heightForWidth(self, width: int) -> int:
        """The least that it needs. Given what it would like, its scroll area would nearly always scroll."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout else -1

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        super().showEvent(event)

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()
