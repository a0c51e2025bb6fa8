"""A place in a layout for a widget that is made afresh whenever what it shows changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QVBoxLayout, QWidget

W = TypeVar("W", bound=QWidget)


class Holder(QWidget, Generic[W]):
    def __init__(self) -> None:
        super().__init__()
        self.widget: W | None = None
        self._key: object = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.hide()

    def hold(self, key: object, make: Callable[[], W]) -> bool:
        """Whether it made a new one. A `key` of None empties it."""
        if key == self._key:
            return False
        self.clear()
        if key is not None:
            self._key, self.widget = key, make()
            self._column.addWidget(self.widget)
            self.widget.show()
            self.show()
        return key is not None

    def clear(self) -> None:
        if self.widget is not None:
            self.hide()
            self.widget.hide()
            self.widget.deleteLater()
        self._key = self.widget = None
