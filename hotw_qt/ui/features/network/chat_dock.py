"""The Chat dock: what has been said, in public and in private, and a line to write on."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.limits import LONGEST_CHAT_LINE
from hotw_qt.core.remarks import LONGEST_MESSAGE
from hotw_qt.ui.features.network import company
from hotw_qt.ui.features.network.conversation import Conversation
from hotw_qt.ui.features.network.feature import CHAT
from hotw_qt.ui.features.network.transcript import Transcript
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.text import button, label, literal, short_name
from hotw_qt.ui.window.context import GameContext

_KEYS_LET_THROUGH = [QKeySequence(keys) for keys in (CHAT.shortcut, "Ctrl+Shift+M", "Ctrl+Q", "F1", "F11")]
_UNSENT_SHOWN = 3
_COUNT_FROM = 0.8  # of the longest line


class ChatDock(QWidget):
    def __init__(self, game: GameContext) -> None:
        super().__init__()
        self._game, self._session = game, game.session
        self._readers: list[tuple[int, str]] | None = None
        self._conversation, self._unsent = game.part(Conversation), list[str]()
        self.transcript = Transcript(self._conversation)
        self.waiting, self.reply = label(role="muted", wrap=True), button("Reply privately", self._reply)
        self.waiting.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.to, self.entry, self.count = QComboBox(), QLineEdit(), label(role="muted")
        self.to.setAccessibleName("To whom")
        self.to.setMaximumWidth(128)
        self.to.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.to.setPlaceholderText("To whom?")
        self.entry.setAccessibleName("Message")
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for part in (self.to, self.entry, self.count):
            row.addWidget(part, part is self.entry)
        column.setContentsMargins(4, 2, 4, 4)
        column.setSpacing(3)
        column.addWidget(self.transcript, 1)
        column.addWidget(self.waiting)
        column.addWidget(self.reply)
        column.addLayout(row)
        self.setFocusProxy(self.entry)
        for each in (self.transcript, self.reply, self.to, self.entry):
            each.installEventFilter(self)
        self._conversation.added.connect(self._offer_reply)
        theme.watch(self, self._refresh)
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
        self.entry.setEnabled(not (network.is_guest and session.viewer is None))
        self.entry.setPlaceholderText(
            obstacle or ("Private message" if is_private else "Everybody reads this")
        )
        tint = f"QLineEdit {{ background: {theme.colours().selection} }}" if is_private else ""
        if tint != self.entry.styleSheet():
            self.entry.setStyleSheet(tint)
        self.entry.setMaxLength(LONGEST_MESSAGE if self.to.currentIndex() else LONGEST_CHAT_LINE)
        self.entry.setToolTip(f"Up to {self.entry.maxLength():,} characters. Esc goes back to the map.")
        self.transcript.setPlaceholderText(
            "Nothing has been said yet. " + "; ".join(company.in_full(session))
        )
        self._show_count()
        self._offer_reply()
        self._show_unsent()

    def _list_readers(self) -> None:
        setup, viewer = self._session.present.setup, self._session.viewer
        readers = [(each, setup.seats[each].name) for each in setup.people if viewer not in (None, each)]
        if readers == self._readers:
            return
        chosen = self.to.currentData()
        has_gone = chosen is not None and dict(readers).get(chosen) != dict(self._readers or ()).get(chosen)
        is_undecided = has_gone or (self._readers is not None and self.to.currentIndex() < 0)
        self._readers = readers
        self.to.blockSignals(True)
        self.to.clear()
        self.to.addItem("To all")
        for seat, name in readers:
            self.to.addItem(swatch(setup.seats[seat].colour), f"To {short_name(name)}", seat)
        # Words that were meant for one person must not go to all, nor to whoever has the seat now.
        self.to.setCurrentIndex(-1 if is_undecided else max(0, self.to.findData(chosen)))
        self.to.blockSignals(False)
        self.to.setHidden(not readers and not is_undecided)

    def _show_count(self) -> None:
        length, longest = len(self.entry.text()), self.entry.maxLength()
        self.count.setText(f"{length}/{longest}")
        self.count.setVisible(length >= longest * _COUNT_FROM)

    def _send(self) -> None:
        text, reader = self.entry.text().strip(), self.to.currentData()
        if not text or self.entry.isReadOnly():
            return
        if self.to.currentIndex() < 0:
            self.to.showPopup()
            return
        self.entry.clear()
        self._session.send(requests.Say(text) if reader is None else requests.SendMessage((reader,), text))
        if self._session.network.is_cut_off:
            self._unsent.append(text)
            self._show_unsent()

    def _offer_reply(self) -> None:
        """The audience changes only by the player's own hand."""
        seat = self._last_writer()
        is_of_use = seat not in (None, self.to.currentData()) and not self._session.is_over
        self.reply.setVisible(is_of_use)
        if seat is not None:
            caption = f"Reply privately to {short_name(self._session.present.setup.seats[seat].name)}"
            self.reply.setText(literal(caption))
            self.reply.setAccessibleName(caption)

    def _last_writer(self) -> int | None:
        private = (line.seat for line in reversed(self._conversation.lines) if line.is_private)
        seat = next((each for each in private if each != self._session.viewer), None)
        return seat if seat in dict(self._readers or ()) else None

    def _reply(self) -> None:
        self.to.setCurrentIndex(self.to.findData(self._last_writer()))
        self.entry.setFocus()

    def _show_unsent(self) -> None:
        if not self._session.network.is_cut_off:
            self._unsent.clear()
        self.waiting.setText(
            "\n".join(f"Waiting to be sent: {text}" for text in self._unsent[-_UNSENT_SHOWN:])
        )
        self.waiting.setVisible(bool(self._unsent))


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
