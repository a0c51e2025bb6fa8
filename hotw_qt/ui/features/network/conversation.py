"""The chat and the viewer's private messages as one list, and how much of it is unread."""

from bisect import insort
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hotw_qt.core import remarks
from hotw_qt.core.journal import notes_in
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.text import isolated
from hotw_qt.ui.window import remark_words
from hotw_qt.ui.window.context import AppContext, GameContext


class Line(NamedTuple):
    seat: int | None
    speaker: str
    text: str
    is_private: bool
    time: int | None = None  # the journal, which holds the private ones, keeps none
    remarks: int = 0  # how many the journal held before it, which puts the two kinds in order


def _last_read(_app: AppContext) -> dict[str, int]:
    """The number of a line of chat for each game. It outlasts a hand-over."""
    return {}


class Conversation(QObject):
    added = Signal(object)  # a Line
    arrived = Signal(object)  # likewise, if it is somebody else's
    unread_changed = Signal()

    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        session = self._session = game.session
        self._last_read = game.app.part(_last_read)
        chat, private = session.network.chat, self._private()
        self.lines = sorted([*map(_public_line, chat), *private], key=_order)
        self._last_number, self._private_count = chat[-1].number if chat else 0, len(private)
        unread = remark_words.unread(session.present)
        self._unread_private = sum(line.kind == remarks.PrivateMessage.kind for line in unread)
        session.heard.connect(self._hear)

    @property
    def unread(self) -> int:
        session = self._session
        read = self._last_read.get(session.game_id, 0)
        # The session may hold lines that have not been heard here yet, and so cannot be marked as read.
        new = (line for line in session.network.chat if read < line.number <= self._last_number)
        public = sum(not self._is_own(line.seat) for line in new)
        return public + self._unread_private

    def mark_read(self) -> None:
        session, was_private = self._session, self._unread_private
        self._last_read[session.game_id], self._unread_private = self._last_number, 0
        if was_private and session.viewer is not None and not session.is_over:
            session.send(requests.Jot((remarks.MessagesRead(session.viewer, audience=session.viewer),)))
        self.unread_changed.emit()

    def _hear(self, message: messages.Message) -> None:
        match message:
            case messages.Chat(lines):
                for line in lines:
                    if line.number > self._last_number:
                        self._last_number = line.number
                        self._add(_public_line(line))
            case messages.Update(_, entries) if notes_in(entries, remarks.PrivateMessage):
                for private in self._private()[self._private_count :]:
                    self._private_count += 1
                    self._unread_private += not self._is_own(private.seat)
                    self._add(private)
            case messages.Offline():
                self._last_number = 0
                self._last_read.pop(self._session.game_id, None)

    def _add(self, line: Line) -> None:
        insort(self.lines, line, key=_order)
        self.added.emit(line)
        if not self._is_own(line.seat):
            self.arrived.emit(line)
        self.unread_changed.emit()

    def _is_own(self, seat: int | None) -> bool:
        return not self._session.network.is_guest if seat is None else seat == self._session.viewer

    def _private(self) -> list[Line]:
        view = self._session.present
        return [
            Line(note.player, remark_words.parties(note, entry, view), isolated(note.text), True, None, count)
            for count, entry in enumerate(each for each in view.journal if each.move is None)
            for note in notes_in([entry], remarks.PrivateMessage)
            if note.audience == view.seat
        ]


def _order(line: Line) -> tuple[int, bool]:
    return line.remarks, line.is_private


def _public_line(line: messages.ChatLine) -> Line:
    speaker = "The host" if line.seat is None else isolated(line.name)
    return Line(
        line.seat, speaker, isolated(line.text), is_private=False, time=line.time, remarks=line.remarks
    )
