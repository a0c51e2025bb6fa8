"""Opens a save of any game, whoever it comes from: the rule set inside is checked before it is played."""

import hashlib
from pathlib import Path

from hotw_qt.core.match import AnyMatch
from hotw_qt.storage.folders import SAVE_SUFFIX
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.storage.saves import limits
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.reading import match_from_bytes
from hotw_qt.storage.saves.unpacking import GZIP_MAGIC, unpacked


def open_match(path: Path, checker: RuleChecker) -> AnyMatch:
    """A save, or the one attached to an e-mail. Raises SaveError."""
    data = unpacked(read_start(path, limits.MAX_UNPACKED_BYTES + 1), path.name)
    if not data.startswith(b"{"):
        from hotw_qt.storage.saves import mail  # slow to import, and seldom wanted

        if mail.is_mail(data):
            return match_from_bytes(mail.attached_save(data, path.name), f"The game in {path.name}", checker)
    return match_from_bytes(data, path.name, checker)


def can_be_saved_over(path: Path) -> bool:
    """Not an e-mail, nor a save under a name that Load would not list. Raises SaveError."""
    return path.suffix.lower() == SAVE_SUFFIX and read_start(path, len(GZIP_MAGIC)) == GZIP_MAGIC


def fingerprint(path: Path) -> bytes | None:
    """Changes when the file does. None if it cannot be read."""
    try:
        return hashlib.blake2b(read_start(path, limits.MAX_FILE_BYTES)).digest()
    except SaveError:
        return None


def read_start(path: Path, size: int) -> bytes:
    """At most `size` bytes of an ordinary file."""
    try:
        if path.exists() and not path.is_file():
            raise SaveError(f"{path} is not a file.")
        with path.open("rb") as file:
            return file.read(min(size, path.stat().st_size + 1))
    except (OSError, ValueError) as error:
        raise SaveError(
            f"{path} could not be opened: {getattr(error, 'strerror', None) or error}."
        ) from error
