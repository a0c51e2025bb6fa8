"""The window's connection to a game that is hosted elsewhere. A dropped line does not end its session."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from msgspec import structs

from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import entries_alike, moves_in
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.past import DamagedJournalError
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol import messages, requests, wire
from hotw_qt.core.protocol.connection import Receiver
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.core.protocol.messages import Message, Welcome
from hotw_qt.core.tasks import spawn
from hotw_qt.host.branching import branch_at
from hotw_qt.host.challenging import challenge_code
from hotw_qt.host.joining.hearing import Hearing
from hotw_qt.host.joining.keepsake import keepsake
from hotw_qt.host.joining.line import Line
from hotw_qt.host.local_game import LocalGame
from hotw_qt.host.saving import Saving
from hotw_qt.storage import joined_games
from hotw_qt.storage.rule_checking import RuleChecker

_NOTHING_TO_SAVE = "Only the host can save this game, since it has not shown the hands."


class RemoteGame:
    def __init__(
        self, invitation: Invitation, checker: RuleChecker, worker: Worker, line: Line, hearing: Hearing
    ) -> None:
        self._invitation, self._checker, self._worker = invitation, checker, worker
        self._line, self._hearing = line, hearing
        self._opening: list[Message] = []
        self._receiver: Receiver | None = None
        self._running: asyncio.Future[None] | None = None
        self._wishes: dict[type, requests.Request] = {}  # which each new connection is told again
        self._unanswered: requests.Move | None = None
        self._period = ""
        self._last_chat_line = 0
        self._is_forgotten = False
        self._kept: tuple[AnyMatch, Saving] | None = None
        self._notices: list[Message] = []
        self._branch: LocalGame | None = None
        self._welcome: Welcome
        self.view: AnyView

    @classmethod
    async def joined(cls, invitation: Invitation, checker: RuleChecker, worker: Worker) -> Self:
        """Raises NetworkError."""
        hearing = Hearing(checker)
        game = cls(invitation, checker, worker, Line(invitation, hearing), hearing)
        game._opening = await game._line.join()
        return game

    def open(self, receiver: Receiver, preferences: requests.Preferences) -> None:
        opening, self._opening = self._opening, []
        assert isinstance(opening[0], Welcome)
        self._receiver, self._welcome, self._preferences = receiver, opening[0], preferences
        self.send(preferences)
        earlier = joined_games.joined_game(self._invitation)
        self._running = spawn(self._line.run(self._receive, self._report))
        contact = messages.Contact(self._invitation.address, "joined")
        self._pass_on([*opening, contact, *self._catch_up(earlier.seen if earlier else None)])

    def send(self, request: requests.Request) -> None:
        match request:
            case _ if self._branch is not None:
                self._branch.send(request)
            case requests.Rejoin():
                self._line.hurry()
            case requests.Forget():
                self._is_forgotten = True
                joined_games.forget(self._invitation)
            case requests.Pace(None):
                pass
            case requests.Pace() | requests.Preferences():
                if self._wishes.get(type(request)) != request:
                    self._wishes[type(request)] = request
                    self._line.send(request)
            case _ if isinstance(request, wire.FROM_SEAT):
                if isinstance(request, requests.Move):
                    self._unanswered = request
                self._line.send(request)
            case _ if self._kept is not None:
                self._use_keepsake(request, *self._kept)
            case requests.Save():
                self._tell([messages.SaveFailed(_NOTHING_TO_SAVE, is_automatic=False)])

    def close(self) -> None:
        self._leave()
        if self._branch is not None:
            self._branch.close()

    def _leave(self) -> None:
        if self._running is not None:
            self._running.cancel()
        self._line.hang_up()
        if self._kept is not None:
            self._kept[1].close()
        elif self._receiver is not None:
            self._remember()
        self._receiver = self._kept = None

    def _receive(self, batch: list[Message]) -> None:
        if isinstance(batch[0], Welcome):
            batch = self._after_rejoining(batch[0], batch)
        for message in batch:
            is_answer = isinstance(message, messages.Update) and self._changes_moves(message)
            if is_answer or isinstance(message, messages.Refused):
                self._unanswered = None
        if self._unanswered is not None:  # a remark has crossed the move, which still stands
            batch = [message for message in batch if not isinstance(message, messages.Ask)]
        self._pass_on(batch)

    def _changes_moves(self, update: messages.Update) -> bool:
        return bool(moves_in(update.entries) or moves_in(self.view.journal[update.first :]))

    def _after_rejoining(self, welcome: Welcome, opening: list[Message]) -> list[Message]:
        """Only what differs from the game on screen. A move that the host never got is sent again."""
        was, state = self._welcome, self._hearing.state
        assert state is not None
        if _table(welcome) != _table(was):
            raise NetworkError("The host now has another game than the one on screen.")
        first = entries_alike(self.view.journal, state.journal)
        update = messages.Update(first, tuple(state.journal[first:]))
        self._line.withdraw(requests.Move, requests.Undo, requests.Redo)
        for wish in self._wishes.values():
            self._line.send(wish)
        if self._unanswered and state.asked and not self._changes_moves(update):
            self._line.send(structs.replace(self._unanswered, step=state.asked.step))
        else:
            self._unanswered = None
        reseated = [messages.Reseated(state.setup)] * (state.setup != self.view.setup)
        told_already = (Welcome, messages.Update, messages.Undoable, messages.Reseated)
        rest = [message for message in opening if not isinstance(message, told_already)]
        return [*reseated, update, state.undoable, *rest, *self._catch_up(len(self.view.journal))]

    def _catch_up(self, seen: int | None) -> list[Message]:
        state = self._hearing.state
        assert state is not None
        missed = state.journal[seen:] if seen else []
        has_missed = any(entry.move is not None and entry.seat != state.seat for entry in missed)
        return [messages.CatchUp(seen - 1)] if seen and has_missed else []

    def _pass_on(self, batch: Sequence[Message]) -> None:
        assert self._hearing.state is not None
        view = self.view = self._hearing.state.view
        definition = self._checker.find_game(self._welcome.game)
        if view.to_act is not None:
            if self._period != (period := definition.period_of(view.state)):
                self._period = period
                self._remember()
        elif self._kept is None and (match := keepsake(definition, self._welcome, view)):
            self._keep(match)
        self._tell([news for message in batch if (news := self._without_old_chat(message))])

    def _without_old_chat(self, message: Message) -> Message | None:
        if not isinstance(message, messages.Chat):
            return message
        lines = tuple(line for line in message.lines if line.number > self._last_chat_line)
        self._last_chat_line = max((line.number for line in lines), default=self._last_chat_line)
        return messages.Chat(lines) if lines else None

    def _report(self, contact: messages.Contact) -> None:
        self._tell([contact])

    def _tell(self, batch: Sequence[Message]) -> None:
        news, self._notices[:] = [*batch, *self._notices], []
        if news and self._receiver is not None:
            self._receiver(news)

    def _remember(self) -> None:
        if self._is_forgotten:
            return
        view, title = self.view, self._checker.find_game(self._welcome.game).title
        player = "" if view.seat is None else view.setup.seats[view.seat].name
        others = tuple(view.setup.seats[each].name for each in view.setup.people if each != view.seat)
        joined_games.remember(
            joined_games.JoinedGame(
                1, self._invitation.link, title, player, self._period, len(view.journal), others
            )
        )

    def _keep(self, match: AnyMatch) -> None:
        saving = Saving(match, None, self._notices.append)
        self._kept = match, saving
        saving.begin_autosaves()
        saving.catch_up()
        self._notices.append(saving.files)
        if saving.files.is_safe:
            joined_games.forget(self._invitation)

    def _use_keepsake(self, request: requests.Request, match: AnyMatch, saving: Saving) -> None:
        match request:
            case requests.Save(path):
                saving.save(Path(path) if path else None)
                self._notices.append(saving.files)
            case requests.MakeChallenge():
                self._notices.append(challenge_code(match, request))
            case requests.Branch(entry, alone_as):
                try:
                    asyncio.get_running_loop().call_soon(self._play_on, branch_at(match, entry, alone_as))
                except DamagedJournalError as error:
                    self._notices.append(messages.Refused(len(match.journal), str(error)))
        self._tell([])

    def _play_on(self, branch: AnyMatch) -> None:
        """From here on it is a game at this computer."""
        if (receiver := self._receiver) is not None:
            self._leave()
            self._branch = LocalGame(branch, self._worker)
            self._branch.open(receiver, self._preferences)


def _table(welcome: Welcome) -> object:
    return welcome.game_id, welcome.seat, welcome.rules, [seat.id for seat in welcome.setup.seats]
