"""The Chat dock: what has been said, in public and in private, and a line to write on."""

from datetime import date, datetime

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QKeySequence, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.limits import LONGEST_CHAT_LINE
from hotw_qt.core.remarks import LONGEST_MESSAGE
from hotw_qt.ui.features.network import company
from hotw_qt.ui.features.network.conversation import Conversation, Line
from hotw_qt.ui.features.network.feature import CHAT
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.text import label, short_name
from hotw_qt.ui.window.context import GameContext

_KEYS_LET_THROUGH = [QKeySequence(keys) for keys in (CHAT.shortcut, "Ctrl+Shift+M", "Ctrl+Q", "F1", "F11")]
_LINES_SHOWN = 1000
_COUNT_FROM = 0.8  # of the longest line


class ChatDock(QWidget):
    def __init__(self, game: GameContext) -> None:
        super().__init__()
        self._game, self._session = game, game.session
        self._readers: list[tuple[int, str]] | None = None
        self.transcript = QPlainTextEdit(readOnly=True, maximumBlockCount=_LINES_SHOWN, tabChangesFocus=True)
        self.transcript.setAccessibleName("What has been said")
        self.transcript.setMinimumHeight(40)
        self.to, self.entry, self.count = QComboBox(), QLineEdit(), label(role="muted")
        self.to.setAccessibleName("To whom")
        self.to.setMaximumWidth(116)
        self.entry.setAccessibleName("Message")
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for part in (self.to, self.entry, self.count):
            row.addWidget(part, part is self.entry)
        column.setContentsMargins(4, 2, 4, 4)
        column.setSpacing(3)
        column.addWidget(self.transcript, 1)
        column.addLayout(row)
        self.setFocusProxy(self.entry)
        for each in (self.transcript, self.to, self.entry):
            each.installEventFilter(self)
        conversation = game.part(Conversation)
        for line in conversation.lines:
            self._write(line)
        conversation.added.connect(self._write)
        self.entry.returnPressed.connect(self._send)
        self.entry.textChanged.connect(self._show_count)
        self.to.currentIndexChanged.connect(self._refresh)
        self.to.activated.connect(lambda: self.entry.setFocus())
        game.session.status_changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A key that is typed here must never make a move."""
        if not isinstance(event, QKeyEvent) or QKeySequence(event.keyCombination()) in _KEYS_LET_THROUGH:
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        if event.key() == Qt.Key.Key_Escape and (board := self._game.stage.content):
            board.setFocus()
            return True
        return False

    def _refresh(self) -> None:
        session, network = self._session, self._session.network
        self._list_readers()
        is_private, obstacle = self.to.currentData() is not None, ""
        if not network.is_online:
            obstacle = "Chat is for games over a network"
        elif network.is_guest and session.viewer is None:
            obstacle = "Onlookers can read, but not write"
        elif is_private and session.is_over:
            obstacle = "Not after the game"
        self.entry.setReadOnly(bool(obstacle))
        hint = (
            "Sent on rejoining" if network.is_cut_off else "Private message" if is_private else "Enter sends"
        )
        self.entry.setPlaceholderText(obstacle or hint)
        self.entry.setMaxLength(LONGEST_MESSAGE if is_private else LONGEST_CHAT_LINE)
        self.entry.setToolTip(f"Up to {self.entry.maxLength():,} characters. Esc goes back to the map.")
        self.transcript.setPlaceholderText(
            "Nothing has been said yet. " + "; ".join(company.in_full(session))
        )
        self._show_count()

    def _list_readers(self) -> None:
        setup, viewer = self._session.present.setup, self._session.viewer
        readers = [(each, setup.seats[each].name) for each in setup.people if viewer not in (None, each)]
        if readers == self._readers:
            return
        self._readers, chosen = readers, self.to.currentData()
        self.to.blockSignals(True)
        self.to.clear()
        self.to.addItem("To all")
        for seat, name in readers:
            self.to.addItem(swatch(setup.seats[seat].colour), short_name(name), seat)
        self.to.setCurrentIndex(max(0, self.to.findData(chosen)))
        self.to.blockSignals(False)
        self.to.setHidden(not readers)
        if self.to.currentData() != chosen:
            self.entry.clear()  # or words that were meant for one would go to all

    def _show_count(self) -> None:
        length, longest = len(self.entry.text()), self.entry.maxLength()
        self.count.setText(f"{length}/{longest}")
        self.count.setVisible(length >= longest * _COUNT_FROM)

    def _send(self) -> None:
        text, reader = self.entry.text().strip(), self.to.currentData()
        if not text or self.entry.isReadOnly():
            return
        self.entry.clear()
        self._session.send(requests.Say(text) if reader is None else requests.SendMessage((reader,), text))
        if self._session.network.is_cut_off:
            self._game.stage.toast("Your message will be sent when the host is back.")

    def _write(self, line: Line) -> None:
        bar = self.transcript.verticalScrollBar()
        was_at_end = bar.value() == bar.maximum()
        when, who, what = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        when.setForeground(QColor(theme.colours().muted))
        who.setFontWeight(QFont.Weight.Bold)
        for style in (who, what):
            style.setFontItalic(line.is_private)
        cursor = QTextCursor(self.transcript.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not cursor.atStart():
            cursor.insertBlock()
        if line.time is not None:
            said = datetime.fromtimestamp(line.time)
            cursor.insertText(f"{said:%H:%M} " if said.date() == date.today() else f"{said:%d %b} ", when)
        cursor.insertText(f"{line.speaker}: ", who)
        cursor.insertText(" ".join(line.text.split()), what)  # a new line could pass for another speaker's
        if was_at_end:
            bar.setValue(bar.maximum())


def open_chat(game: GameContext) -> ChatDock:
    chat = game.docking.show(CHAT.id)
    assert isinstance(chat, ChatDock)
    chat.setFocus()
    return chat


def write_privately(game: GameContext) -> None:
    to = open_chat(game).to
    to.setCurrentIndex(max(1, to.currentIndex()))
    if to.count() > 2:
        to.showPopup()
