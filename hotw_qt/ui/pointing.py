"""Mouse clicks for `hotw selftest`, which cannot count on QtTest being installed."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget


def click(widget: QWidget, position: QPoint | None = None) -> None:
    _settle_layouts(widget)
    local = QPointF(widget.rect().center() if position is None else position)
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, none)):
        event = QMouseEvent(
            kind, local, widget.mapToGlobal(local), left, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(widget, event)


def _settle_layouts(widget: QWidget) -> None:
    """A widget that has just been made has no size to click on until its holders have made room for it."""
    holder = widget.parentWidget()
    while holder is not None:
        QApplication.sendPostedEvents(holder, QEvent.Type.LayoutRequest)
        holder = holder.parentWidget()


def buttons_in(widget: QWidget) -> list[QPushButton]:
    return list(widget.findChildren(QPushButton))
