"""The About box."""

from collections.abc import Callable
from importlib import metadata

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from hotw_qt.ui.theme.emblems import DEFAULT, emblem
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.title_page import APPLICATION_NAME

_CREDIT = (
    "An unofficial implementation, with a reconstructed map.\n\n"
    "The board game History of the World is by the Ragnar Brothers, and its 1997 computer edition by "
    "Avalon Hill. Pax Britannica is by Greg Costikyan, and was published by Victory Games in 1985.\n\n"
    "The coastlines are from Natural Earth. The program is written in Python, with Qt."
)


def version() -> str:
    try:
        return metadata.version("hotw-qt")
    except metadata.PackageNotFoundError:
        return "unknown"


class About(Dialog):
    def __init__(self, parent: QWidget, show_credits: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"About {APPLICATION_NAME}")
        medallion = QLabel()
        medallion.setPixmap(emblem(DEFAULT, 104))
        self.credit = label(_CREDIT, wrap=True)
        self.credit.setFixedWidth(400)
        self.credits, close = button("Credits", self.accept), button("Close", self.accept, primary=True)
        self.credits.clicked.connect(lambda: show_credits())
        close.setDefault(True)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.credits)
        buttons.addWidget(close)
        column = QVBoxLayout()
        column.addWidget(label(APPLICATION_NAME, "title"))
        column.addWidget(label(f"Version {version()}", "muted"))
        column.addWidget(self.credit)
        column.addSpacing(8)
        column.addLayout(buttons)
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 18, 18, 14)
        row.setSpacing(18)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetFixedSize)
        row.addWidget(medallion, 0, Qt.AlignmentFlag.AlignTop)
        row.addLayout(column)
        column.setSpacing(6)
