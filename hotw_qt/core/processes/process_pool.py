"""Calls functions in other processes, and can stop them in the middle of a call.

Of the standard pools, one cannot stop a call and the other waits for ever for a worker that was killed.
Both leave their workers running when the parent is killed.
"""

import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from typing import Self, TypeVar

from hotw_qt.core.processes.child_process import Child, ProcessLostError, start_child

T = TypeVar("T")


class ProcessPool:
    """If one process is lost, so are the rest, and every unfinished call raises ProcessLostError."""

    def __init__(self, size: int, prepare: Callable[[], None] | None = None, grace: float = 0) -> None:
        """Each process calls `prepare` before its first call. It has `grace` seconds to act on SIGTERM."""
        self._grace = grace
        self._couriers = ThreadPoolExecutor(size, "pool-courier")
        self._children = [start_child(_serve) for _ in range(size)]
        self._idle: SimpleQueue[tuple[Child, Callable[[], None] | None]] = SimpleQueue()
        for child in self._children:
            self._idle.put((child, prepare))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, call: Callable[[], T]) -> Future[T]:
        """The call, its result and its errors must be picklable."""
        return self._couriers.submit(self._exchange, call)

    def call_in_each(self, call: Callable[[], None]) -> None:
        """Only once every submitted call has been answered."""
        for _ in self._children:
            self._exchange(call)

    def close(self) -> None:
        self._kill()
        self._couriers.shutdown(wait=False, cancel_futures=True)
        for child in self._children:
            child.process.join()

    def _kill(self) -> None:
        if self._grace:
            deadline = time.monotonic() + self._grace
            for child in self._children:
                child.process.terminate()
            for child in self._children:
                wait([child.process.sentinel], max(0, deadline - time.monotonic()))
        for child in self._children:
            child.process.kill()

    def _exchange(self, call: Callable[[], T]) -> T:
        child, prepare = self._idle.get()
        try:
            child.pipe.send((prepare, call))
            answer: T | _Failure = child.pipe.recv()
        except (EOFError, OSError):
            self._kill()
            raise ProcessLostError("One of the processes doing the work was stopped.") from None
        finally:
            self._idle.put((child, None))
        if isinstance(answer, _Failure):
            raise answer.error
        return answer


class _Failure:
    def __init__(self, error: Exception) -> None:
        error.add_note("".join(traceback.format_exception(error)))  # a traceback cannot be pickled
        self.error = error


def _serve(pipe: Connection) -> None:
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            prepare, call = pipe.recv()
            try:
                if prepare:
                    prepare()
                answer = call()
            except Exception as error:
                answer = _Failure(error)
            pipe.send(answer)
