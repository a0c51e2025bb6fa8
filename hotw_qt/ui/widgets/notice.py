"""Plain text that asks for attention, perhaps with buttons."""

from collections.abc import Callable, Mapping
from typing import Literal

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QWidget

from hotw_qt.ui.widgets.text import button, label

Tone = Literal["info", "good", "warning", "error"]
Buttons = Mapping[str, Callable[[], object]]


class Notice(QFrame):
    def __init__(self, text: str, tone: Tone, buttons: Buttons, is_narrow: bool = False) -> None:
        super().__init__()
        self.text = text
        self.setProperty("role", "notice")
        self.setProperty("tone", tone)
        self.setAccessibleName(text)
        row = QHBoxLayout()
        row.setSpacing(5)
        for caption, clicked in buttons.items():
            row.addWidget(button(caption, clicked))
        direction = QBoxLayout.Direction
        whole = QBoxLayout(direction.TopToBottom if is_narrow else direction.LeftToRight, self)
        whole.setContentsMargins(9, 3, 6, 4)
        whole.setSpacing(4)
        whole.addWidget(label(text, wrap=True), 1)
        whole.addLayout(row)


def announce(widget: QWidget, text: str) -> None:
    """To a screen reader."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
