"""A search field for the toolbar that goes to whatever is named."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from rules_db.folding import folded

_NARROWEST, _WIDEST = 90, 180
_FOLDED = Qt.ItemDataRole.UserRole


class _FoldingCompleter(QCompleter):
    def __init__(self, names: Iterable[str], parent: QWidget) -> None:
        super().__init__(parent)
        model = QStandardItemModel(self)
        for name in sorted(names, key=folded):
            item = QStandardItem(name)
            item.setData(folded(name), _FOLDED)
            model.appendRow(item)
        self.setModel(model)
        self.setCompletionRole(_FOLDED)
        self.setFilterMode(Qt.MatchFlag.MatchContains)

    def splitPath(self, path: str) -> list[str]:
        return [folded(path)]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        return str(index.data() or "")


class Finder(QLineEdit):
    def __init__(self, hint: str, findable: Mapping[str, Callable[[], object]], then_focus: QWidget) -> None:
        super().__init__()
        self._findable, self._then_focus = findable, then_focus
        self.setPlaceholderText(hint)
        self.setAccessibleName(hint)
        self.setMinimumWidth(_NARROWEST)
        self.setMaximumWidth(_WIDEST)
        completer = _FoldingCompleter(findable, self)
        self.setCompleter(completer)
        self.returnPressed.connect(self._go_soon)
        completer.activated.connect(self._go_soon)

    def sizeHint(self) -> QSize:
        return QSize(_WIDEST, super().sizeHint().height())

    def _go_soon(self) -> None:
        QTimer.singleShot(0, self, self._go)  # after the completer has put its choice in

    def _go(self) -> None:
        typed = self.text().strip()
        sought = folded(typed)
        if matches := [name for name in self._findable if sought and sought in folded(name)]:
            best = min(
                matches, key=lambda name: (name != typed, not folded(name).startswith(sought), len(name))
            )
            self.clear()
            self._findable[best]()
            self._then_focus.setFocus()
