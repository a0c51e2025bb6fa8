"""The files that a database tool keeps beside a variant, which hold part of its state.

A write-ahead log has the latest changes. A rollback journal undoes a change that was never finished.
"""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from rules_db import limits
from rules_db.rows import RuleSetError

_LOG, _JOURNAL, _INDEX = "-wal", "-journal", "-shm"
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_ADVICE = "It is open in a database tool. Close it there or, if that tool crashed, open and close it again."


def is_logged(data: bytes) -> bool:
    """Whether a database is marked for write-ahead logging."""
    return data[18:19] == b"\2"


def committed_bytes(path: Path, restrict: Callable[[sqlite3.Connection], None]) -> bytes:
    """The database as SQLite itself would find it. It works on copies, so nothing is locked or changed."""
    before = _stamps(path)
    data = limits.read_limited(path)
    suffix = _LOG if is_logged(data) else _JOURNAL
    if not _is_live(path, suffix):
        return data
    busy = RuleSetError(f"{path.name} has changes in {path.name}{suffix} that cannot be read. {_ADVICE}")
    try:
        journal = limits.read_limited(_beside(path, suffix))
        # Such an ending names another file, which SQLite would then delete.
        if _stamps(path) != before or (suffix == _JOURNAL and journal.endswith(_JOURNAL_MAGIC)):
            raise busy
        return _recovered(data, suffix, journal, restrict)
    except (RuleSetError, OSError, sqlite3.Error, MemoryError) as error:
        raise busy from error


def clear_for_writing(path: Path) -> None:
    """A journal that outlived its database would be played into the new one, and ruin it."""
    if not path.exists():
        for suffix in (_LOG, _JOURNAL, _INDEX):
            with suppress(OSError):
                _beside(path, suffix).unlink()
    elif _is_live(path, _LOG) or _is_live(path, _JOURNAL):
        raise RuleSetError(f"{path.name} was not replaced, as that could lose changes. {_ADVICE}")


def _recovered(
    data: bytes, suffix: str, journal: bytes, restrict: Callable[[sqlite3.Connection], None]
) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.write_bytes(data)
        _beside(copy, suffix).write_bytes(journal)
        with closing(sqlite3.connect(copy)) as connection:
            restrict(connection)
            (pages,), (size,) = (
                connection.execute(f"PRAGMA page_{each}").fetchone() for each in ("count", "size")
            )
            if pages * size > limits.FILE_BYTES:
                raise RuleSetError("It is too large.")
            return connection.serialize()


def _beside(path: Path, suffix: str) -> Path:
    return Path(os.path.realpath(path) + suffix)


def _is_live(path: Path, suffix: str) -> bool:
    """SQLite may leave a spent journal behind, emptied or with its header zeroed."""
    with suppress(OSError):
        if _beside(path, suffix).is_file():
            with _beside(path, suffix).open("rb") as file:
                return any(file.read(len(_JOURNAL_MAGIC)))
    return False


def _stamps(path: Path) -> list[tuple[int, int]]:
    stamps = []
    for suffix in ("", _LOG, _JOURNAL):
        with suppress(OSError):
            status = _beside(path, suffix).stat()
            stamps.append((status.st_size, status.st_mtime_ns))
    return stamps
