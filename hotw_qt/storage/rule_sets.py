"""Finds, opens and saves the rule sets of every game. The standard rules are read without any schema."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

from hotw_qt.storage import folders
from rules_db.games import GAME_IDS, schema_for
from rules_db.reading import SUFFIX, game_of, read_rule_set
from rules_db.rows import RuleSet, RuleSetError
from rules_db.standard import standard_rules
from rules_db.upgrades import as_first_released

STANDARD = "standard"
DEFAULT_GAME = GAME_IDS[0]
_LONGEST_LISTED_NAME = 60
# Redrawing a coast or rewording a history does not make another game of it.
_DECORATION = frozenset(
    {"shapes", "area_colours", "encyclopedia", "extents", "card_looks", "pictures", "liveries"}
)


def standard(game_id: str) -> RuleSet:
    """A fresh copy of the standard rules, from a database that is built on first use."""
    tables = folders.RESOURCES / game_id / "tables"
    if game_id not in GAME_IDS or not tables.is_dir():
        raise RuleSetError(f"This version has no standard rules for the game {game_id!r}.")

    def build() -> bytes:
        from rules_db.exchange.importing import Spreadsheets
        from rules_db.writing import encoded

        rule_set = Spreadsheets(tables).imported(schema_for(game_id), inherited={}).rule_set
        return encoded(replace(rule_set, name=rule_set.name or "Standard"))

    return standard_rules(game_id, tables, folders.data_folder() / "standard", build)


def open_rules(spec: str | Path, game_id: str | None = None) -> RuleSet:
    """`spec` is "standard" or a variant's path. If a game is given, the rules must be for it."""
    if spec == STANDARD:
        return standard(game_id or DEFAULT_GAME)
    path = Path(spec)
    rule_set = read_rule_set(path)
    require_game(path, rule_set.game, game_id)
    return rule_set if rule_set.name else replace(rule_set, name=path.stem)


def save_rules(rule_set: RuleSet, path: Path) -> None:
    """Writes a variant atomically, faults and all."""
    from rules_db.writing import write_rule_set

    if path.resolve().parent == (folders.data_folder() / "standard").resolve():
        raise RuleSetError("The standard rules cannot be changed. Save the variant in another folder.")
    write_rule_set(rule_set, path)


def variant_files(game_id: str) -> list[Path]:
    """The shipped variants of a game, then the user's."""
    shipped = sorted((folders.RESOURCES / game_id / "variants").glob(f"*{SUFFIX}"))
    own = (path for path in folders.variants_folder().glob("*") if path.suffix.lower() == SUFFIX)
    return shipped + sorted(
        (path for path in own if game_of(path) == game_id), key=lambda path: path.name.casefold()
    )


def variant_name(path: Path) -> str:
    """What a list calls it, even if it cannot be opened."""
    try:
        return " ".join(open_rules(path).name.split())[:_LONGEST_LISTED_NAME]
    except RuleSetError:
        return path.stem


def rules_digest(rule_set: RuleSet) -> str:
    """The same for rule sets that play alike, whatever their names and looks. Records keep it."""
    tables = {name: rows for name, rows in as_first_released(rule_set).items() if name not in _DECORATION}
    return hashlib.sha256(json.dumps(tables, sort_keys=True).encode()).hexdigest()[:16]


def is_standard(rule_set: RuleSet) -> bool:
    return rules_digest(rule_set) == rules_digest(standard(rule_set.game))


def require_game(path: Path, found: str, wanted: str | None) -> None:
    if found not in GAME_IDS:
        raise RuleSetError(f"{path.name} is for a game that this version does not have: {found[:40]!r}.")
    if wanted and found != wanted:
        raise RuleSetError(f"{path.name} holds rules for the game {found!r}, not {wanted!r}.")
