"""Runs one match: it decides who moves next, and has the computer players think."""

import asyncio
import sys
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import ALWAYS, AnyMove, IllegalMoveError
from hotw_qt.core.journal import Chooser, Note
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.processes.worker import Thinker, Worker, WorkerError
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.seats import Account, Computer, Seat
from hotw_qt.core.tasks import spawn
from hotw_qt.host.bots.bot_seats import BotSeats, Programs


class Host:
    def __init__(
        self,
        match: AnyMatch,
        worker: Worker,
        keep: Callable[[], None],
        publish: Callable[[], None],
        report_failure: Callable[[int], None],
        programs: Programs = dict,
    ) -> None:
        """`keep` is called after each change, before anybody hears of it through `publish`."""
        self.match = match
        self.awaited: int | None = None  # the person whose move is wanted
        self.habits: frozenset[str] = frozenset()  # of the people at this computer
        self.remote_habits: dict[int, frozenset[str]] = {}
        self.bots = BotSeats(match, programs)
        self._thinker = Thinker(worker, match.definition, match.origin.rule_set)
        self._keep, self._publish, self._report_failure = keep, publish, report_failure
        self._thinking: asyncio.Future[None] | None = None
        self._pace: float | None = None
        self._pace_changed = asyncio.Event()
        self._moved_at: float | None = None
        self._sequels: set[int] = set()  # entries that are undone with the one before
        self._standing: dict[
            Hashable, tuple[int, AnyMove]
        ] = {}  # by question: the entry that gave the answer
        self.is_stopped = False

    def set_pace(self, seconds: float | None) -> None:
        """How long each computer player's move stays in view. None holds them."""
        self._pace = seconds
        self._pace_changed.set()

    def advance(self, automatically: bool = True) -> None:
        """Decides afresh who moves next."""
        self._stop_thinking()
        match = self.match
        while (seat := match.to_act) is not None and not self.is_stopped:
            if computer := match.setup.seats[seat].computer:
                self._thinking = spawn(self._ask_bot(seat) if computer.bot else self._think(seat, computer))
                break
            if not automatically or (move := self._automatic_move(seat)) is None:
                self.awaited = seat
                break
            self._publish()
            self._play(seat, move, "habit", is_sequel=True)
        self._settle_bots()
        self._publish()

    def resume(self) -> None:
        """Carries on if an error has left nobody to make the next move."""
        self._settle_bots()
        if self.awaited is None and (self._thinking is None or self._thinking.done()):
            self.advance()

    def play(
        self,
        seat: int,
        move: AnyMove,
        then: Sequence[AnyMove] = (),
        is_standing: bool = False,
        chosen_by: Chooser = "player",
    ) -> None:
        """A person's move, and any that follow from it. Raises IllegalMoveError."""
        match, step = self.match, len(self.match.journal)
        question = (
            match.definition.question(match.view(seat)) if is_standing and seat == match.to_act else None
        )
        try:
            self._play(seat, move, chosen_by)
            if question is not None:
                self._standing[question] = step, move
            for sequel in then:
                if match.to_act == seat:
                    self._play(seat, sequel, chosen_by, is_sequel=True)
        finally:
            if len(match.journal) > step:
                self.advance()

    def can_undo(self, seat: int | None) -> bool:
        """Not once another person has been asked to move, who may have been shown something."""
        return self.match.can_undo(seat) and self.awaited in (None, seat)

    def undo(self, seat: int) -> None:
        """Takes back the seat's last move, and any that were made for it since."""
        if not self.can_undo(seat):
            return
        step = self.match.undo()
        while step in self._sequels and self.match.can_undo(seat):
            step = self.match.undo()
        self._sequels = {entry for entry in self._sequels if entry < step}
        self._standing = {question: given for question, given in self._standing.items() if given[0] < step}
        self._keep()
        self.advance(automatically=False)

    def redo(self, seat: int) -> None:
        if self.match.can_redo(seat):
            self.match.redo()
            self._keep()
            self.advance(automatically=not self.match.can_redo(seat))

    def remark(self, seat: int | None, *notes: Note) -> None:
        self.match.remark(seat, *notes)
        self._keep()
        self._publish()

    def replace(self, index: int, successor: Seat, email: str) -> None:
        """Gives a seat to somebody else, without its password, and tells everybody."""
        match, was = self.match, self.match.setup.seats[index]
        match.remark(None, Replaced(index, was.name, successor.name, _kind(successor), email, _kind(was)))
        self.bots.dismiss(index)
        match.reseat(index, successor)
        match.accounts[index] = Account(email)
        self._standing.clear()
        self._keep()
        self.advance()

    def stop(self) -> None:
        self.is_stopped = True
        self._stop_thinking()
        self.bots.close()

    def _settle_bots(self) -> None:
        if not self.is_stopped:
            self.bots.settle()

    def _stop_thinking(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._thinking = self.awaited = None

    def _play(self, seat: int, move: AnyMove, chosen_by: Chooser = "player", is_sequel: bool = False) -> None:
        if self.is_stopped:
            raise IllegalMoveError("This game has been stopped.")
        self.match.play(seat, move, chosen_by)
        if is_sequel:
            self._sequels.add(len(self.match.journal) - 1)
        self._moved_at = time.monotonic()
        self._keep()

    def _automatic_move(self, seat: int) -> AnyMove | None:
        definition = self.match.definition
        wanted = self.remote_habits.get(seat, self.habits) | {ALWAYS}
        habits = [habit for name, habit in definition.habits.items() if name in wanted]
        if not (habits or self._standing):
            return None
        view = self.match.view(seat)
        _, standing = self._standing.get(definition.question(view), (0, None))
        moves = (standing, *(habit(view) for habit in habits))
        return next((move for move in moves if move is not None and not view.refusal(move)), None)

    async def _think(self, seat: int, computer: Computer) -> None:
        view, seed = self.match.view(seat), self.match.thinking_seed()
        try:
            move = await self._thinker.choose(view, computer, seed)
            if reason := view.refusal(move):
                raise WorkerError(f"The {computer} player chose {move}, which was refused: {reason}")
        except WorkerError as error:
            # The same seed would fail again after every reload, and the game could never be finished.
            move = SeededChance(seed).draw(view.moves())
            self._report_failure(seat)
            sys.excepthook(type(error), error, error.__traceback__)
        await self._play_in_time(seat, move)

    async def _ask_bot(self, seat: int) -> None:
        if (move := await self.bots.choose(seat)) is not None:
            await self._play_in_time(seat, move)
        else:
            self._thinking = None
            self._publish()

    async def _play_in_time(self, seat: int, move: AnyMove) -> None:
        await self._wait(None if self.match.definition.is_quiet(move) else self._moved_at)
        self._thinking = None
        self._play(seat, move)
        self.advance()

    async def _wait(self, since: float | None) -> None:
        """Until nothing holds play, and the move made at time `since` has been in view long enough."""
        while True:
            left = (
                None
                if self._pace is None
                else 0.0
                if since is None
                else since + self._pace - time.monotonic()
            )
            if left is not None and left <= 0:
                return
            self._pace_changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._pace_changed.wait()


def _kind(seat: Seat) -> str:
    computer = seat.computer
    return computer.skill if computer and computer.bot else str(computer or "")
