"""One seat's line to a host: it is told what it does not yet know, and its own requests are carried out."""

from collections.abc import Sequence

from hotw_qt.core.challenge import deal_id
from hotw_qt.core.game import IllegalMoveError, MalformedMoveError
from hotw_qt.core.journal import Chooser, Entry
from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.messages import Ask, Message, Over, Refused, Reseated, Undoable, Update, Welcome
from hotw_qt.core.remarks import private_message
from hotw_qt.host.host import Host


class Feed:
    def __init__(self, host: Host, seat: int | None) -> None:
        self.seat = seat
        self._host, self._match = host, host.match
        self._setup = self._match.setup
        self._sent: Sequence[Entry] = ()
        self._undoable = Undoable(False, False)
        self._is_asked = self._has_ended = False
        origin = self._match.origin
        self._unsent: list[Message] = [
            Welcome(
                self._match.definition.id,
                seat,
                origin.rule_set,
                self._setup,
                origin.game_id,
                origin.branched,
                deal=deal_id(origin.seed),
                challenge=origin.challenge,
            )
        ]

    def news(self) -> list[Message]:
        match, news, self._unsent = self._match, self._unsent, []
        if match.setup != self._setup:
            self._setup = match.setup
            news.append(Reseated(match.setup))
        if match.is_over and not self._has_ended:
            self._has_ended, first = True, len(self._sent)
            news.append(Update(first, tuple(entry.seen_by(self.seat) for entry in match.journal[first:])))
            news.append(Over(tuple(match.game.scores(match.state)), tuple(match.game.winners(match.state))))
            self._sent = ()
        if update := self._update():
            news.append(update)
            self._is_asked = False
        if self.seat is not None and self._host.awaited == self.seat and not self._is_asked:
            self._is_asked = True
            news.append(Ask(len(match.journal), tuple(map(str, match.game.candidates(match.state)))))
        if (undoable := Undoable(match.can_undo(self.seat), match.can_redo(self.seat))) != self._undoable:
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
            case requests.Jot(notes) if all(note.is_private and note.audience == seat for note in notes):
                host.remark(seat, *notes)

    def _move(self, request: requests.Move) -> None:
        match = self._match
        try:
            if self.seat is None or self._host.awaited != self.seat:
                raise IllegalMoveError("The game is over." if match.is_over else "It is not your move.")
            if request.step != len(match.journal):
                raise IllegalMoveError("The game has moved on since then.")
            move, *then = map(match.game.parse, (request.move, *request.then))
            chosen_by: Chooser = "advisor" if request.is_advised else "player"
            self._host.play(self.seat, move, then, request.is_standing, chosen_by)
        except (IllegalMoveError, MalformedMoveError) as error:
            self._unsent.append(Refused(request.step, str(error)))
            self._is_asked = False

    def _update(self) -> Update | None:
        sent, share = self._sent, self._match.share(self.seat)
        first = min(len(sent), len(share))
        while first and sent[first - 1] is not share[first - 1]:  # a move was undone
            first -= 1
        self._sent = share
        return None if first == len(sent) == len(share) else Update(first, tuple(share[first:]))
