"""Labels, tooltips and buttons in which a player's or a variant's words stay plain text."""

import html
from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QTabBar, QToolButton, QWidget

from hotw_qt.core.text import bare, isolated
from hotw_qt.ui.theme.icons import icon

_LONGEST_ON_A_BUTTON = 16

LabelRole = Literal[
    "",
    "title",
    "heading",
    "subheading",
    "prompt",
    "story",
    "small",
    "caption",
    "muted",
    "error",
    "news",
    "code",
]


def label(text: str = "", role: LabelRole = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so make it HTML that says exactly this."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def literal(text: str) -> str:
    """For a button, menu or tab, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def short_name(name: str) -> str:
    """For a button, which cannot wrap."""
    whole = bare(name)
    return (
        name
        if len(whole) <= _LONGEST_ON_A_BUTTON
        else isolated(f"{whole[: _LONGEST_ON_A_BUTTON - 1].rstrip()}…")
    )


def button(text: str, clicked: Callable[[], object] | None = None, primary: bool = False) -> QPushButton:
    made = QPushButton(literal(text))
    made.setAccessibleName(text)
    made.setProperty("role", "primary" if primary else "")
    made.setDefault(primary)  # in a dialog, Enter would otherwise press whichever button comes first
    if clicked is not None:
        made.clicked.connect(lambda: clicked())
    return made


def icon_button(icon_name: str, name: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    made = QToolButton()
    made.setIcon(icon(icon_name))
    made.setAccessibleName(name)
    made.setToolTip(tooltip(name))
    if clicked is not None:
        made.clicked.connect(lambda: clicked())
    return made


def tab_bar(titles: Sequence[str], name: str) -> QTabBar:
    made = QTabBar(expanding=False)
    made.setAccessibleName(name)
    for title in titles:
        made.addTab(literal(title))
    return made


def set_role(widget: QWidget, role: str) -> None:
    """Restyles a widget that is already on screen."""
    widget.setProperty("role", role)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
