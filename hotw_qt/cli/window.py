"""hotw [FILE]: opens the game, a save, a variant or an invitation."""

import argparse
from pathlib import Path

from hotw_qt.cli.status import OK, UsageError
from hotw_qt.core.protocol.invitation import SCHEME
from hotw_qt.ui.display import why_no_window


def _file_or_link(word: str) -> Path | str:
    return word if word.lower().startswith(f"{SCHEME}/") else Path(word)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=_file_or_link,
        help="a save, a variant or a hotw:// link to open",
    )


def run(arguments: argparse.Namespace) -> int:
    if reason := why_no_window():
        raise UsageError(reason)
    from hotw_qt import application  # only now is Qt known to load

    application.run(application.show_window(arguments.file))
    return OK
