"""hotw bench: measures every speed and memory figure in the docs."""

import argparse
import json
import os
from importlib import import_module

from hotw_qt.cli.status import OK, UsageError
from hotw_qt.storage.folders import scratch_home
from hotw_qt.ui.display import why_no_window

# By name, so that each process imports only what it measures.
_MEASUREMENTS = (
    "thinking.random_play",
    "thinking.parallel_play",
    "thinking.normal_game",
    "thinking.good_turn",
    "thinking.first_advice",
    "thinking.pax_game",
    "story.finished_game",
    "large_rules.growth",
    "new_map.importing",
    "network.served_game",
    "window.frames",
    "window.replay",
    "window.launch",
    "window.memory",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.epilog = "It takes a few minutes, and opens no window. Keep the computer otherwise idle."


def measure(name: str) -> list[tuple[str, str, float]]:
    module, _, function = name.partition(".")
    return list(getattr(import_module(f"hotw_qt.bench.{module}"), function)())


def run(arguments: argparse.Namespace) -> int:
    from hotw_qt.bench.figures import in_new_process

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if reason := why_no_window():
        raise UsageError(reason)
    figures = {}
    with scratch_home():
        for name in _MEASUREMENTS:
            for key, label, value in in_new_process(measure, name):
                figures[key] = round(value) if value >= 1000 else round(value, 3)
                if not arguments.json:
                    print(f"{label:<60}{value:>10,.{0 if value >= 100 else 2}f}", flush=True)
    if arguments.json:
        print(json.dumps(figures))
    return OK
