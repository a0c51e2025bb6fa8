"""Places windows where they can be seen."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget

_STEP = QPoint(32, 32)
_LEAST_SHARE = 0.75  # of its width and height, that a window keeps in a cascade


def keep_on_screen(window: QWidget, screens: Sequence[QScreen]) -> None:
    """Moves a window to the first screen if its title bar is on none."""
    frame = window.frameGeometry()
    handle = frame.center()
    handle.setY(frame.top() + 10)
    if screens and not any(screen.availableGeometry().contains(handle) for screen in screens):
        room = screens[0].availableGeometry()
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.center() - window.rect().center())


def cascade(window: QWidget, last: QWidget) -> None:
    """Puts a new window a step down from the last, or back in the corner when too little room is left."""
    room, frame = last.screen().availableGeometry(), last.frameGeometry().size() - last.size()
    place = QRect(last.pos() + _STEP, window.size() + frame).intersected(room)
    least = window.size().boundedTo(room.size()) * _LEAST_SHARE
    if place.size().expandedTo(least) != place.size():
        place = QRect(room.topLeft(), window.size() + frame).intersected(room)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(place.size() - frame)
    window.move(place.topLeft())


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
