"""hotw selftest: plays through the real windows, saves and reloads, and opens every window."""

import argparse

from hotw_qt.cli.status import FAILED, OK, UsageError
from hotw_qt.storage.folders import scratch_home
from hotw_qt.ui.display import why_no_window_even_offscreen


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It uses a scratch folder, and needs no display. Your saves and settings are not touched."


def run(arguments: argparse.Namespace) -> int:
    if reason := why_no_window_even_offscreen():
        raise UsageError(reason)
    with scratch_home():
        from hotw_qt import application, selftest  # only now is Qt known to load

        passed = application.run(selftest.run(lambda line: print(line, flush=True)))
    return OK if passed else FAILED
