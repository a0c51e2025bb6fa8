"""A dialog that fits any screen: on a small one its contents scroll, above buttons that stay in sight."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QVBoxLayout, QWidget

FRAME = QSize(16, 40)  # what the system adds around a window
_ROOM_TO_GROW = QSize(0, 40)  # for a complaint that appears later


class Dialog(QDialog):
    """Its layout is a column, whose last item is its buttons."""

    _scrolls = False

    def setVisible(self, visible: bool) -> None:
        if visible:
            self._fit(self.screen().availableGeometry().size() - FRAME)
        super().setVisible(visible)

    def grow(self) -> None:
        """Taller for contents that have just grown, as far as the screen allows."""
        if layout := self.layout():
            layout.activate()
        screen = self.screen().availableGeometry()
        height = min(self.sizeHint().height(), screen.height() - FRAME.height())
        if height > self.height():
            bottom = self.frameGeometry().bottom() + height - self.height()
            self.resize(self.width(), height)
            if bottom > screen.bottom():
                self.move(self.x(), max(screen.top(), self.y() + screen.bottom() - bottom))

    def _fit(self, room: QSize) -> None:
        wanted = self.size() if self.testAttribute(Qt.WidgetAttribute.WA_Resized) else self.sizeHint()
        least = self.minimumSizeHint().expandedTo(self.minimumSize()) + _ROOM_TO_GROW
        if least.boundedTo(room) != least and not self._scrolls:
            self._scroll()
        if wanted.boundedTo(room) != wanted or self._scrolls:
            self.resize(wanted.expandedTo(least).boundedTo(room))

    def _scroll(self) -> None:
        column, body = self.layout(), QWidget()
        assert isinstance(column, QVBoxLayout)
        inner = QVBoxLayout(body)
        inner.setContentsMargins(0, 0, 0, 0)
        inner.setSpacing(column.spacing())
        while column.count() > 1:
            stretch, item = column.stretch(0), column.takeAt(0)
            assert item is not None
            if (widget := item.widget()) is not None:
                inner.addWidget(widget, stretch)
            elif (layout := item.layout()) is not None:
                inner.addLayout(layout, stretch)
            else:
                inner.addItem(item)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(body)
        column.insertWidget(0, scroller, 1)
        self.setMinimumSize(0, 0)
        self._scrolls = True
        column.activate()
