"""A second process that thinks, so that the window never waits. It loads no Qt and no SQL."""

import asyncio
import itertools
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import AnyGame, AnyMove, AnyView, GameDefinition, View
from hotw_qt.core.journal import Entry, Position
from hotw_qt.core.processes import cancellation, progress
from hotw_qt.core.processes.child_process import SPAWN, start_child
from hotw_qt.core.seats import Computer, Setup
from rules_db.rows import RuleSet

T = TypeVar("T")

_FLAGS = 256  # requests take the shared cancellation flags in rotation
_ATTEMPTS = 2
_PROGRESS_SECONDS = 0.1  # between one look at a request's progress and the next


class WorkerError(Exception):
    """The function raised an error in the worker, or the worker died twice running."""


@dataclass(frozen=True)
class _Request:
    flag: int
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    setup: Setup
    seat: int | None
    position: Position
    journal: tuple[Entry, ...]


class Worker:
    """Runs one request at a time, in order. Cancelling the awaiting task stops the search."""

    def __init__(self) -> None:
        self._courier = ThreadPoolExecutor(1, "worker-courier")
        self._tickets = itertools.count()
        self._cancelled = SPAWN.RawArray("b", _FLAGS)
        self._progress = SPAWN.RawArray("d", _FLAGS)
        self._lifecycle = threading.Lock()
        self._process: Any = None
        self._pipe: Any = None
        self._rules_sent: RuleSet | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> None:
        """Starts the process ahead of the first request, without waiting for it."""
        if not self._closed:
            self._courier.submit(self._revive)

    async def run(
        self,
        thinker: "Thinker",
        function: Callable[..., T],
        view: AnyView,
        arguments: tuple[object, ...],
        journal: bool,
        on_progress: progress.Listener | None = None,
    ) -> T:
        flag = next(self._tickets) % _FLAGS
        self._cancelled[flag], self._progress[flag] = False, 0.0
        position = view.game.position(view.state)
        entries = tuple(view.journal) if journal else ()
        request = _Request(flag, function, arguments, view.setup, view.seat, position, entries)
        answer = asyncio.wrap_future(self._courier.submit(self._exchange, thinker, request))
        try:
            while on_progress and not (await asyncio.wait([answer], timeout=_PROGRESS_SECONDS))[0]:
                on_progress(self._progress[flag])
            result: T = await answer
        except asyncio.CancelledError:
            answer.cancel()
            self._cancelled[flag] = True
            raise
        return result

    def close(self) -> None:
        with self._lifecycle:
            self._closed = True
            if self._process is not None:
                self._process.kill()
        self._courier.shutdown(cancel_futures=True)
        self._bury()

    def _revive(self) -> None:
        with self._lifecycle:
            if self._closed:
                raise WorkerError("The worker has been closed.")
            if self._process is not None and self._process.is_alive():
                return
            self._bury()
            self._process, self._pipe = start_child(_serve, self._cancelled, self._progress)

    def _bury(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = self._rules_sent = None

    def _exchange(self, thinker: "Thinker", request: _Request) -> Any:
        rules = thinker.rule_set
        for _ in range(_ATTEMPTS):
            self._revive()
            try:
                self._pipe.send((None if rules is self._rules_sent else thinker.for_the_worker(), request))
                succeeded, answer = self._pipe.recv()
            except (EOFError, OSError):
                with self._lifecycle:
                    self._bury()
                continue
            self._rules_sent = rules if succeeded else None
            if not succeeded:
                raise WorkerError(answer)
            return answer
        raise WorkerError("The process that thinks for the computer players stopped twice running.")


@dataclass(frozen=True)
class Thinker:
    """A worker, for one game's rules."""

    worker: Worker
    definition: GameDefinition
    rule_set: RuleSet

    async def choose(self, view: AnyView, computer: Computer, seed: int) -> AnyMove:
        """The move that a computer player makes in this view."""
        return await self.run(_choose, view, self.definition, computer, seed)

    async def run(
        self,
        function: Callable[..., T],
        view: AnyView,
        *arguments: object,
        journal: bool = False,
        on_progress: progress.Listener | None = None,
    ) -> T:
        """`function(view, *arguments)`, for a module-level function. The journal goes only if asked."""
        return await self.worker.run(self, function, view, arguments, journal, on_progress)

    def for_the_worker(self) -> tuple[GameDefinition, RuleSet]:
        return self.definition, self.rule_set.without_art()


def _choose(view: AnyView, definition: GameDefinition, computer: Computer, seed: int) -> AnyMove:
    return definition.make_player(computer, SeededChance(seed)).choose(lambda: view, view.moves())


@dataclass(frozen=True)
class _SharedFlag:
    flags: Any
    index: int

    def is_set(self) -> bool:
        return bool(self.flags[self.index])


def _serve(pipe: Any, cancelled: Any, shares_done: Any) -> None:
    game: AnyGame | None = None
    while True:
        try:
            rules, request = pipe.recv()
        except (EOFError, OSError):
            return
        try:
            if rules is not None:
                definition, rule_set = rules
                game = definition.load(rule_set)
            assert game is not None
            cancellation.watch(_SharedFlag(cancelled, request.flag))
            progress.listen(partial(shares_done.__setitem__, request.flag))
            state = game.restore(request.position, request.setup)
            view = View(game, request.setup, request.seat, state, request.journal)
            pipe.send((True, request.function(view, *request.arguments)))
        except cancellation.ThinkingCancelledError:
            pipe.send((True, None))  # nobody is waiting for the answer
        except Exception:
            pipe.send((False, traceback.format_exc()))
