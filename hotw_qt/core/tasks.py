"""Coroutines that run in the background."""

import asyncio
import inspect
import sys
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")

_running: set[object] = set()  # the event loop itself holds tasks only weakly


def spawn(work: Awaitable[T]) -> asyncio.Future[T]:
    """An error in it is reported like any other."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def spawn_if_awaitable(result: object) -> None:
    if inspect.isawaitable(result):
        spawn(result)


def _finished(task: asyncio.Future[T]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        sys.excepthook(type(error), error, error.__traceback__)
