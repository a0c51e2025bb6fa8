"""Keeps a game's standard rules as a read-only database, built from CSV whenever that changes.

The file's name holds a digest of what it was built from and a digest of itself. So a stale or damaged
one is noticed without loading the schema, and two programs that build at once write the same file.
"""

import hashlib
import stat
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from rules_db.atomic import write_atomically
from rules_db.limits import read_limited
from rules_db.reading import SUFFIX, decoded
from rules_db.rows import RuleSet, RuleSetError

_READ_ONLY = stat.S_IRUSR | stat.S_IRGRP | stat.S_IROTH

_decoded = lru_cache(maxsize=2)(decoded)  # every save that is opened is compared with the standard rules


def standard_rules(game: str, tables: Path, folder: Path, build: Callable[[], bytes]) -> RuleSet:
    """Reads the database in `folder`. If need be, `build` first makes it from the CSV in `tables`."""
    stem = f"{game}-{_sources_digest(tables)}"
    for path in folder.glob(f"{stem}-*{SUFFIX}"):
        with suppress(RuleSetError):
            data = read_limited(path)
            if path.name == _file_name(stem, data):
                return _fresh_copy(data, path.name)
    data = build()
    path = folder / _file_name(stem, data)
    for old in list(folder.glob(f"{game}-*{SUFFIX}")):
        with suppress(OSError):
            old.chmod(_READ_ONLY | stat.S_IWUSR)  # Windows will not remove a read-only file
            old.unlink()
    with suppress(OSError):  # a full or read-only disk costs a rebuild next time, and no more
        write_atomically(path, data)
        path.chmod(_READ_ONLY)
    return _fresh_copy(data, path.name)


def _fresh_copy(data: bytes, name: str) -> RuleSet:
    kept = _decoded(data, name)
    return replace(kept, tables={table: [dict(row) for row in rows] for table, rows in kept.tables.items()})


def _file_name(stem: str, data: bytes) -> str:
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:12]}{SUFFIX}"


def _sources_digest(tables: Path) -> str:
    return hashlib.sha256(_digest_of(tables.glob("*.csv")) + _program_digest()).hexdigest()[:12]


@cache
def _program_digest() -> bytes:
    digest = _digest_of(Path(__file__).parent.rglob("*.py"))
    if getattr(sys, "frozen", False):  # an installed game has no source files, so its program stands in
        program = Path(sys.executable).stat()
        digest += f"{program.st_size} {program.st_mtime_ns}".encode()
    return digest


def _digest_of(files: Iterable[Path]) -> bytes:
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.name.encode() + b"\0" + path.read_bytes())
    return digest.digest()
