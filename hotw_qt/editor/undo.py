"""The undo history of a variant."""

from collections.abc import Hashable

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from rules_db.rows import RuleSet

_NEVER_MERGES = -1


class UndoHistory(QUndoStack):
    def __init__(self, rule_set: RuleSet, parent: QObject) -> None:
        super().__init__(parent)
        self.rule_set = rule_set
        self.undos = 0

    def record(self, what: str, rule_set: RuleSet, typing_in: Hashable) -> None:
        """Edits in a row with the same `typing_in` are one step, unless a save or an undo came between."""
        self.push(_Edit(self, what, rule_set, typing_in))


class _Edit(QUndoCommand):
    def __init__(self, history: UndoHistory, what: str, after: RuleSet, typing_in: Hashable) -> None:
        super().__init__(what.replace("\n", " "))  # Qt would show only what follows a line break
        self._history, self._typing_in = history, typing_in
        self._before, self._after = history.rule_set, after
        self._id = _NEVER_MERGES if typing_in is None else history.undos

    def id(self) -> int:
        return self._id

    def mergeWith(self, later: QUndoCommand) -> bool:
        if not isinstance(later, _Edit) or later._typing_in != self._typing_in:
            return False
        self._after = later._after
        self.setObsolete(self._after == self._before)
        return True

    def undo(self) -> None:
        self._history.rule_set = self._before
        self._history.undos += 1

    def redo(self) -> None:
        self._history.rule_set = self._after
