"""Starts processes that leave Ctrl+C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from hotw_qt.core.processes.garbage import collect_garbage_seldom

SPAWN = multiprocessing.get_context("spawn")  # a fork would copy Qt


class ProcessLostError(Exception):
    """A child ended before it had answered."""


class Child(NamedTuple):
    process: BaseProcess
    pipe: Connection


def start_child(serve: Callable[..., None], *arguments: object) -> Child:
    """Runs `serve(pipe, *arguments)`. Anything large should go by the pipe, or this waits for the child."""
    ours, theirs = SPAWN.Pipe()
    process = SPAWN.Process(target=_run, args=(serve, theirs, *arguments), daemon=True)
    with theirs, _signals_held():
        process.start()
    return Child(process, ours)


@contextmanager
def _signals_held() -> Iterator[None]:
    """A child inherits this, so Ctrl+C cannot reach it while its Python is still starting."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would let the signals through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(serve: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    multiprocessing.current_process().daemon = False  # it may have children, since they end with it
    collect_garbage_seldom()
    serve(*arguments)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
