"""The games that this computer has joined over a network and not yet finished, a small file for each."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from hotw_qt.core.checking import Count
from hotw_qt.core.protocol.invitation import Invitation, read_invitation
from hotw_qt.storage.folders import data_folder
from hotw_qt.storage.private_files import write_privately
from hotw_qt.storage.recency import latest_first, note_written


class JoinedGame(msgspec.Struct, frozen=True):
    format: Literal[1]
    link: str
    title: str
    player: str  # empty for an onlooker
    period: str  # where the game stood: "Epoch II"
    seen: Count  # entries of the journal
    others: tuple[str, ...] = ()  # the names of the other people

    @property
    def invitation(self) -> Invitation:
        return read_invitation(self.link)


def joined_games() -> dict[JoinedGame, float]:
    """The latest first, each with the time when it was last played."""
    found = {}
    for path in latest_first(_folder(), "*.json"):
        with suppress(OSError):
            if game := _read(path):
                found[game] = path.stat().st_mtime
    return found


def joined_game(invitation: Invitation) -> JoinedGame | None:
    return _read(_path(invitation))


def remember(game: JoinedGame) -> None:
    """A failure loses nothing that the invitation cannot bring back."""
    path = _path(game.invitation)
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        write_privately(path, msgspec.json.encode(game))
        note_written(path)


def forget(invitation: Invitation) -> None:
    with suppress(OSError):
        _path(invitation).unlink()


def _folder() -> Path:
    return data_folder() / "joined"


def _path(invitation: Invitation) -> Path:
    """Without the address, so that a link to a host that has moved replaces the old one."""
    name = hashlib.sha256(f"{invitation.pin}/{invitation.key}".encode()).hexdigest()[:32]
    return _folder() / f"{name}.json"


def _read(path: Path) -> JoinedGame | None:
    try:
        game = msgspec.json.decode(path.read_bytes(), type=JoinedGame)
        read_invitation(game.link)
    except (OSError, ValueError, RecursionError):
        return None
    return game
