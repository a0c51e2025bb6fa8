"""hotw scenario: runs rule scenarios."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hotw_qt.cli.status import BAD_INPUT, FAILED, OK
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.scenarios.reading import UnreadableScenarioError, read_scenario
from hotw_qt.games.history.scenarios.running import failures
from hotw_qt.storage import rule_sets


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path, help="a scenario, or a folder of them")
    parser.add_argument("--rules", default=rule_sets.STANDARD, help="'standard' or a .hotwrules file")


def run(arguments: argparse.Namespace) -> int:
    rules = Rules(GAMES.checker.playable(rule_sets.open_rules(arguments.rules, DEFINITION.id)))
    statuses = Counter(_run_one(path, rules) for path in _files(arguments.paths))
    print(f"{statuses[OK]} passed, {statuses.total() - statuses[OK]} failed")
    return max(statuses, default=OK)


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(f for f in path.rglob("*") if f.suffix.lower() == ".toml" and not f.is_dir())
        else:
            yield path


def _run_one(path: Path, rules: Rules) -> int:
    try:
        found = failures(read_scenario(path), rules)
    except UnreadableScenarioError as error:
        print(f"{path}: cannot be read: {error}")
        return BAD_INPUT
    for failure in found:
        print(f"{path}: {failure}")
    return FAILED if found else OK
