"""Coroutines in the window: starting them, and awaiting dialogs and signals without exec()."""

import asyncio
import inspect
import sys
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, SignalInstance
from PySide6.QtWidgets import QApplication, QDialog

T = TypeVar("T")

_running: set[asyncio.Future[Any]] = set()  # the event loop itself holds tasks only weakly


def spawn(work: Awaitable[T]) -> asyncio.Future[T]:
    """Runs a coroutine in the background. An error in it is reported like one in any slot."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def spawn_if_awaitable(result: object) -> None:
    if inspect.isawaitable(result):
        spawn(result)


def _finished(task: asyncio.Future[Any]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        sys.excepthook(type(error), error, error.__traceback__)


@contextmanager
def busy() -> Iterator[None]:
    """Shows the waiting pointer during work that holds up the window, such as building the first rules."""
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


async def emitted(signal: SignalInstance) -> Any:
    """Waits for the signal, and gives its first argument if it has one."""
    future: asyncio.Future[Any] = asyncio.get_event_loop().create_future()

    def resolve(*arguments: Any) -> None:
        if not future.done():
            future.set_result(arguments[0] if arguments else None)

    connection = signal.connect(resolve)
    try:
        return await future
    finally:
        if connection:
            QObject.disconnect(connection)


async def answer(dialog: QDialog) -> int:
    """Opens the dialog and gives its result. It can be read until the caller next awaits."""
    dialog.open()
    try:
        result: int = await emitted(dialog.finished)
        return result
    finally:
        if shiboken6.isValid(dialog):
            dialog.hide()
            dialog.deleteLater()
