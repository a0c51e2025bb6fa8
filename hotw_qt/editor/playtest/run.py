"""Plays the games of a playtest in other processes, while the window carries on."""

import os
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from hotw_qt.core.processes.child_process import ProcessLostError
from hotw_qt.core.processes.process_pool import ProcessPool
from hotw_qt.editor.playtest.games import Observer, Played, play
from hotw_qt.editor.playtest.trials import Trial

_POLL_MS = 100
_MOST_WORKERS = 8


class Run(QObject):
    progressed = Signal()
    ended = Signal(str)  # what went wrong, if anything

    def __init__(self, trials: list[Trial], games: int, observer: Observer | None, parent: QObject) -> None:
        super().__init__(parent)
        self._observer = observer
        self._waiting = [(trial, n) for n in range(games) for trial in trials if n >= len(trial.games)]
        self._waiting.reverse()
        self._playing: list[tuple[Trial, Future[Played]]] = []
        self.total, self.done = len(self._waiting), 0
        self._workers = max(1, min((os.cpu_count() or 2) - 1, _MOST_WORKERS, self.total))
        self._pool: ProcessPool | None = None
        self._poller = QTimer(self, interval=_POLL_MS)
        self._poller.timeout.connect(self._collect)

    @property
    def is_running(self) -> bool:
        return self._pool is not None

    def start(self) -> None:
        self._pool = ProcessPool(self._workers)
        self._poller.start()
        self._collect()

    def stop(self, problem: str = "") -> None:
        """At once, even in the middle of a game."""
        if self._pool is not None:
            self._poller.stop()
            self._pool.close()
            self._pool = None
            self.ended.emit(problem)

    def _collect(self) -> None:
        before = self.done
        while self._playing and self._playing[0][1].done():
            trial, result = self._playing.pop(0)
            try:
                trial.games.append(result.result())
            except ProcessLostError as error:
                self.stop(f"The playtest could not be finished. {error}")
                return
            except Exception as error:
                self.stop(f"Game {len(trial.games) + 1} could not be finished ({error!r}).")
                return
            self.done += 1
        while self._pool and self._waiting and len(self._playing) < 3 * self._workers:
            trial, number = self._waiting.pop()
            series = replace(trial.series, rule_set=trial.series.rule_set.without_art())
            self._playing.append((trial, self._pool.submit(partial(play, series, number, self._observer))))
        if self.done > before:
            self.progressed.emit()
        if not self._playing:
            self.stop()
