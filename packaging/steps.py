"""How the scripts in this folder run other programs and report failure."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "packaging"
GENERATORS = ROOT / "resources" / "generators"  # not shipped
INTERRUPTED = 130


class StepError(Exception):
    """A step could not be done. The message is printed, with no traceback."""


def announce(step: str) -> None:
    print(f"==> {step}", file=sys.stderr, flush=True)


def run(
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    capture: bool = False,
    shown_as: Sequence[str] = (),
) -> str:
    """Runs a program with `env` added to ours, and returns its output if that is captured.

    Output that is not captured goes to standard error, leaving standard output to the game.
    """
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdout=subprocess.PIPE if capture else sys.__stderr__,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise StepError(f"Could not start {words[0]}: {error.strerror}.") from error
    output = done.stdout or ""
    if done.returncode:
        raise StepError(f"{output}This failed with status {done.returncode}: {shlex.join(shown_as or words)}")
    return output


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise StepError(complaint)


def run_script(main: Callable[[], int | None]) -> NoReturn:
    try:
        sys.exit(main())
    except (StepError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
