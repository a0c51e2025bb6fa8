"""The log's lines, as they pass its filter."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry
from hotw_qt.ui.window import remark_words
from hotw_qt.ui.window.game_screen import GameScreen, Message
from rules_db.folding import folded

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class LogModel(QAbstractListModel):
    def __init__(self, screen: GameScreen, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._screen = screen
        self._view: AnyView | None = None
        self._worded: list[tuple[Entry, Sequence[Message]]] = []
        self._hidden: Sequence[str] = ()
        self._sought = ""
        self.rows: list[Message] = []

    def show_view(self, view: AnyView) -> None:
        """Words only the entries that are new, so that a long game costs no more than a short one."""
        same_names = self._view is not None and self._view.setup == view.setup
        self._view = view
        kept = self._shared_length(view.journal) if same_names else 0
        if kept < len(self._worded):
            dropped = sum(len(self._passing(messages)) for _, messages in self._worded[kept:])
            del self._worded[kept:]
            if dropped:
                self.beginRemoveRows(_TOP, len(self.rows) - dropped, len(self.rows) - 1)
                del self.rows[-dropped:]
                self.endRemoveRows()
        fresh = [(entry, self._words(entry, view)) for entry in view.journal[kept:]]
        self._worded += fresh
        if added := [message for _, messages in fresh for message in self._passing(messages)]:
            self.beginInsertRows(_TOP, len(self.rows), len(self.rows) + len(added) - 1)
            self.rows += added
            self.endInsertRows()

    def set_filter(self, hidden: Sequence[str], sought: str) -> None:
        self.beginResetModel()
        self._hidden, self._sought = hidden, folded(sought.strip())
        self.rows = [message for _, messages in self._worded for message in self._passing(messages)]
        self.endResetModel()

    def colour_of(self, message: Message) -> str | None:
        if (
            self._view is None
            or message.seat is None
            or message.seat not in range(len(self._view.setup.seats))
        ):
            return None
        return self._view.setup.seats[message.seat].colour

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.rows[index.row()].text
        return None

    def _words(self, entry: Entry, view: AnyView) -> Sequence[Message]:
        return [*self._screen.messages(entry, view), *remark_words.messages(entry, view)]

    def _shared_length(self, journal: Sequence[Entry]) -> int:
        # The end of a game reveals secrets all through the journal, so its last entry is not enough.
        for index, ((known, _), entry) in enumerate(zip(self._worded, journal, strict=False)):
            if known is not entry and known != entry:
                return index
        return min(len(self._worded), len(journal))

    def _passing(self, messages: Sequence[Message]) -> list[Message]:
        return [m for m in messages if m.kind not in self._hidden and self._sought in folded(m.text)]
