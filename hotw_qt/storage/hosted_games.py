"""What a host keeps of a game over a network, apart from its save, so that its links outlive a restart."""

from contextlib import suppress
from pathlib import Path

import msgspec

from hotw_qt.core.checking import Count
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.messages import ChatLine
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.storage.damaged_files import set_aside
from hotw_qt.storage.folders import data_folder
from hotw_qt.storage.locks import Claim
from hotw_qt.storage.private_files import write_privately

FORMAT = 1
_RECORD = "game.json"


class Record(msgspec.Struct):
    format: int = FORMAT
    reach: Reach = Reach()
    keys: dict[str, str] = {}  # by the seat's id
    onlookers_key: str = ""
    undone: set[Count] = set()  # indexes of the journal that have held another entry
    chat: list[ChatLine] = []
    saw_the_end: set[str] = set()
    not_joined: set[str] = set()  # seats whose key has never been used
    left: set[str] = set()  # seats that have been given up


class HostedGame:
    def __init__(self, stem: str) -> None:
        self.folder = data_folder() / "hosted" / stem
        self.record = Record()
        self._claim = Claim(self.folder / "hosting.lock")

    @property
    def exists(self) -> bool:
        return (self.folder / _RECORD).is_file()

    @property
    def certificate(self) -> Path:
        """With its private key."""
        return self.folder / "certificate.pem"

    def read(self) -> None:
        """Raises NetworkError."""
        path = self.folder / _RECORD
        try:
            document = msgspec.json.decode(path.read_bytes(), type=dict[str, object])
            if (version := msgspec.convert(document.get("format"), int)) > FORMAT:
                raise NetworkError(
                    f"This game's invitations are in format {version}, and this program reads formats up to "
                    f"{FORMAT}. Install a newer version of the game to host it."
                )
            self.record = msgspec.convert(document, Record)
        except FileNotFoundError:
            self.record = Record()
        except OSError as error:
            raise NetworkError(f"{path} could not be opened: {error.strerror}.") from error
        except (ValueError, RecursionError):
            with suppress(OSError):
                path = set_aside(path)
            raise NetworkError(
                f"This game's invitations are damaged ({path}). Host the game again for new ones."
            ) from None

    def take(self) -> None:
        """Reads the record, and keeps any other program from hosting the game. Raises NetworkError."""
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise NetworkError(f"{self.folder} could not be made: {error.strerror}.") from error
        if not self._claim.take():
            raise NetworkError("Another window or server on this computer is hosting this game already.")
        try:
            self.read()
        except NetworkError:
            self.release()
            raise

    def write(self) -> None:
        """Raises NetworkError."""
        try:
            write_privately(self.folder / _RECORD, msgspec.json.encode(self.record, order="deterministic"))
        except OSError as error:
            raise NetworkError(
                f"The invitations could not be saved in {self.folder}: {error.strerror}."
            ) from error

    def forget(self) -> None:
        with suppress(OSError):
            (self.folder / _RECORD).unlink()

    def release(self) -> None:
        self._claim.release()
