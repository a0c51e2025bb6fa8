"""Ctrl+C, a request to terminate and a closed terminal each end a command at once, with no traceback."""

import os
import signal
import sys
from collections.abc import Coroutine
from types import FrameType
from typing import Any

from hotw_qt.cli.status import INTERRUPTED

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")  # Windows lacks the last
_SECONDS_TO_TIDY = 2


def _watched() -> list[int]:
    """One that is ignored, as under nohup, stays ignored."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    return [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]


async def until_interrupted(work: Coroutine[Any, Any, None]) -> None:
    """An interruption cancels the work between two steps, and takes its course once that has tidied up."""
    import asyncio  # slow to import, and most commands never need it

    task, received = asyncio.ensure_future(work), []

    def cancel(number: int, _frame: FrameType | None) -> None:
        received.append(number)
        task.get_loop().call_soon_threadsafe(task.cancel)

    before = {number: signal.signal(number, cancel) for number in _watched()}
    try:
        await task
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


class Interruptions:
    """The first raises KeyboardInterrupt, so that the command tidies up. A second does not wait for that."""

    def __init__(self) -> None:
        self._received: int | None = None
        self._watched = _watched()
        self._report_unraisable = sys.unraisablehook

    def __enter__(self) -> "Interruptions":
        sys.unraisablehook = self._end_if_swallowed
        for number in self._watched:
            signal.signal(number, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        """Any error is dropped, since a library that is interrupted as it loads raises what it likes."""
        self._end_if_received()
        for number in self._watched:
            signal.signal(number, signal.SIG_DFL)

    def leave_to_event_loop(self) -> None:
        """An error raised in one of Qt's callbacks would be reported there, and end nothing."""
        for number in self._watched:
            signal.signal(number, signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL)

    def _interrupt(self, number: int, _frame: FrameType | None) -> None:
        self._end_if_received()
        self._received = number
        if sys.platform != "win32":  # tidying can be held up, as by a pipe that is full
            signal.signal(signal.SIGALRM, self._interrupt)
            signal.alarm(_SECONDS_TO_TIDY)
        raise KeyboardInterrupt

    def _end_if_swallowed(self, unraisable: "sys.UnraisableHookArgs") -> None:
        self._end_if_received()
        self._report_unraisable(unraisable)

    def _end_if_received(self) -> None:
        if self._received is None:
            return
        if self._received != signal.SIGINT:
            signal.signal(self._received, signal.SIG_DFL)
            signal.raise_signal(self._received)  # so that whoever sent it sees that it worked
        os._exit(INTERRUPTED)
