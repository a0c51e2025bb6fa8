"""One person's line to a host: they are told what is new, and their requests are carried out."""

from hotw_qt.core.game import IllegalMoveError, MalformedMoveError
from hotw_qt.core.journal import Chooser, moves_in
from hotw_qt.core.protocol import limits, requests
from hotw_qt.core.protocol.messages import Ask, Message, Refused, Undoable, Update
from hotw_qt.core.remarks import private_message
from hotw_qt.host.host import Host
from hotw_qt.host.share import Share


class Feed:
    def __init__(self, host: Host, seat: int | None, held: int = 0) -> None:
        self.seat = seat
        self._host, self._match, self._share = host, host.match, Share(host.match, seat, held)
        self._refusals: list[Message] = []
        self._undoable = Undoable(False, False)
        self._is_asked = False
        self._first_asked: int | None = None

    def news(self) -> list[Message]:
        match, host = self._match, self._host
        news, self._refusals = [*self._share.news(), *self._refusals], []
        if any(isinstance(message, Update | Refused) for message in news):
            self._is_asked = False
        if self.seat is not None and host.awaited == self.seat and not self._is_asked:
            step, self._is_asked = len(match.journal), True
            self._first_asked = min(step, self._first_asked or step)
            news.append(Ask(step, tuple(map(str, match.game.candidates(match.state)))))
        if (undoable := Undoable(host.can_undo(self.seat), match.can_redo(self.seat))) != self._undoable:
            self._undoable = undoable
            news.append(undoable)
        return news

    def obey(self, request: requests.Request) -> None:
        """Ignores any that is not a seat's own to make."""
        host, seat = self._host, self.seat
        if isinstance(request, requests.Move):
            self._move(request)
        if seat is None:
            return
        match request:
            case requests.Undo():
                host.undo(seat)
            case requests.Redo():
                host.redo(seat)
            case requests.SendMessage(to, text):
                readers = [reader for reader in host.match.setup.people if reader in to and reader != seat]
                host.remark(seat, *private_message(seat, readers, text))
            case requests.Jot(notes) if all(note.is_own_to_write(seat) for note in notes):
                host.remark(seat, *notes)

    def refuse(self, step: int, reason: str) -> None:
        self._refusals.append(Refused(step, reason[: limits.LONGEST_REASON]))

    def _move(self, request: requests.Move) -> None:
        match = self._match
        try:
            if self.seat is None or self._host.awaited != self.seat:
                raise IllegalMoveError("The game is over." if match.is_over else "It is not your move.")
            if not self._is_current(request.step):
                raise IllegalMoveError("The game has moved on since then.")
            move, *then = map(match.game.parse, (request.move, *request.then))
            chosen_by: Chooser = "advisor" if request.is_advised else "player"
            self._host.play(self.seat, move, then, request.is_standing, chosen_by)
        except (IllegalMoveError, MalformedMoveError) as error:
            self.refuse(request.step, str(error))

    def _is_current(self, step: int) -> bool:
        """A message that crosses a move lengthens the journal, but leaves the question as it was."""
        journal = self._match.journal
        earliest = min(self._first_asked or len(journal), len(journal))
        return earliest <= step <= len(journal) and not moves_in(journal[step:])
