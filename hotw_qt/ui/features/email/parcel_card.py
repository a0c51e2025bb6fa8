"""Says which file goes to which address, and offers the ways to send it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.text import button, label, tooltip

_WIDTH = 540


class Parcel(NamedTuple):
    save: Path
    draft: Path | None  # the last parcel has only the report
    report: Path


class ParcelCard(QWidget):
    def __init__(
        self, parcel: Parcel, advice: str, address: str, others: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__()
        self.parcel = parcel
        self.setFixedWidth(_WIDTH)
        self.setAccessibleName("Send the game")
        self.outcome = label(role="muted", wrap=True)
        self.outcome.hide()
        first = parcel.draft or parcel.report
        self.open_draft = button("Open the e-mail draft", lambda: self._open(first), primary=True)
        self.open_draft.setAutoDefault(True)
        self.show_file = button("Show the file", lambda: self._open(parcel.save.parent))
        self.show_file.setToolTip(tooltip("Opens its folder, so that you can attach it in webmail or chat."))
        ways = QHBoxLayout()
        ways.addWidget(self.open_draft)
        ways.addWidget(self.show_file)
        if parcel.draft is not None:
            report = button("Report to the group", lambda: self._open(parcel.report))
            report.setToolTip(
                tooltip("A draft to every player, with the board and the news, and no secrets.")
            )
            ways.addWidget(report)
        column = QVBoxLayout(self)
        column.setSpacing(8)
        column.addWidget(label(advice, wrap=True))
        column.addWidget(self._facts(address))
        column.addLayout(ways)
        column.addWidget(self.outcome)
        if others:
            column.addWidget(label("Meanwhile", "caption"))
            choices = QGridLayout()
            for index, (text, chosen) in enumerate(others.items()):
                choices.addWidget(button(text, chosen), *divmod(index, 2))
            column.addLayout(choices)
        self.setFocusProxy(self.open_draft)

    def _facts(self, address: str) -> QFrame:
        frame, save = QFrame(), self.parcel.save
        frame.setProperty("role", "card")
        grid = QGridLayout(frame)
        grid.setVerticalSpacing(4)
        rows = (("To", address, address), ("File", save.name, save), ("Folder", save.parent, save.parent))
        for row, (name, shown, copied) in enumerate(rows):
            field = QLineEdit(str(shown), readOnly=True)
            field.setAccessibleName(name)
            field.setCursorPosition(0)
            field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            copy = button("Copy", lambda text=str(copied): self._copy(text))  # type: ignore[misc]
            copy.setAccessibleName(f"Copy: {name}")
            grid.addWidget(label(name, "caption"), row, 0)
            grid.addWidget(field, row, 1)
            grid.addWidget(copy, row, 2)
        return frame

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._say("Copied.")

    def _open(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute())):
            self._say("No program here could open it. Attach the file above to a message of your own.")

    def _say(self, text: str) -> None:
        self.outcome.setText(text)
        self.outcome.show()
