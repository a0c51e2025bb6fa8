"""Turns what can go wrong in any command into one line and an exit status."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from hotw_qt.cli.status import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, UsageError
from hotw_qt.core.bots import BotError
from hotw_qt.core.past import DamagedJournalError
from hotw_qt.core.processes.child_process import ProcessLostError
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.storage.saves.errors import SaveError
from rules_db.rows import RuleSetError


def status_of(command: Callable[[], int]) -> int:
    """An error that is the program's own fault is still raised."""
    try:
        try:
            return command()
        finally:
            _flush(sys.stdout)  # now, while a failure can still be reported
    except KeyboardInterrupt:
        return INTERRUPTED
    except (
        UsageError,
        BotError,
        RuleSetError,
        SaveError,
        NetworkError,
        ProcessLostError,
        DamagedJournalError,
    ) as error:
        return _complain(str(error))
    except UnicodeEncodeError as error:
        return _complain(
            f"{error.object[:200]!a} has a character that cannot be written in {error.encoding}."
        )
    except OSError as error:
        return _report_refusal(error)
    except (RuntimeError, SystemExit) as error:
        # pathlib wraps a loop of links in the first, and rich a closed pipe in the second.
        if isinstance(error.__context__, OSError):
            return _report_refusal(error.__context__)
        raise
    finally:
        with suppress(OSError):
            _flush(sys.stderr)


def _report_refusal(error: OSError) -> int:
    # Windows calls a pipe that nobody reads an invalid argument.
    is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    if isinstance(error, BrokenPipeError) or is_closed_on_windows:
        return CLOSED_PIPE
    what = f"{error.filename} cannot be used" if error.filename else "The command could not be finished"
    return _complain(f"{what}: {error.strerror or error}.")


def _complain(message: str) -> int:
    with suppress(OSError):
        print(f"hotw: {message}", file=sys.stderr)
    return BAD_INPUT


def _flush(stream: TextIO | None) -> None:
    if stream is None:
        return
    try:
        stream.flush()
    except OSError:
        # Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
