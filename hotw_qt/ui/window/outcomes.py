"""Says how a long job ended, where it will be seen."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.context import AppContext


async def tell_outcome(app: AppContext, text: str, tone: Literal["good", "error"]) -> None:
    """In a toast, unless another window would hide it."""
    if app.front is app.widget:
        app.stage.toast(text, tone)
        return
    icon = QMessageBox.Icon.Information if tone == "good" else QMessageBox.Icon.Warning
    box = QMessageBox(icon, "Export", text, parent=app.front)
    box.setTextFormat(Qt.TextFormat.PlainText)
    await answer(box)
