"""The order in which a folder's files were written. Their dates will not do, since clocks can be wrong."""

from contextlib import suppress
from pathlib import Path

from rules_db.atomic import write_atomically

_ORDER = "latest-first.txt"
_MOST_LISTED = 500


def latest_first(folder: Path, pattern: str) -> list[Path]:
    """A file that was never noted comes after those that were, by its date."""
    places = {name: place for place, name in enumerate(_noted(folder))}
    found = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # another running copy may just have pruned it
                found.append((places.get(path.name, _MOST_LISTED), -path.stat().st_mtime_ns, path))
    return [path for *_, path in sorted(found)]


def note_written(path: Path) -> None:
    names = _noted(path.parent)
    if names[:1] != [path.name]:
        others = [name for name in names if name != path.name][: _MOST_LISTED - 1]
        with suppress(OSError):
            write_atomically(path.parent / _ORDER, "\n".join([path.name, *others]).encode(errors="replace"))


def _noted(folder: Path) -> list[str]:
    try:
        return (folder / _ORDER).read_text(encoding="utf-8", errors="replace").splitlines()[:_MOST_LISTED]
    except OSError:
        return []
