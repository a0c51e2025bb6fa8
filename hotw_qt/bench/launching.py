"""The wall time from a new process to a usable window. It imports little, since that would count."""

import time
from multiprocessing.connection import Connection
from pathlib import Path

from hotw_qt.core.processes.child_process import ProcessLostError, start_child

_TRIES = 5


def seconds_to_window(save: Path | None) -> float:
    """The best of several, with the title page or with the save's board drawn."""
    timings = []
    for _ in range(_TRIES):
        began = time.perf_counter()
        process, pipe = start_child(_launch, save)
        try:
            pipe.recv()
        except EOFError:
            raise ProcessLostError("The window that was being timed was stopped.") from None
        timings.append(time.perf_counter() - began)
        process.join()
    return min(timings)


def _launch(signal: Connection, save: Path | None) -> None:
    import asyncio

    from hotw_qt import application
    from hotw_qt.ui.display import hush_offscreen
    from hotw_qt.ui.window.main_window import MainWindow

    async def watch() -> None:
        showing = asyncio.ensure_future(application.show_window(save))
        await asyncio.sleep(0)
        widgets = application.create_application().topLevelWidgets()
        window = next(widget for widget in widgets if isinstance(widget, MainWindow))
        while save is not None and window.session is None:
            await asyncio.sleep(0.001)
        window.grab()
        signal.send(True)
        window.close()
        await showing

    hush_offscreen()
    application.run(watch())
