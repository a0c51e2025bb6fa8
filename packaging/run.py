"""Sets up the environment from the lock file, then starts the game or runs the tests.

usage: python packaging/run.py play [ARGUMENTS FOR hotw]
       python packaging/run.py test [ARGUMENTS FOR pytest]
       python packaging/run.py setup      (only make .venv, with the tools for development)
"""

import os
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this script is the first thing that an old Python meets
    sys.exit("This needs Python 3.11 or later: see https://www.python.org/downloads/")

import environment
import system_libraries
from steps import ROOT, run_script


def play(arguments: list[str]) -> int:
    has_display = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    system_libraries.ensure(window=has_display)
    python = environment.sync(environment.VENV)
    command = [str(python), "-P", "-m", "hotw_qt", *arguments]
    if os.name == "posix":
        os.execv(python, command)  # so that a signal for this process reaches the game
    return subprocess.call(command)


def setup(_arguments: list[str]) -> int:
    system_libraries.ensure(window=False)
    environment.sync(environment.VENV, group="dev")
    return 0


def test(arguments: list[str]) -> int:
    setup([])
    return subprocess.call(
        [environment.python_in(environment.VENV), "-m", "pytest", "--numprocesses=auto", *arguments],
        cwd=ROOT,
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
    )


COMMANDS = {"play": play, "test": test, "setup": setup}


def main() -> int:
    name, *arguments = sys.argv[1:] or [""]
    if name in COMMANDS:
        return COMMANDS[name](arguments)
    asked_for_help = name in ("-h", "--help")
    print(__doc__, file=sys.stdout if asked_for_help else sys.stderr)
    return 0 if asked_for_help else 2


if __name__ == "__main__":
    run_script(main)
