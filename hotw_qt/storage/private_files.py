"""Files that hold a key, which only their owner may read."""

from contextlib import suppress
from pathlib import Path

from rules_db.atomic import replacing


def write_privately(path: Path, data: bytes) -> None:
    """Atomically."""
    with replacing(path) as scratch:
        with suppress(OSError):  # many disks keep no rights
            scratch.chmod(0o600)
        scratch.write_bytes(data)
