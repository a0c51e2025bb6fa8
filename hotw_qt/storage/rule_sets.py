"""Finds, opens and checks the rule sets of every game.

Reading the standard rules needs no schema, so whatever loads one is imported only where it is used.
"""

from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from hotw_qt import games
from hotw_qt.storage import folders
from rules_db.reading import SUFFIX, game_of, read_rule_set
from rules_db.rows import Fault, RuleSet, RuleSetError
from rules_db.schema import Schema, schema_for
from rules_db.standard import standard_rules

if TYPE_CHECKING:
    from rules_db.exchange.importing import Imported

STANDARD = "standard"

_MOST_ERRORS_LISTED = 20
_LONGEST_LISTED_NAME = 60


def standard(game_id: str) -> RuleSet:
    """A fresh copy of the standard rules, from a database that is built on first use."""
    tables = folders.RESOURCES / game_id / "tables"
    if game_id not in games.GAME_IDS or not tables.is_dir():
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
        return standard(game_id or games.DEFAULT_GAME)
    path = Path(spec)
    rule_set = read_rule_set(path)
    _require_game(path, rule_set.game, game_id)
    return rule_set if rule_set.name else replace(rule_set, name=path.stem)


def save_rules(rule_set: RuleSet, path: Path) -> None:
    """Writes a variant atomically, faults and all."""
    from rules_db.writing import write_rule_set

    if path.resolve().parent == (folders.data_folder() / "standard").resolve():
        raise RuleSetError("The standard rules cannot be changed. Save the variant in another folder.")
    write_rule_set(rule_set, path)


@cache
def schema(game_id: str) -> Schema:
    """The game's tables, with what its engine adds in hotw_qt/<id>/rule_columns.py, if it has one."""
    stored = schema_for(game_id)
    module = f"hotw_qt.{game_id}.rule_columns"
    added = import_module(module).VARIABLE_COLUMNS if find_spec(module) else ()
    return replace(stored, variable=(*stored.variable, *added))


def faults(rule_set: RuleSet) -> list[Fault]:
    """Every fault. The game's own checks run once types and references are sound."""
    from rules_db.checks import generic_faults

    return generic_faults(rule_set, schema(rule_set.game)) or _game_faults(rule_set)


def playable(rule_set: RuleSet) -> RuleSet:
    """The same rule set, if it has no errors."""
    # The standard tables passed the generic checks when they were built.
    is_standard = rule_set.tables == standard(rule_set.game).tables
    found = _game_faults(rule_set) if is_standard else faults(rule_set)
    errors = [fault.message for fault in found if fault.severity == "error"]
    if not errors:
        return rule_set
    more = len(errors) - _MOST_ERRORS_LISTED
    lines = errors[:_MOST_ERRORS_LISTED] + ([f"…and {more:,} more."] if more > 0 else [])
    raise RuleSetError("\n".join([f"The rules {rule_set.name!r} cannot be played:", *lines]))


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


def import_rules(source: Path, name: str, game_id: str | None = None) -> "Imported":
    """Reads CSV files or a workbook as a playable rule set, called `name` unless it has its own."""
    from rules_db.exchange.importing import Spreadsheets

    sheets = Spreadsheets(source)
    game = sheets.game or game_id or games.DEFAULT_GAME
    _require_game(source, game, game_id)
    base = standard(game)
    imported = sheets.imported(schema(game), base.tables, _game_faults)
    rule_set = imported.rule_set
    if not rule_set.name or (rule_set.name == base.name and rule_set.tables != base.tables):
        description = "" if rule_set.description == base.description else rule_set.description
        rule_set = replace(rule_set, name=name, description=description)
    return replace(imported, rule_set=rule_set)


def _game_faults(rule_set: RuleSet) -> list[Fault]:
    return games.definition(rule_set.game).check_rules(rule_set)


def _require_game(path: Path, found: str, wanted: str | None) -> None:
    if found not in games.GAME_IDS:
        raise RuleSetError(f"{path.name} is for a game that this version does not have: {found[:40]!r}.")
    if wanted and found != wanted:
        raise RuleSetError(f"{path.name} holds rules for the game {found!r}, not {wanted!r}.")
