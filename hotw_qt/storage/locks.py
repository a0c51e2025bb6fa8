"""Locks between running copies of the game. The system lets go of one when its program stops."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock


class BusyError(OSError):
    pass


@contextmanager
def locked(path: Path, seconds: float) -> Iterator[None]:
    """Guards a change to `path`. Raises BusyError. Where no lock can be made, the change itself says why."""
    lock = filelock.FileLock(f"{path}.lock", timeout=seconds)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise BusyError(0, "another copy of the game is using it") from None
    except (OSError, NotImplementedError):
        pass
    try:
        yield
    finally:
        lock.release()


class Claim:
    """Marks a file as in use. A mark that nobody holds is the sign of a crash."""

    def __init__(self, mark: Path) -> None:
        self._mark, self._lock = mark, filelock.FileLock(mark, blocking=False)

    def take(self) -> bool:
        """False only if another holds it."""
        try:
            self._lock.acquire()
        except filelock.Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def release(self) -> None:
        if self._lock.is_locked:
            self._lock.release(force=True)
            with suppress(OSError):
                self._mark.unlink()
