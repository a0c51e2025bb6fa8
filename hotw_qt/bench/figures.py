"""What a measurement gives, and how each is run in a process of its own."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import quantiles
from typing import Any, NamedTuple, TypeVar

import psutil

from hotw_qt.core.processes.process_pool import ProcessPool
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.simulation import Series
from hotw_qt.storage import rule_sets

T = TypeVar("T")


class Figure(NamedTuple):
    id: str  # its key in the JSON, ending in its unit
    label: str
    value: float


def in_new_process(function: Callable[..., T], *arguments: Any) -> T:
    """So that no cache is warm, and no memory is left over, from an earlier measurement."""
    with ProcessPool(1) as pool:
        return pool.submit(partial(function, *arguments)).result()


def series_of(*skills: str, game_id: str = GAMES.default) -> Series:
    return Series(GAMES.definition(game_id), rule_sets.standard(game_id), tuple(map(Computer, skills)))


def percentile_95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def resident_megabytes(*pids: int | None) -> float:
    """None is this process."""
    return sum(psutil.Process(pid).memory_info().rss for pid in pids) / 2**20
