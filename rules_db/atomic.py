"""Writes that leave either the old file or the new one, never a part of either."""

import errno
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# On Windows, a virus scanner or a backup program holds each new file for a moment.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path to fill, which takes the place of `path` if the block succeeds.

    A symbolic link is followed, and the file keeps its permissions and, where possible, its owner.
    """
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(
            errno.EISDIR if path.is_dir() else errno.EINVAL, "It is not an ordinary file", str(path)
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        scratch.touch(0o600 if path.exists() else 0o666)
        yield scratch
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        _copy_rights(path, scratch)
        rename_patiently(scratch, path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def rename_patiently(source: Path, target: Path) -> Path:
    for pause in _PAUSES:
        try:
            return source.replace(target)
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EPERM, errno.EBUSY):
                raise
        time.sleep(pause)
    return source.replace(target)


def _copy_rights(source: Path, target: Path) -> None:
    """There may be no file to copy from, and many disks keep no rights."""
    with suppress(OSError, AttributeError):  # Windows has no chown
        owner = source.stat()
        os.chown(target, owner.st_uid, owner.st_gid)
    with suppress(OSError):
        shutil.copymode(source, target)
