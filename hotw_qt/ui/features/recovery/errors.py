"""Catches every error that nothing else does: in a slot, a task, a thread or the worker."""

import asyncio
import sys
import threading
import traceback
from contextlib import suppress
from types import TracebackType
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from hotw_qt.core.protocol import requests
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.session_parts import LASTING

_AGAIN = "The same error has happened again. Game > Earlier autosaves may get round it."


class ErrorCatcher(QObject):
    """Until its window closes, an error saves the game, writes a log and shows a report."""

    _caught = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._is_showing = False
        self._reported: set[tuple[object, ...]] = set()
        self._loop = asyncio.get_event_loop()
        self._previous = sys.excepthook, threading.excepthook, self._loop.get_exception_handler()
        # Queued, because the error may come from another thread or from the middle of a repaint.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._from_python
        threading.excepthook = lambda failure: self._catch(failure.exc_value)
        self._loop.set_exception_handler(self._from_asyncio)
        window.closing.connect(self._stand_down)

    def _stand_down(self) -> None:
        sys.excepthook, threading.excepthook, handler = self._previous
        self._loop.set_exception_handler(handler)

    def _from_python(self, _: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        self._catch(error)

    def _from_asyncio(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if "exception" in context:
            self._catch(context["exception"])
        else:
            loop.default_exception_handler(context)

    def _catch(self, error: BaseException | None) -> None:
        if isinstance(error, Exception):
            self._caught.emit(error)

    def _report(self, error: Exception) -> None:
        saved = self._save()
        frames = traceback.extract_tb(error.__traceback__)
        fault = (type(error), *((frame.filename, frame.lineno) for frame in frames))
        if fault in self._reported:  # one in painting would otherwise come back as fast as it was dismissed
            if not self._is_showing and "error" not in self._window.stage.banners:
                self._window.stage.show_banner("error", _AGAIN, "error", closable=True)
            return
        self._reported.add(fault)
        with suppress(Exception):  # an installed program may have nowhere to print
            traceback.print_exception(error)

        from hotw_qt.ui.features.recovery.error_dialog import ErrorDialog
        from hotw_qt.ui.features.recovery.reports import report_of, write_log

        report = report_of(error, self._window.session)
        log = write_log(report)
        if not self._is_showing:
            self._is_showing = True
            dialog = ErrorDialog(self._window, report, saved, log)
            dialog.setProperty(LASTING, True)
            dialog.finished.connect(self._carry_on)
            dialog.open()

    def _save(self) -> bool | None:
        if (session := self._window.session) is None or session.files.autosave is None:
            return None
        try:
            session.send(requests.Autosave())
            return session.files.is_safe
        except Exception:  # the fault may be in saving itself
            return False

    def _carry_on(self) -> None:
        self._is_showing = False
        if (session := self._window.session) is not None:
            session.send(requests.Resume())
