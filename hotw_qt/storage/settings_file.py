"""The settings file: versioned JSON that survives damage and a second running copy."""

import json
import logging
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from hotw_qt.storage.damaged_files import set_aside
from hotw_qt.storage.folders import settings_folder
from hotw_qt.storage.locks import locked
from rules_db.atomic import write_atomically

FORMAT = 1
_LARGEST = 1_000_000  # bytes
_LOCK_SECONDS = 0.5


class _Stored(msgspec.Struct):
    format: int
    values: dict[str, object]


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""  # for the player, if the file could not be read or written
        self._format = FORMAT
        self._unwritten: dict[str, object] = {}
        self.values = self._read()

    def put(self, key: str, value: object) -> None:
        """Changes one value on top of what is now on disk. If that fails, it is written with the next."""
        self.values[key] = self._unwritten[key] = value
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self.path, _LOCK_SECONDS):
                merged = self._read() | self._unwritten
                document = {"format": self._format, "values": merged}
                write_atomically(self.path, json.dumps(document, indent=1, sort_keys=True).encode())
            self._unwritten.clear()
        except OSError as error:
            self.problem = f"Your options could not be saved: {error.strerror}."
            logging.getLogger(__name__).warning(self.problem)

    def _read(self) -> dict[str, object]:
        try:
            with self.path.open("rb") as file:
                stored = msgspec.convert(json.loads(file.read(_LARGEST)), _Stored)
        except OSError:
            return {}
        except (ValueError, RecursionError):
            self._set_aside()
            return {}
        self._format = max(stored.format, FORMAT)  # a later version's keys are kept, and so is its number
        return stored.values

    def _set_aside(self) -> None:
        self.problem = "Your options were damaged, so the defaults are in use."
        with suppress(OSError):
            self.problem += f" The old file is {set_aside(self.path)}."


@cache
def _file_for(_home: str | None) -> SettingsFile:
    return SettingsFile(settings_folder() / "settings.json")


def settings_file() -> SettingsFile:
    # Finding the folder is too slow for an option that is read while painting.
    return _file_for(os.environ.get("HOTW_HOME"))
