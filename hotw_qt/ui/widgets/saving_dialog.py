"""File dialogs, and asking for the name of a file to write."""

import os
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFileDialog, QHeaderView, QMessageBox, QTreeView, QWidget

from hotw_qt.ui.tasks import answer


def file_dialog(parent: QWidget, title: str, folder: str, kinds: str) -> QFileDialog:
    """Where the system has none of its own, Qt's sizes its columns for a smaller font than ours."""
    dialog = QFileDialog(parent, title, folder, kinds)
    if (listing := dialog.findChild(QTreeView)) is not None:
        listing.header().setStretchLastSection(False)
        listing.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        listing.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        dialog.resize(
            dialog.sizeHint().expandedTo(QSize(760, 440)).boundedTo(parent.screen().availableSize())
        )
    return dialog


async def ask_where_to_save(parent: QWidget, title: str, usual: Path, kind: str, suffix: str) -> Path | None:
    """The name ends in `suffix`. Qt would take the "12" of "Game 25.12" for one, and add none."""
    dialog = file_dialog(parent, title, str(usual.parent), f"{kind} (*{suffix})")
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
