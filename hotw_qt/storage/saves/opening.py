"""Opens a save of any game, whoever it comes from: the rule set inside is checked before it is played."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from hotw_qt import games
from hotw_qt.core.match import Match
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.files import match_from_bytes, read_save, read_start
from hotw_qt.storage.saves.unpacking import GZIP_MAGIC
from rules_db.limits import require_within_limits
from rules_db.reading import require_layout, require_short_labels
from rules_db.rows import RuleSet


def open_match(path: Path) -> Match[Any, Any]:
    """A save, or the one attached to an e-mail. Raises SaveError."""
    if is_bare_save(path):
        return read_save(path, games.definition, checked_rules)
    from hotw_qt.storage.saves import mail  # slow to import, and seldom wanted

    data = read_start(path, mail.MAX_FILE_BYTES + 1)
    if mail.is_mail(data):
        return match_in(mail.attached_save(data, path.name), f"The game in {path.name}")
    return match_in(data, path.name)


def is_bare_save(path: Path) -> bool:
    """Raises SaveError."""
    return read_start(path, len(GZIP_MAGIC)) == GZIP_MAGIC


def match_in(data: bytes, name: str) -> Match[Any, Any]:
    """Raises SaveError. `name` is what messages call the file."""
    return match_from_bytes(data, name, games.definition, checked_rules)


def checked_rules(rule_set: RuleSet) -> RuleSet:
    require_short_labels(rule_set.name, rule_set.description)
    standard = rule_sets.standard(rule_set.game).tables
    if rule_set.tables == standard:
        return replace(rule_set, tables=standard)  # 4.0 equals 4, but cannot stand in for it
    require_within_limits(rule_set.tables)
    require_layout(rule_set.tables, rule_sets.schema(rule_set.game))
    return rule_sets.playable(rule_set)
