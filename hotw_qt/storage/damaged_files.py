"""Keeps a damaged file of the player's, out of the way of the one that replaces it."""

from pathlib import Path

from rules_db.atomic import rename_patiently


def set_aside(path: Path) -> Path:
    """Under a name of its own, so that it never replaces one that was set aside before."""
    aside, number = path.with_suffix(f".damaged{path.suffix}"), 1
    while aside.exists():
        number += 1
        aside = path.with_suffix(f".damaged-{number}{path.suffix}")
    return rename_patiently(path, aside)
