"""Measures how quickly a view zooms and pans, for `hotw bench`."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from hotw_qt.ui.map.canvas import AtlasCanvas

_STEPS = 40
_ZOOM_STEP = 1.04
_PAN_STEPS = (QPoint(24, 6), QPoint(-24, 10), QPoint(-24, -12))


@dataclass(frozen=True)
class FrameTimes:
    """Milliseconds of this thread's CPU time, so that a busy machine does not count."""

    frame_95: float  # the 95th percentile of all frames
    zoom_95: float
    pan_95: float
    sharp: float  # the longest from stopping to a sharp view, with the wait to see that a zoom has stopped


def measure_frames(view: AtlasCanvas) -> FrameTimes:
    """Zooms in, pans about and zooms out. `view` must be showing, at the size to be measured."""
    view.fit_world()
    view.sharpen()
    zoom_in = _zoom(view, _ZOOM_STEP)
    waits = [_until_sharp(view) + view.ZOOM_PAUSE_MS]
    pan = [_frame(partial(view.pan_by, step)) for step in _PAN_STEPS for _ in range(_STEPS)]
    waits.append(_until_sharp(view))
    zoom = zoom_in + _zoom(view, 1 / _ZOOM_STEP)
    waits.append(_until_sharp(view) + view.ZOOM_PAUSE_MS)
    return FrameTimes(_percentile(zoom + pan), _percentile(zoom), _percentile(pan), round(max(waits), 1))


def _zoom(view: AtlasCanvas, factor: float) -> list[float]:
    return [_frame(partial(view.set_zoom, view.zoom * factor)) for _ in range(_STEPS)]


def _frame(move: Callable[[], None]) -> float:
    """The move, its repaint, and the tiles that are drawn before the next."""
    began = time.thread_time()
    move()
    QApplication.processEvents()
    return (time.thread_time() - began) * 1000


def _until_sharp(view: AtlasCanvas) -> float:
    began = time.thread_time()
    while not view.is_sharp():
        QApplication.processEvents()
        time.sleep(0.001)  # or waiting would count as work
    QApplication.processEvents()
    return (time.thread_time() - began) * 1000


def _percentile(frames: list[float]) -> float:
    return round(statistics.quantiles(frames, n=20)[-1], 1)
