"""Fences off every right-to-left name as it reaches the window, so that no sentence has to."""

from dataclasses import replace

from hotw_qt.core.seats import Setup
from hotw_qt.core.text import isolated
from rules_db.rows import RuleSet


def isolated_setup(setup: Setup) -> Setup:
    return replace(setup, seats=tuple(replace(seat, name=isolated(seat.name)) for seat in setup.seats))


def isolated_rules(rule_set: RuleSet) -> RuleSet:
    """The same object, if no name needs it."""
    changed = {
        table: [row | {"name": isolated(row["name"])} for row in rows]
        for table, rows in rule_set.tables.items()
        if any("name" in row and isolated(row["name"]) != row["name"] for row in rows)
    }
    return replace(rule_set, tables=rule_set.tables | changed) if changed else rule_set
