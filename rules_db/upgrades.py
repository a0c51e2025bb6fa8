"""The one chain of upgrades on plain rows, serving old variants and old saves alike."""

from collections.abc import Callable
from dataclasses import replace

from rules_db.rows import FORMAT_VERSION, RuleSet, RuleSetError, Tables

_NEW_IN_2 = {
    "history": ("parts", "part_parameters", "card_looks", "abilities", "settings", "pictures"),
    "pax": ("revised_values",),
}


def added_tables(game: str) -> tuple[str, ...]:
    """Those that the first format did not have."""
    return _NEW_IN_2.get(game, ())


def _with_parts_and_settings(rule_set: RuleSet) -> RuleSet:
    new: Tables = {name: [] for name in _NEW_IN_2.get(rule_set.game, ())}
    return replace(rule_set, tables=new | rule_set.tables)


# Keyed by the version that each step upgrades from.
STEPS: dict[int, Callable[[RuleSet], RuleSet]] = {1: _with_parts_and_settings}


def require_known_version(version: int) -> None:
    if version > FORMAT_VERSION:
        raise RuleSetError(
            f"These rules are in format {version}, and this program reads formats up to "
            f"{FORMAT_VERSION}. Install a newer version of the game to open them."
        )
    if version < 1:
        raise RuleSetError(f"There is no rule set format {version}.")


def upgraded(rule_set: RuleSet, version: int) -> RuleSet:
    """The rule set in the current format, given the format that it was stored in."""
    require_known_version(version)
    for step in range(version, FORMAT_VERSION):
        rule_set = STEPS[step](rule_set)
    return rule_set
