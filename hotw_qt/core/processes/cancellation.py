"""Lets the window stop a search that is running in the worker process."""

from typing import Protocol


class ThinkingCancelledError(Exception):
    pass


class Flag(Protocol):
    def is_set(self) -> bool: ...


_flag: Flag | None = None


def watch(flag: Flag) -> None:
    """Called once in a worker, with the flag that it shares with the window."""
    global _flag
    _flag = flag


def stop_if_cancelled() -> None:
    """Searches call this every few milliseconds."""
    if _flag is not None and _flag.is_set():
        raise ThinkingCancelledError
