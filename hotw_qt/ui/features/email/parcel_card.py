"""Says which file goes to which address, and offers the ways to send it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QMenu, QPushButton, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.text import button, label, literal, tooltip

_WIDTH = 560
_MOST_CHOICES = 4
_COPIED_MS = 1500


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
        self.advice = label(advice, wrap=True)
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
        column.setContentsMargins(9, 2, 9, 4)
        column.setSpacing(6)
        column.addWidget(self.advice)
        column.addLayout(self._facts(address))
        column.addLayout(ways)
        if others:
            column.addWidget(label("Meanwhile", "caption"))
            choices = QGridLayout()
            for index, choice in enumerate(_buttons(others)):
                choices.addWidget(choice, *divmod(index, 2))
            column.addLayout(choices)
        self.setFocusProxy(self.open_draft)

    def _facts(self, address: str) -> QGridLayout:
        grid, save = QGridLayout(), self.parcel.save
        grid.setVerticalSpacing(4)
        rows = (("To", address, address), ("File", save.name, save), ("Folder", save.parent, save.parent))
        for row, (name, shown, copied) in enumerate(rows):
            field = QLineEdit(str(shown), readOnly=True)
            field.setAccessibleName(name)
            field.setCursorPosition(0)
            field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            copy = _copy_button(str(copied))
            copy.setAccessibleName(f"Copy: {name}")
            grid.addWidget(label(name, "caption"), row, 0)
            grid.addWidget(field, row, 1)
            grid.addWidget(copy, row, 2)
        return grid

    def _open(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute())):
            self.advice.setText("No program here could open it. Attach this file to a message of your own.")


def _copy_button(text: str) -> QPushButton:
    def copy() -> None:
        QGuiApplication.clipboard().setText(text)
        made.setText("Copied")
        QTimer.singleShot(_COPIED_MS, made, lambda: made.setText("Copy"))

    made = button("Copy", copy)
    return made


def _buttons(choices: Mapping[str, Callable[[], object]]) -> list[QPushButton]:
    """The last is a menu if they are too many for a small screen."""
    items = list(choices.items())
    if len(items) <= _MOST_CHOICES:
        return [button(*item) for item in items]
    more = button("More")
    menu = QMenu(more)
    for text, chosen in items[_MOST_CHOICES - 1 :]:
        menu.addAction(literal(text), chosen)
    more.setMenu(menu)
    return [*(button(*item) for item in items[: _MOST_CHOICES - 1]), more]
