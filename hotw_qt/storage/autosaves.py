"""Each game's autosave, rewritten after every move, and a few earlier ones that roll along behind it.

A lock file marks an autosave as in use. One whose program is gone is the sign of a crash.
"""

import re
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hotw_qt.core.text import bare
from hotw_qt.storage.folders import SAVE_SUFFIX, data_folder
from hotw_qt.storage.locks import Claim
from hotw_qt.storage.recency import latest_first, note_written
from hotw_qt.storage.saves.captions import read_caption
from hotw_qt.storage.saves.errors import SaveError
from rules_db.atomic import rename_patiently

if TYPE_CHECKING:
    from hotw_qt.core.match import AnyMatch

GAMES_KEPT = 30
LINES_KEPT = 4  # of one game, which branches whenever an earlier save of it is loaded
EARLIER_KEPT = 3
MOVES_BETWEEN_EARLIER = 25

_LOCK_SUFFIX = ".lock"
_SCRATCH_SECONDS = 3600
_FINISHED = "finished, "
_LONGEST_NAME = 80


def autosave_folder() -> Path:
    return data_folder() / "autosaves"


def _earlier_folder() -> Path:
    return autosave_folder() / "earlier"


def autosaves() -> list[Path]:
    """Newest first."""
    return latest_first(autosave_folder(), f"*{SAVE_SUFFIX}")


def earlier_autosaves(autosave: Path) -> list[Path]:
    """Those of the same game, newest first."""
    found = latest_first(_earlier_folder(), f"*{SAVE_SUFFIX}")
    return [path for path in found if _game_of(path) == _game_of(autosave)]


def is_autosave(path: Path) -> bool:
    return path.absolute().parent in (autosave_folder().absolute(), _earlier_folder().absolute())


def latest_autosave() -> Path | None:
    return next(iter(autosaves()), None)


def game_stem(match: "AnyMatch") -> str:
    # The id may come from a stranger's file, so it must not choose the folder.
    return f"{match.definition.id}-{re.sub(r'[^0-9A-Za-z]', '', match.origin.game_id)[:32]}"


def _game_of(path: Path) -> str:
    return "-".join(path.stem.split("-")[:2])


def _claim_on(autosave: Path) -> Claim:
    return Claim(autosave.with_suffix(_LOCK_SUFFIX))


def claim_abandoned() -> Path | None:
    """The latest autosave whose program stopped without leaving it. Each crash is told of once."""
    abandoned = []
    for marker in latest_first(autosave_folder(), f"*{_LOCK_SUFFIX}"):
        if (claim := _claim_on(marker)).take():
            claim.release()
            abandoned.append(marker.with_suffix(SAVE_SUFFIX))
    return next((path for path in autosaves() if path in abandoned), None)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            if not path.with_suffix(_LOCK_SUFFIX).exists():
                path.unlink()


def _prune() -> None:
    by_game: dict[str, list[Path]] = {}
    for path in autosaves():
        by_game.setdefault(_game_of(path), []).append(path)
    for age, paths in enumerate(by_game.values()):
        _remove(paths[LINES_KEPT if age < GAMES_KEPT else 0 :])
    kept = list(by_game)[:GAMES_KEPT]
    _remove(path for path in latest_first(_earlier_folder(), f"*{SAVE_SUFFIX}") if _game_of(path) not in kept)
    with suppress(OSError):  # a kill in the middle of a write leaves its scratch file
        scratch = latest_first(autosave_folder(), "**/.*.tmp")
        _remove(path for path in scratch if path.stat().st_mtime < time.time() - _SCRATCH_SECONDS)


class Caption(NamedTuple):
    """What a menu says of an autosave."""

    name: str  # of the file that the game was last saved in or opened from, if any
    progress: str

    @property
    def is_finished(self) -> bool:
        return self.progress.startswith(_FINISHED)


def caption_of(autosave: Path) -> Caption:
    """Raises OSError."""
    text = read_caption(autosave)
    named = re.fullmatch(r"/([^/]*)/(.*)", text)  # no file's name has a slash
    return Caption(*named.groups()) if named else Caption("", text)


def game_name(save: Path) -> str:
    """What its players call the game in that file. Empty if they have never named it."""
    if not is_autosave(save):
        return save.stem
    with suppress(OSError):
        return caption_of(save).name
    return ""


def _progress(match: "AnyMatch") -> str:
    """The move tells apart two lines of one game."""
    seats = match.setup.seats
    if match.to_act is None:
        winners = " and ".join(bare(seats[seat].name) for seat in match.game.winners(match.state))
        return f"{_FINISHED}{winners or 'nobody'} won"
    people = ", ".join(bare(seat.name) for seat in seats if seat.is_human)
    return f"{match.definition.period_of(match.state)}, move {match.moves_made}: {people or 'computers'}"


class Autosave:
    def __init__(self, match: "AnyMatch", opened: Path | None = None) -> None:
        from hotw_qt.storage.saves.writing import SaveWriter  # the title page needs only the lists above

        self._match, self._writer = match, SaveWriter(match)
        self.path = autosave_folder() / f"{game_stem(match)}{SAVE_SUFFIX}"
        with suppress(OSError):
            autosave_folder().mkdir(parents=True, exist_ok=True)
        self._claim = _claim_on(self.path)
        if not self._claim.take():
            # Another running copy has this game open, and its file is not ours to write over.
            self.path = self.path.with_stem(f"{self.path.stem}-{uuid.uuid4().hex[:8]}")
            self._claim = _claim_on(self.path)
            self._claim.take()
        self.name = ""
        self._pruned = False
        self._displaces = opened is None or opened.absolute() != self.path.absolute()
        self._rolled_at = match.moves_made

    def write(self) -> None:
        """Raises SaveError."""
        if self._displaces:
            # Loading an earlier save of this game must not wipe out how far it had got.
            self._displaces = False
            with suppress(OSError):
                aside = self.path.with_stem(f"{self.path.stem}-{self.path.stat().st_mtime_ns}")
                note_written(rename_patiently(self.path, aside))
        self._write(self.path)
        if (
            moves := self._match.moves_made
        ) // MOVES_BETWEEN_EARLIER > self._rolled_at // MOVES_BETWEEN_EARLIER:
            self._rolled_at = moves
            with suppress(SaveError):
                self._write(_earlier_folder() / f"{_game_of(self.path)}-{moves:05}{SAVE_SUFFIX}")
            _remove(earlier_autosaves(self.path)[EARLIER_KEPT:])
        if not self._pruned:
            self._pruned = True
            _prune()

    def close(self) -> None:
        self._claim.release()

    def _write(self, path: Path) -> None:
        name = f"/{self.name[:_LONGEST_NAME]}/" if self.name else ""
        self._writer.write(path, name + _progress(self._match))
        note_written(path)
