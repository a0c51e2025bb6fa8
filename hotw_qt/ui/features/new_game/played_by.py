"""Picks who plays a seat."""

from PySide6.QtWidgets import QComboBox, QWidget

from hotw_qt.ui.theme.icons import icon

HERE, REMOTE, COMPUTER = "here", "remote", "computer"


class PlayedBy(QComboBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.addItem(icon("user"), "Person here", HERE)
        self.addItem(icon("globe"), "Remote person", REMOTE)
        self.addItem(icon("cpu"), "Computer", COMPUTER)

    @property
    def kind(self) -> str:
        return str(self.currentData())

    @property
    def is_person(self) -> bool:
        return self.kind in (HERE, REMOTE)

    def choose(self, kind: str) -> None:
        self.setCurrentIndex(self.findData(kind))
