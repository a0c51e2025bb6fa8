"""A search field for the toolbar that goes to whatever is named."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget


class Finder(QLineEdit):
    def __init__(self, hint: str, findable: Mapping[str, Callable[[], object]], then_focus: QWidget) -> None:
        super().__init__()
        self._findable, self._then_focus = findable, then_focus
        self.setPlaceholderText(hint)
        self.setAccessibleName(hint)
        self.setFixedWidth(180)
        completer = QCompleter(sorted(findable), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCompleter(completer)
        self.returnPressed.connect(self._go_soon)
        completer.activated.connect(self._go_soon)

    def _go_soon(self) -> None:
        QTimer.singleShot(0, self, self._go)  # after the completer has put its choice in

    def _go(self) -> None:
        typed = self.text().strip().casefold()
        matches = [name for name in self._findable if typed and typed in name.casefold()]
        if matches:
            self.clear()
            self._findable[
                min(matches, key=lambda name: (not name.casefold().startswith(typed), len(name)))
            ]()
            self._then_focus.setFocus()
