"""A row of buttons that drop their words when there is no room for them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from hotw_qt.editor.widgets.layouts import FLUSH, Part, across


class ButtonStrip(QWidget):
    def lay_out(self, *parts: Part, shrinking: Sequence[QToolButton], spacing: int) -> None:
        self._shrinking = shrinking
        self._row = across(*parts, spacing=spacing, margins=FLUSH)
        self.setLayout(self._row)
        self.setMinimumWidth(self._restyle(Qt.ToolButtonStyle.ToolButtonIconOnly))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._restyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon) > self.width():
            self._restyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _restyle(self, style: Qt.ToolButtonStyle) -> int:
        """Gives the width that the row then needs."""
        for button in self._shrinking:
            button.setToolButtonStyle(style)
        return self._row.sizeHint().width()
