"""Mouse clicks for `hotw selftest`, which cannot count on QtTest being installed."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget


def click(widget: QWidget, position: QPoint | None = None) -> None:
    local = QPointF(widget.rect().center() if position is None else position)
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, none)):
        event = QMouseEvent(
            kind, local, widget.mapToGlobal(local), left, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(widget, event)


def buttons_in(widget: QWidget) -> list[QPushButton]:
    return list(widget.findChildren(QPushButton))
