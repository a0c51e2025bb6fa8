"""A hosted game's files: its autosave, and the one that the player named."""

from collections.abc import Callable
from pathlib import Path

from hotw_qt.core.match import AnyMatch
from hotw_qt.core.protocol.messages import Files, Message, Saved, SaveFailed
from hotw_qt.storage.autosaves import Autosave, game_name, is_autosave
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import fingerprint
from hotw_qt.storage.saves.writing import write_save


class Saving:
    def __init__(self, match: AnyMatch, opened: Path | None, tell: Callable[[Message], None]) -> None:
        self.autosave: Autosave | None = None
        self.after_every_move = True
        self._match, self._opened, self._tell = match, opened, tell
        self._named = None if opened is None or is_autosave(opened) else opened
        self._as_last_seen = self._named and fingerprint(self._named)
        self._name = game_name(opened) if opened else ""
        self._moves_in_named = match.moves_made
        self._is_behind, self._is_failing = True, False

    @property
    def files(self) -> Files:
        autosave = str(self.autosave.path) if self.autosave else None
        return Files(
            str(self._named) if self._named else None,
            autosave,
            autosave is None or not self._is_behind,
            self._name,
            self._named is not None and self._moves_in_named != self._match.moves_made,
        )

    def begin_autosaves(self) -> None:
        self.autosave = self.autosave or Autosave(self._match, self._opened)

    def changed(self) -> None:
        self._is_behind = True
        if self.after_every_move:
            self.catch_up()

    def catch_up(self) -> None:
        """Brings the autosave up to date. A run of failures is told of once."""
        if self.autosave is None or not self._is_behind:
            return
        self.autosave.name = self._name
        try:
            self.autosave.write()
        except SaveError as error:
            if not self._is_failing:
                self._tell(SaveFailed(str(error), is_automatic=True))
            self._is_failing = True
        else:
            self._is_behind = self._is_failing = False

    def save(self, path: Path | None) -> None:
        try:
            path = path or self._own_file()
            write_save(self._match, path)
        except SaveError as error:
            self._tell(SaveFailed(str(error), is_automatic=False))
        else:
            self._named, self._as_last_seen = path, fingerprint(path)
            self._moves_in_named = self._match.moves_made
            if self._name != path.stem:
                self._name = path.stem
                self.changed()
            self._tell(Saved(str(path)))

    def close(self) -> None:
        self.catch_up()
        if self.autosave is not None:
            self.autosave.close()

    def _own_file(self) -> Path:
        if self._named is None:
            raise SaveError("This game has no file of its own yet.")
        if fingerprint(self._named) not in (self._as_last_seen, None):
            raise SaveError(
                f"{self._named.name} has been changed by another window, so it was not saved over."
            )
        return self._named
