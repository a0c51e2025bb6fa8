"""hotw [FILE]: opens the game, a save or a variant."""

import argparse
from pathlib import Path

from hotw_qt.cli.status import OK, UsageError
from hotw_qt.ui.display import why_no_window


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a save or a variant to open")


def run(arguments: argparse.Namespace) -> int:
    if reason := why_no_window():
        raise UsageError(reason)
    from hotw_qt import application  # only now is Qt known to load

    application.run(application.show_window(arguments.file))
    return OK
