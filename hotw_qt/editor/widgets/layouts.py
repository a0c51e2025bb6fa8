"""Rows, columns and cards, written as they look."""

from typing import NamedTuple, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.text import label

W = TypeVar("W", bound=QWidget)


class Growing(NamedTuple):
    """A part that takes the spare room. With no part, the room stays empty."""

    part: QWidget | QLayout | None = None


Part = QWidget | QLayout | Growing | int  # a number is a gap, in pixels
Margins = tuple[int, int, int, int]  # left, top, right and bottom

FLUSH = (0, 0, 0, 0)
_TITLE_BAR = QSize(0, 40)


def across(*parts: Part, spacing: int = -1, margins: Margins | None = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def down(*parts: Part, spacing: int = -1, margins: Margins | None = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def panel(layout: QLayout, margins: Margins = FLUSH) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    layout.setContentsMargins(*margins)
    return made


def stacked(*widgets: QWidget, margin: int = 0, spacing: int = 8) -> QWidget:
    """One above another, with any spare room below."""
    return panel(down(*widgets, Growing(), spacing=spacing), (margin, margin, margin, margin))


def framed(role: str, layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(heading: str, explanation: str, *widgets: QWidget) -> QFrame:
    explained = [label(explanation, "muted", wrap=True)] if explanation else []
    return framed("card", down(label(heading, "heading"), *explained, *widgets, margins=(12, 8, 12, 10)))


def scrolling(sheet: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(sheet)
    return area


def at_width(width: int, widget: W) -> W:
    widget.setFixedWidth(width)
    return widget


def within_screen(window: QWidget, size: QSize) -> QSize:
    return size.boundedTo(window.screen().availableSize() - _TITLE_BAR)


def replaced(old: QWidget, new: W) -> W:
    if (holder := old.parentWidget()) and (layout := holder.layout()):
        layout.replaceWidget(old, new)
    old.hide()
    old.deleteLater()
    return new


def _filled(box: QBoxLayout, parts: tuple[Part, ...], spacing: int, margins: Margins | None) -> QBoxLayout:
    box.setSpacing(spacing)
    if margins:
        box.setContentsMargins(*margins)
    for each in parts:
        part, stretch = (each.part, 1) if isinstance(each, Growing) else (each, 0)
        if part is None:
            box.addStretch()
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        else:
            box.addWidget(part, stretch)
    return box
