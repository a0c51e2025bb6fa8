"""The welcome tips: one at each launch, in a corner of the title page. They are a page of the manual."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.storage import folders
from hotw_qt.ui.features.help.options import NEXT_TIP, WELCOME_TIPS
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.text import button, label

PANEL = "tip"


def read_tips() -> list[str]:
    """Each item of the page's list, as plain text."""
    try:
        page = (folders.MANUAL / "tips.md").read_text(encoding="utf-8")
    except OSError:
        return []
    items = re.findall(r"^- (.+(?:\n  .+)*)", page, re.MULTILINE)
    return [" ".join(item.replace("*", "").split()) for item in items]


class TipCard(QWidget):
    def __init__(self, tips: list[str]) -> None:
        super().__init__()
        self._tips = tips
        self.text = label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setMinimumHeight(3 * self.fontMetrics().lineSpacing() + 4)
        self.wanted = QCheckBox("Show a tip at each launch")
        self.wanted.setChecked(WELCOME_TIPS.value)
        self.wanted.toggled.connect(WELCOME_TIPS.set)
        WELCOME_TIPS.watch(self, lambda: self.wanted.setChecked(WELCOME_TIPS.value))
        self.next = button("Next tip", self._turn)
        row = QHBoxLayout()
        row.addWidget(self.wanted, 1)
        row.addWidget(self.next)
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 4, 6, 4)
        column.addWidget(self.text)
        column.addLayout(row)
        self.setFixedWidth(380)
        self._turn()

    def _turn(self) -> None:
        number = NEXT_TIP.value % len(self._tips)
        self.text.setText(self._tips[number])
        NEXT_TIP.set(number + 1)


def show_tip(stage: Stage) -> None:
    if tips := read_tips():
        stage.show_in_corner(PANEL, TipCard(tips), "Did you know?")
