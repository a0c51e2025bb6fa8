"""Tells the player of an unexpected error, with a report to copy."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label


class ErrorDialog(Dialog):
    def __init__(self, parent: QWidget, report: str, saved: bool | None, log: Path | None) -> None:
        """`saved` is None if there was no game to save."""
        super().__init__(parent)
        self.setWindowTitle("Something went wrong")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fate = {
            True: "Your game has been saved, and you can carry on with it.",
            False: "Your game could not be saved automatically. Use Game > Save as before you leave it.",
            None: "You can carry on.",
        }[saved]
        self.advice = label(f"This is a fault in the program, and nothing that you did. {fate}", wrap=True)
        self.report = QPlainTextEdit(report, readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName("Error report")
        self.report.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        kept = f"It is also in {log}" if log else "It could not be written to the log."
        where = label(
            f"Sending this report to the game's makers helps them to mend it. {kept}", "muted", True
        )
        where.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy = button("Copy the report", self._copy)
        self.carry_on = button("Carry on", self.accept, primary=True)
        foot = QHBoxLayout()
        foot.addWidget(self.copy)
        foot.addStretch()
        foot.addWidget(self.carry_on)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        for widget in (label("Something went wrong", "title"), self.advice, self.report, where):
            column.addWidget(widget)
        column.addLayout(foot)
        self.carry_on.setDefault(True)
        self.carry_on.setFocus()
        self.resize(680, 440)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.report.toPlainText())
        self.copy.setText("Copied")
