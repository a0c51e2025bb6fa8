"""How long the replay takes to put any position on screen."""

import random
import statistics
import time
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from hotw_qt.ui.features.replay.opening import replay_of, seek
from hotw_qt.ui.window.context import GameContext


class SeekTimes(NamedTuple):
    median_ms: float
    p95_ms: float


def measure_seeks(game: GameContext, count: int = 60) -> SeekTimes:
    """CPU time from asking for a random position to having repainted the map and every open dock."""
    replay, chance, times = replay_of(game), random.Random(1), []
    seek(game, 0)
    QCoreApplication.processEvents()
    for _ in range(count):
        entry, began = chance.randrange(replay.last), time.thread_time()
        replay.seek(entry)
        QCoreApplication.processEvents()
        times.append(1000 * (time.thread_time() - began))
    replay.seek(replay.last)
    return SeekTimes(statistics.median(times), statistics.quantiles(times, n=20)[-1])
