"""Coroutines in the window: awaiting dialogs and signals without exec()."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, SignalInstance
from PySide6.QtWidgets import QApplication, QDialog

T = TypeVar("T")

_threads = ThreadPoolExecutor(
    4
)  # the event loop's own are QThreads, which abort the program if it ends first


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """For work that would hold up the window. It must not touch a widget."""
    return asyncio.get_event_loop().run_in_executor(_threads, work)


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
