"""Keeps windows on a screen that exists."""

from collections.abc import Sequence

from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget


def keep_on_screen(window: QWidget, screens: Sequence[QScreen]) -> None:
    """Moves a window to the first screen if its title bar is on none."""
    frame = window.frameGeometry()
    handle = frame.center()
    handle.setY(frame.top() + 10)
    if screens and not any(screen.availableGeometry().contains(handle) for screen in screens):
        room = screens[0].availableGeometry()
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.center() - window.rect().center())
