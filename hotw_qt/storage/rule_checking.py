"""Checks rule sets against their game's tables and its engine.

Reading the standard rules needs no schema, so whatever loads one is imported only where it is used.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from hotw_qt.core.game import GameDefinition
from hotw_qt.storage import rule_sets
from rules_db.games import schema_for
from rules_db.limits import require_within_limits
from rules_db.reading import require_layout, require_short_labels
from rules_db.rows import Fault, RuleSet, RuleSetError
from rules_db.schema import Schema

if TYPE_CHECKING:
    from rules_db.exchange.importing import Imported

_MOST_ERRORS_LISTED = 20


def full_schema(definition: GameDefinition) -> Schema:
    """The game's tables, with what only its engine knows of them."""
    stored = schema_for(definition.id)
    return replace(stored, variable=(*stored.variable, *definition.variable_columns()))


class RuleChecker:
    def __init__(self, find_game: Callable[[str], GameDefinition]) -> None:
        self.find_game = find_game
        self._schemas: dict[str, Schema] = {}

    def schema(self, game_id: str) -> Schema:
        if game_id not in self._schemas:
            self._schemas[game_id] = full_schema(self.find_game(game_id))
        return self._schemas[game_id]

    def faults(self, rule_set: RuleSet) -> list[Fault]:
        """Every fault. The game's own checks run once types and references are sound."""
        from rules_db.checks import all_faults

        return all_faults(rule_set, self.schema(rule_set.game), self._game_faults)

    def playable(self, rule_set: RuleSet) -> RuleSet:
        """The same rule set, if it has no errors."""
        # The standard tables passed the generic checks when they were built.
        is_standard = rule_set.tables == rule_sets.standard(rule_set.game).tables
        found = self._game_faults(rule_set) if is_standard else self.faults(rule_set)
        errors = [fault.message for fault in found if fault.severity == "error"]
        if not errors:
            return rule_set
        more = len(errors) - _MOST_ERRORS_LISTED
        lines = errors[:_MOST_ERRORS_LISTED] + ([f"…and {more:,} more."] if more > 0 else [])
        raise RuleSetError("\n".join([f"The rules {rule_set.name!r} cannot be played:", *lines]))

    def trusted(self, rule_set: RuleSet) -> RuleSet:
        """Rules that came inside a save or from a host, once they are known to be safe to play."""
        require_short_labels(rule_set.name, rule_set.description)
        standard = rule_sets.standard(rule_set.game).tables
        if rule_set.tables == standard:
            return replace(rule_set, tables=standard)  # 4.0 equals 4, but cannot stand in for it
        require_within_limits(rule_set.tables)
        require_layout(rule_set.tables, self.schema(rule_set.game))
        return self.playable(rule_set)

    def import_rules(
        self,
        source: Path,
        name: str,
        game_id: str | None = None,
        *,
        encoding: str | None = None,
        base: str | Path = rule_sets.STANDARD,
    ) -> "Imported":
        """Reads CSV files or a workbook as a playable rule set, called `name` unless it has its own.

        `encoding` is that of CSV files with no byte-order mark. What they leave out is taken from `base`.
        """
        from rules_db.exchange.importing import Spreadsheets
        from rules_db.exchange.subfolders import where_tables_are

        source = where_tables_are(source)
        sheets = Spreadsheets(source, encoding)
        if sheets.game:
            rule_sets.require_game(source, sheets.game, game_id)
        inherited = rule_sets.open_rules(base, sheets.game or game_id)
        variant = None if base == rule_sets.STANDARD else inherited.name
        imported = sheets.imported(self.schema(inherited.game), inherited.tables, self._game_faults, variant)
        rule_set = imported.rule_set
        for other in (inherited, rule_sets.standard(inherited.game)) if variant else (inherited,):
            if not rule_set.name or (rule_set.name == other.name and rule_set.tables != other.tables):
                description = "" if rule_set.description == other.description else rule_set.description
                rule_set = replace(rule_set, name=name, description=description)
        return replace(imported, rule_set=rule_set)

    def _game_faults(self, rule_set: RuleSet) -> list[Fault]:
        return self.find_game(rule_set.game).check_rules(rule_set)
