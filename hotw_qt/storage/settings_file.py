"""The settings file: versioned JSON that survives damage and a second running copy."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from hotw_qt.storage.damaged_files import set_aside
from rules_db.atomic import write_atomically

FORMAT = 1
_LARGEST = 1_000_000  # bytes
_LOCK_WAIT = 500  # milliseconds


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""  # for the player, if the file could not be read or written
        self._format = FORMAT
        self._unwritten: dict[str, Any] = {}
        self.values = self._read()

    def put(self, key: str, value: Any) -> None:
        """Changes one value on top of whatever is now on disk, so another copy's changes are kept."""
        self.values[key] = self._unwritten[key] = value
        lock = QLockFile(f"{self.path}.lock")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock.tryLock(_LOCK_WAIT)
            merged = self._read() | self._unwritten
            document = {"format": self._format, "values": merged}
            write_atomically(self.path, json.dumps(document, indent=1, sort_keys=True).encode())
            self._unwritten.clear()
        except OSError as error:
            self.problem = f"Your options could not be saved: {error.strerror}."
            logging.getLogger(__name__).warning(self.problem)
        finally:
            lock.unlock()

    def _read(self) -> dict[str, Any]:
        try:
            with self.path.open("rb") as file:
                document = json.loads(file.read(_LARGEST))
            version, values = document["format"], document["values"]
            if not isinstance(version, int) or not isinstance(values, dict):
                raise TypeError
        except OSError:
            return {}
        except (ValueError, KeyError, TypeError, RecursionError):
            self._set_aside()
            return {}
        self._format = max(version, FORMAT)  # a later version's keys are kept, and so is its number
        return values

    def _set_aside(self) -> None:
        self.problem = "Your options were damaged, so the defaults are in use."
        with suppress(OSError):
            self.problem += f" The old file is {set_aside(self.path)}."
