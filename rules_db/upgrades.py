"""The one chain of upgrades on plain rows, serving old variants and old saves alike."""

from collections.abc import Callable
from dataclasses import replace

from rules_db.rows import FORMAT_VERSION, RuleSet, RuleSetError, Tables

_NEW_IN_2 = {
    "history": ("parts", "part_parameters", "card_looks", "abilities", "settings", "pictures"),
    "pax": ("revised_values", "liveries"),
}

# What release 1.0 had in its code, and our later corrections to the standard rules of Pax Britannica.
_LIVERIES_OF_1 = {
    "great-britain": ("#cc2a45", "B"),
    "france": ("#2a44b8", "F"),
    "germany": ("#364155", "G"),
    "austria-hungary": ("#f2c21a", "A"),
    "united-states": ("#2fa8f0", "US"),
    "japan": ("#f5841f", "J"),
    "russia": ("#8450ad", "R"),
    "italy": ("#1d8a3c", "I"),
    "belgium": ("#7d4f22", "Be"),
    "netherlands": ("#f7ab8e", "N"),
    "portugal": ("#0f7577", "P"),
    "spain": ("#aec23f", "S"),
}
_GUIANA_OF_1 = {"id": "guiana", "economic_value": 2}
_REVISED_GUIANA = {"area_id": "guiana", "economic_value": 4}
_PANAMA = {"group_id": "south-america", "area_id": "panama"}


def added_tables(game: str) -> tuple[str, ...]:
    """Those that the first format did not have."""
    return _NEW_IN_2.get(game, ())


def implied_tables(game: str, tables: Tables) -> Tables:
    """The added tables whose rows follow from those of the first format, which may be unchecked."""
    if game != "pax":
        return {}
    powers = [row.get("id") for row in tables.get("powers", ())]
    has_guiana = any(_GUIANA_OF_1.items() <= row.items() for row in tables.get("areas", ()))
    return {
        "revised_values": [dict(_REVISED_GUIANA)] if has_guiana else [],
        "liveries": [
            {"power_id": power, "colour": colour, "initials": initials}
            for power, (colour, initials) in _LIVERIES_OF_1.items()
            if power in powers
        ],
    }


def as_first_released(rule_set: RuleSet) -> Tables:
    """Its tables as release 1.0 would know them: none is empty, and our later corrections are left out."""
    tables = {name: rows for name, rows in rule_set.tables.items() if rows}
    for name, implied in implied_tables(rule_set.game, tables).items():
        if (rows := tables.pop(name, [])) != implied:
            tables[name] = rows
    if "area_groups" in tables:
        tables["area_groups"] = [row for row in tables["area_groups"] if row != _PANAMA]
    return tables


def _with_added_tables(rule_set: RuleSet) -> RuleSet:
    new: Tables = {name: [] for name in added_tables(rule_set.game)}
    return replace(rule_set, tables=new | implied_tables(rule_set.game, rule_set.tables) | rule_set.tables)


# Keyed by the version that each step upgrades from.
STEPS: dict[int, Callable[[RuleSet], RuleSet]] = {1: _with_added_tables}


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
