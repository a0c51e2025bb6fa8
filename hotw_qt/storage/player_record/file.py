"""The record's file: versioned JSON that survives damage and a second running copy."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from hotw_qt.storage.damaged_files import set_aside
from hotw_qt.storage.folders import data_folder
from hotw_qt.storage.locks import BusyError, locked
from hotw_qt.storage.player_record.results import Result, has_played
from rules_db.atomic import write_atomically

FORMAT = 2
_LARGEST = 64 * 2**20  # bytes, which is about 90,000 results
_LOCK_SECONDS = 3


class RecordError(Exception):
    """The message is for the player."""


class _Format(msgspec.Struct):
    format: int


class _Stored(_Format):
    scores: list[Result]
    entered: list[str]


@dataclass
class Record:
    results: list[Result] = field(default_factory=list)  # oldest first
    entered: list[str] = field(default_factory=list)  # every match so far, since format 1 dropped low scores
    warning: str = ""


def record_path() -> Path:
    return data_folder() / "high-scores.json"


def read_record() -> Record:
    """If the file cannot be used, the record is empty and its warning says why."""
    try:
        with _locked() as path:
            return _read(path)
    except RecordError as error:
        return Record(warning=str(error))


def enter(results: Sequence[Result]) -> tuple[Record, list[Result]]:
    """Gives the record, and the results that counted: a game does once, and a deal once for each person."""
    with _locked() as path:
        record = _read(path)
        fresh = [
            each
            for each in results
            if each.match not in record.entered and not has_played(record.results, each.name, each.deal)
        ]
        if fresh:
            record.results += fresh
            record.entered.append(fresh[0].match)
            document = msgspec.to_builtins(_Stored(FORMAT, record.results, record.entered))
            write_atomically(path, json.dumps(document).encode())
    return record, fresh


@contextmanager
def _locked() -> Iterator[Path]:
    path = record_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path, _LOCK_SECONDS):
            yield path
    except BusyError:
        raise RecordError("Another copy of the game is using your record.") from None
    except OSError as error:
        raise RecordError(f"Your record in {path} cannot be used: {error.strerror or error}.") from error


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return _parsed(json.loads(file.read(_LARGEST)))
    except FileNotFoundError:
        return Record()
    except (ValueError, RecursionError):
        return Record(warning=f"Your record was damaged. The old file is now {set_aside(path)}.")


def _parsed(document: object) -> Record:
    version = msgspec.convert(document, _Format).format
    if version > FORMAT:
        raise RecordError(
            f"Your record is in format {version}, and this program reads formats up to {FORMAT}. "
            "Install a newer version of the game to use it."
        )
    stored = msgspec.convert(document, _Stored)
    return Record(stored.scores, stored.entered)
