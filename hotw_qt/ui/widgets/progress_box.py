"""A dialog that shows long work going on, and lets the player give it up."""

import asyncio
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

T = TypeVar("T")

_BREATH = 0.001  # seconds between steps, in which the window paints and hears Cancel
_PATIENCE = 0.05  # seconds between looks at Cancel, while another process works
_WHOLE = 1000


class _GivenUpError(Exception):
    pass


class ProgressBox(QProgressDialog):
    def show_share(self, share: float) -> None:
        self.setValue(round(_WHOLE * share))

    async def breathe(self) -> None:
        await asyncio.sleep(_BREATH)
        if self.wasCanceled() or not self.isVisible():
            raise _GivenUpError

    async def step_through(self, steps: Iterable[int], count: int) -> None:
        """Each step gives the number that are done."""
        for done in steps:
            self.show_share(done / count)
            await self.breathe()

    async def wait_for(self, work: Awaitable[T]) -> T:
        task = asyncio.ensure_future(work)
        try:
            while not (await asyncio.wait([task], timeout=_PATIENCE))[0]:
                await self.breathe()
            return task.result()
        finally:
            task.cancel()


@contextmanager
def progress_box(parent: QWidget, title: str, text: str) -> Iterator[ProgressBox]:
    """If the player gives up, the rest of the block is skipped."""
    box = ProgressBox(text, "Cancel", 0, _WHOLE, parent, autoReset=False)
    box.setWindowTitle(title)
    box.setWindowModality(Qt.WindowModality.NonModal)  # or setValue would run an event loop of its own
    box.show()
    try:
        with suppress(_GivenUpError):
            yield box
    finally:
        box.hide()
        box.deleteLater()
