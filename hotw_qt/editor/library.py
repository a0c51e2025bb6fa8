"""The variants on this computer: the standard sets, those that come with the game, and the user's."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from hotw_qt.storage import folders, rule_sets
from rules_db.ids import numbered, unused
from rules_db.reading import SUFFIX
from rules_db.rows import RuleSet, RuleSetError

_LONGEST_FILE_NAME = 60
_DEVICE_NAMES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # which Windows keeps for itself


@dataclass(frozen=True)
class Variant:
    game: str
    path: Path | None  # None for the standard set
    name: str
    description: str
    problem: str = ""  # why it cannot be opened

    @property
    def is_own(self) -> bool:
        return not is_protected(self.path)

    def open(self) -> RuleSet:
        return rule_sets.open_rules(self.path or rule_sets.STANDARD, self.game)


def is_protected(path: Path | None) -> bool:
    """The standard sets and the variants that come with the game are never changed."""
    guarded = (folders.RESOURCES, folders.data_folder() / "standard")
    return path is None or any(path.resolve().is_relative_to(folder.resolve()) for folder in guarded)


def is_in_variants_folder(path: Path) -> bool:
    return path.resolve().parent == folders.variants_folder().resolve()


def tracing_file(path: Path) -> Path:
    """Where the picture is kept that a variant's map is traced from."""
    return folders.data_folder() / "tracing" / f"{hashlib.sha256(bytes(path.resolve())).hexdigest()[:32]}.jpg"


def variants(game: str) -> list[Variant]:
    found = []
    for path in (None, *rule_sets.variant_files(game)):
        try:
            rule_set = rule_sets.open_rules(path or rule_sets.STANDARD, game)
        except RuleSetError as error:
            found.append(Variant(game, path, path.stem if path else "Standard", "", str(error)))
        else:
            found.append(Variant(game, path, rule_set.name, rule_set.description))
    return found


def copy_of(rule_set: RuleSet) -> RuleSet:
    """The same rules under a name that no variant has."""
    taken = {each.name for each in variants(rule_set.game)}
    if rule_set.name == rule_sets.standard(rule_set.game).name:
        return replace(rule_set, name=unused("My variant", taken, " "), description="")
    return replace(rule_set, name=unused(f"{rule_set.name[:300]} copy", taken, " "))


def file_stem(name: str) -> str:
    stem = " ".join(re.sub(r"[^\w\-'()&+, ]", " ", name)[:_LONGEST_FILE_NAME].split()) or "Variant"
    return f"{stem} variant" if _DEVICE_NAMES.fullmatch(stem) else stem


def save(rule_set: RuleSet, path: Path | None = None) -> Path:
    """With no path, to a new file among the user's variants."""
    path = path or _free_path(rule_set.name)
    rule_sets.save_rules(rule_set, path)
    return path


def rename(variant: Variant, name: str) -> Path:
    path = _own_path(variant)
    if not name.strip():
        raise RuleSetError("A variant needs a name.")
    rule_sets.save_rules(replace(variant.open(), name=name.strip()), path)
    if file_stem(name).casefold() == path.stem.casefold():
        return path
    try:
        moved = path.rename(_free_path(name))
    except OSError:
        return path  # it has its new name all the same
    with suppress(OSError):
        tracing_file(path).replace(tracing_file(moved))
    return moved


def delete(variant: Variant) -> None:
    try:
        _own_path(variant).unlink(missing_ok=True)
        tracing_file(_own_path(variant)).unlink(missing_ok=True)
    except OSError as error:
        raise RuleSetError(f"{variant.name} cannot be deleted: {error.strerror}.") from error


def _own_path(variant: Variant) -> Path:
    if variant.path is None or not variant.is_own:
        raise RuleSetError(f"{variant.name} comes with the game, and cannot be changed. Make a copy of it.")
    return variant.path


def _free_path(name: str) -> Path:
    folder = folders.variants_folder()
    taken = {path.stem.casefold() for path in folder.glob("*")}
    stem = next(each for each in numbered(file_stem(name), " ") if each.casefold() not in taken)
    return folder / f"{stem}{SUFFIX}"
