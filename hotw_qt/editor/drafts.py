"""Unsaved work, kept on disk so that a crash loses none of it."""

import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from hotw_qt.storage import folders, rule_sets
from rules_db.atomic import write_atomically
from rules_db.reading import SUFFIX
from rules_db.rows import RuleSet, RuleSetError


def drafts_folder() -> Path:
    return folders.data_folder() / "unsaved-variants"


class Draft:
    """A variant's file, a note of where it is to be saved, and a lock that says it is being edited."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or drafts_folder() / f"{uuid.uuid4().hex}{SUFFIX}"
        self._note = self.path.with_suffix(".home")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only when its process has gone

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, rule_set: RuleSet, home: Path | None) -> None:
        try:
            write_atomically(self._note, str(home or "").encode(errors="surrogateescape"))
        except OSError as error:
            raise RuleSetError(f"{self.path.parent} cannot be written: {error.strerror}.") from error
        self.claim()
        rule_sets.save_rules(rule_set, self.path)

    def read(self) -> tuple[RuleSet, Path | None]:
        home = ""
        with suppress(OSError):
            home = self._note.read_bytes().decode(errors="surrogateescape")
        return rule_sets.open_rules(self.path), Path(home) if home else None

    def discard(self) -> None:
        for path in (self.path, self._note):
            with suppress(OSError):
                path.unlink()
        self.release()


def abandoned_drafts() -> list[Draft]:
    """Those that no running editor holds."""
    try:
        paths = sorted(drafts_folder().glob(f"*{SUFFIX}"))
    except OSError:  # a folder that cannot be searched could not have been written to either
        return []
    found = [draft for draft in map(Draft, paths) if draft.claim()]
    for draft in found:
        draft.release()
    return found
