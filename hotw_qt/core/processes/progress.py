"""Lets long work in the worker process tell the window how far it has come."""

from collections.abc import Callable

Listener = Callable[[float], None]

_listener: Listener | None = None


def listen(listener: Listener | None) -> None:
    """Called in a worker before each request."""
    global _listener
    _listener = listener


def report_progress(share: float) -> None:
    """From 0 to 1. Outside a worker, nobody hears it."""
    if _listener is not None:
        _listener(share)
