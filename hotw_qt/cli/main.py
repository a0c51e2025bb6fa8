"""Reads the command line and hands over to one module per command.

A command's module has `configure(parser)` and `run(arguments) -> exit status`. Only the chosen one is
imported, so that a command which needs no display never loads Qt.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from hotw_qt.cli.interruptions import Interruptions
from hotw_qt.cli.status import UsageError
from hotw_qt.cli.utf8_restart import restart_unless_file_names_are_utf8
from hotw_qt.core.processes.garbage import collect_garbage_seldom

COMMANDS = {
    "simulate": "Play games between computer players.",
    "serve": "Host a game over a network, with no window.",
    "scenario": "Run rule scenarios.",
    "rules": "Check, export, import or compare rule sets, or make one from a map.",
    "verify": "Play saved games again from their moves and dice.",
    "analyse": "Tell the story of saved games.",
    "render": "Draw a saved game's board, a chart, a report or a time-lapse.",
    "selftest": "Play a short game through the real windows.",
    "bench": "Measure speed and memory.",
}
_WITH_EVENT_LOOP = ("window", "selftest")
_WITH_QT = (*_WITH_EVENT_LOOP, "render", "bench")


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse would hide a failure to write it


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, and seldom wanted

        print(f"hotw {version('hotw-qt')}")
        parser.exit()


def _window_parser() -> _Parser:
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="hotw",
        description="Open the game, a save, a variant or an invitation.",
        epilog=f"commands (see hotw COMMAND --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """With no `argv`, the process is the command's own, and so are its signals."""
    if argv is not None:
        return _status(argv, None)
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # a worker is this same program, and stays in here
    if _command_in(sys.argv[1:]) in _WITH_QT:
        restart_unless_file_names_are_utf8()
    with Interruptions() as interruptions:
        return _status(sys.argv[1:], interruptions)


def _command_in(words: Sequence[str]) -> str:
    return words[0] if words and words[0] in COMMANDS else "window"


def _status(words: Sequence[str], interruptions: Interruptions | None) -> int:
    from hotw_qt.cli.failures import status_of  # slow to import, so Ctrl+C is caught first

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name must not crash a narrow console
    return status_of(lambda: _run(words, interruptions))


def _run(words: Sequence[str], interruptions: Interruptions | None) -> int:
    words = [_path_if_file_url(word) for word in words]
    if any("\0" in word for word in words):
        raise UsageError("An argument holds a null character, which no name can.")
    name = _command_in(words)
    if name in COMMANDS:
        parser, words = _Parser(prog=f"hotw {name}", description=COMMANDS[name]), words[1:]
    else:
        parser = _window_parser()
    collect_garbage_seldom()
    command = import_module(f"hotw_qt.cli.{name}")
    command.configure(parser)
    arguments = parser.parse_args(words)
    _require_readable_folders(arguments)
    if interruptions and name in _WITH_EVENT_LOOP:
        interruptions.leave_to_event_loop()
    status: int = command.run(arguments)
    return status


def _path_if_file_url(word: str) -> str:
    """Browsers and file managers name a file so. One on another computer is left alone, and not found."""
    if not word.lower().startswith("file:/"):
        return word
    from urllib.parse import urlsplit
    from urllib.request import url2pathname  # slow to import, and seldom wanted

    url = urlsplit(word)
    return url2pathname(url.path) if url.netloc in ("", "localhost") and url.path[1:2] != "/" else word


def _require_readable_folders(arguments: argparse.Namespace) -> None:
    """A search of one that cannot be read would find nothing, and say nothing."""
    for value in vars(arguments).values():
        for path in value if isinstance(value, list) else [value]:
            # Path.is_dir would raise for a name that is too long, which the command reports better.
            if isinstance(path, Path) and os.path.isdir(path):  # noqa: PTH112
                os.scandir(path).close()
