"""How the time and memory of checking and importing grow with the size of a rule set."""

import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace

from hotw_qt.bench.figures import Figure
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import data_folder
from rules_db.exchange.exporting import export_rules
from rules_db.rows import RuleSet

# The tables that grow with the empires and cards, and the column that names each row's owner.
_OWNERS = {
    "empires": "id",
    "start_lands": "empire",
    "navigation": "empire",
    "encyclopedia": "empire",
    "extents": "empire",
    "events": "id",
    "event_parameters": "event",
}


def multiplied(rule_set: RuleSet, times: int) -> RuleSet:
    tables = {name: list(rows) for name, rows in rule_set.tables.items()}
    last_order = max(row["order"] or 0 for row in tables["empires"])
    for copy in range(1, times):
        for name, column in _OWNERS.items():
            for row in rule_set.tables[name]:
                twin = row | {column: f"{row[column]}-{copy}"}
                if row.get("order"):
                    twin["order"] = row["order"] + copy * last_order
                tables[name].append(twin)
    return replace(rule_set, tables=tables)


def _milliseconds(work: Callable[[], object]) -> float:
    work()  # so that imports do not count
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def _figures(times: int, size: str) -> list[Figure]:
    rule_set, folder = (
        multiplied(rule_sets.standard(GAMES.default), times),
        data_folder() / f"times-{times}",
    )
    export_rules(rule_set, GAMES.checker.schema(rule_set.game), folder)
    checking = _milliseconds(lambda: GAMES.checker.faults(rule_set))
    importing = _milliseconds(lambda: GAMES.checker.import_rules(folder, "Bench"))
    tracemalloc.start()
    GAMES.checker.import_rules(folder, "Bench")
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return [
        Figure(f"check_x{times}_ms", f"Checking {size}, ms", checking),
        Figure(f"import_x{times}_ms", "Importing them from CSV, ms", importing),
        Figure(f"import_x{times}_mb", "The import's peak memory, MB", peak),
    ]


def growth() -> list[Figure]:
    return [*_figures(1, "the standard rules"), *_figures(10, "ten times the empires and cards")]
