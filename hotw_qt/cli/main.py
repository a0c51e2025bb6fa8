"""Reads the command line and hands over to one module per command.

A command's module has `configure(parser)` and `run(arguments) -> exit status`. Only the chosen one is
imported, so that a command which needs no display never loads Qt.
"""

import argparse
import io
import multiprocessing
import sys
from collections.abc import Sequence
from importlib import import_module

from hotw_qt.cli.status import BAD_INPUT, INTERRUPTED, UsageError
from hotw_qt.storage.saves.errors import SaveError
from rules_db.rows import RuleSetError

COMMANDS = {
    "simulate": "Play games between computer players.",
    "scenario": "Run rule scenarios.",
    "rules": "Check, export, import or compare rule sets.",
    "verify": "Play saved games again from their moves and dice.",
    "render": "Draw a saved game's board or a history chart.",
    "selftest": "Play a short game through the real windows.",
    "bench": "Measure speed and memory.",
}


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, and seldom wanted

        print(f"hotw {version('hotw-qt')}")
        parser.exit()


def _window_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="hotw",
        description="Open the game, a save or a variant.",
        epilog=f"commands (see hotw COMMAND --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name must not crash a narrow console
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = argparse.ArgumentParser(prog=f"hotw {name}", description=COMMANDS[name])
    else:
        name, parser = "window", _window_parser()
    command = import_module(f"hotw_qt.cli.{name}")
    command.configure(parser)
    arguments = parser.parse_args(words)
    try:
        status: int = command.run(arguments)
    except (UsageError, RuleSetError, SaveError) as error:
        print(f"hotw: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
