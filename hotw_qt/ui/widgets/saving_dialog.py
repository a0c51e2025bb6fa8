"""Asks for the name of a file to write."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from hotw_qt.ui.tasks import answer


async def ask_where_to_save(parent: QWidget, title: str, usual: Path, kind: str, suffix: str) -> Path | None:
    """The name ends in `suffix`. Qt would take the "12" of "Game 25.12" for one, and add none."""
    dialog = QFileDialog(parent, title, str(usual.parent), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(str(usual))
    if not await answer(dialog):
        return None
    return await completed(parent, Path(dialog.selectedFiles()[0]), suffix)


async def completed(parent: QWidget, chosen: Path, suffix: str) -> Path | None:
    """The chosen name with its suffix. None if that makes it another file's, which is not to be replaced."""
    if chosen.suffix.lower() == suffix:
        return chosen
    path = chosen.with_name(chosen.name.rstrip(".") + suffix)
    if not os.path.lexists(path):
        return path
    question = QMessageBox(
        QMessageBox.Icon.Warning, "Replace the file?", f"{path.name} exists. Replace it?", parent=parent
    )
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.No)
    question.setDefaultButton(QMessageBox.StandardButton.No)
    return path if await answer(question) == QMessageBox.StandardButton.Yes else None
