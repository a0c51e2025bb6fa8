"""The report of an unexpected error, and the log files that keep it."""

import os
import platform
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from PySide6.QtCore import qVersion

from hotw_qt.storage.folders import data_folder
from hotw_qt.ui.window.session import Session
from rules_db.atomic import write_atomically

LOGS_KEPT = 20


def logs_folder() -> Path:
    return data_folder() / "logs"


def report_of(error: BaseException, session: Session | None) -> str:
    """It names no player, and holds no hand, seed or home folder."""
    try:
        release = version("hotw-qt")
    except PackageNotFoundError:
        release = "of unknown version"
    lines = [f"hotw {release}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"]
    if session is not None:
        setup, journal, definition = session.present.setup, session.present.journal, session.definition
        players = ", ".join(str(seat.computer or "person") for seat in setup.seats)
        lines += [
            f"Game: {definition.id}, revision {definition.revision}, {session.rule_set.name}",
            f"Players: {players}; options: {', '.join(sorted(setup.options)) or 'none'}",
            f"Journal: {len(journal)} entries, the last being {journal[-1].move}",
        ]
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    home = os.path.expanduser("~")  # noqa: PTH111 - Path.home() raises where there is none
    return text.replace(home + os.sep, "~" + os.sep) if len(home) > 1 else text


def write_log(report: str) -> Path | None:
    """A file for each error, so that two running copies never share one. None if it cannot be written."""
    path = logs_folder() / f"error-{datetime.now():%Y%m%d-%H%M%S-%f}.txt"
    try:
        write_atomically(path, report.encode(errors="replace"))
    except OSError:
        return None
    for old in sorted(logs_folder().glob("error-*.txt"))[:-LOGS_KEPT]:
        with suppress(OSError):
            old.unlink()
    return path
