"""One bot in one seat: it is told its share of the game and asked for moves, until it gives a legal one."""

import asyncio
import threading
from concurrent.futures import Future

from msgspec import structs

from hotw_qt.core.bots import BotError, BotProgram
from hotw_qt.core.game import AnyMove, MalformedMoveError
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.protocol import requests, wire
from hotw_qt.core.protocol.messages import Ask, Message, Refused, Welcome
from hotw_qt.core.text import one_line
from hotw_qt.host.bots.process import BotProcess
from hotw_qt.host.share import Share

MOST_REFUSALS = 20  # in a row
_LONGEST_QUOTE = 200


class BotPlayer:
    """Choosing raises BotError, after which the bot is gone."""

    def __init__(self, program: BotProgram) -> None:
        """Raises BotError."""
        self.program, self.process = program, BotProcess(program)
        self._answer: Future[requests.Move] | None = None
        self._refusals = 0

    @property
    def is_thinking(self) -> bool:
        return self._answer is not None and not self._answer.done()

    def sit(self, match: AnyMatch, seat: int) -> None:
        self._match, self._share = match, Share(match, seat)
        self.catch_up()

    def catch_up(self) -> None:
        for message in self._share.news():
            # The deal's id is made from the seed.
            self._send(structs.replace(message, deal="") if isinstance(message, Welcome) else message)

    def choose(self, look: object, moves: object) -> AnyMove:
        """As one of the game's own players is asked, though a bot has its view from its messages."""
        self._open_question()
        while (move := self._judged(self._ask(), self.process.answer())) is None:
            pass
        return move

    async def choose_in_background(self) -> AnyMove:
        """If this is cancelled, as by an undo, the answer is awaited and dropped before the next question.

        The step could not tell the two answers apart, since another move makes the journal as long again.
        """
        await self._answered()
        self._open_question()
        while True:
            step, self._answer = self._ask(), self._next_answer()
            answer = await self._answered()
            assert answer is not None
            if (move := self._judged(step, answer)) is not None:
                return move

    def _next_answer(self) -> Future[requests.Move]:
        answer: Future[requests.Move] = Future()
        answer.set_running_or_notify_cancel()  # so that it outlasts a task that is cancelled

        def wait() -> None:
            try:
                answer.set_result(self.process.answer())
            except BotError as error:
                answer.set_exception(error)

        threading.Thread(target=wait, name="bot-answer", daemon=True).start()
        return answer

    async def _answered(self) -> requests.Move | None:
        if self._answer is None:
            return None
        answer = await asyncio.wrap_future(self._answer)
        self._answer = None
        return answer

    def _open_question(self) -> None:
        self._refusals = 0
        for unasked in self.process.unasked_moves():
            self._send(Refused(unasked.step, "It was not your move."))

    def _ask(self) -> int:
        match, step = self._match, len(self._match.journal)
        self.catch_up()
        self._send(Ask(step, tuple(map(str, match.game.candidates(match.state)))))
        return step

    def _judged(self, step: int, answer: requests.Move) -> AnyMove | None:
        """None if it is refused."""
        match = self._match
        try:
            move: AnyMove = match.game.parse(answer.move)
            reason = match.game.check(match.state, move)
        except MalformedMoveError as error:
            reason = str(error)
        if answer.step != step:
            reason = f"The question is step {step}, not {answer.step}."
        if not reason:
            return move
        reason, self._refusals = one_line(reason, _LONGEST_QUOTE), self._refusals + 1
        if self._refusals >= MOST_REFUSALS:
            last = one_line(answer.move, _LONGEST_QUOTE)
            raise self.process.failure(
                f"made {MOST_REFUSALS} illegal moves in a row. The last was “{last}”: {reason.rstrip('.')}"
            )
        self._send(Refused(answer.step, reason))
        return None

    def _send(self, message: Message) -> None:
        self.process.send(wire.encoded(message))
