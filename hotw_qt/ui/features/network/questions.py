"""A question before a step that other people will notice."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from hotw_qt.ui.tasks import answer


async def confirm(parent: QWidget, deed: str, consequence: str, title: str = "") -> bool:
    """`deed` is the caption of the button that agrees, and the title unless there is another."""
    box = QMessageBox(
        QMessageBox.Icon.Question, title or deed, consequence, QMessageBox.StandardButton.Cancel, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    agree = box.addButton(deed, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    await answer(box)
    return box.clickedButton() is agree
