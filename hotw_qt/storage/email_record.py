"""What this computer knows of one game by e-mail: who plays here, and the game as it last saw it."""

import time
from contextlib import suppress
from pathlib import Path

import msgspec

from hotw_qt.core.checking import Count
from hotw_qt.core.match import AnyMatch
from hotw_qt.storage.autosaves import game_stem
from hotw_qt.storage.folders import SAVE_SUFFIX, data_folder
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import read_start
from hotw_qt.storage.saves.writing import write_file
from rules_db.atomic import rename_patiently

FORMAT = 1
_LARGEST = 100_000  # bytes


class Players(msgspec.Struct):
    format: int = FORMAT
    addresses: list[str] = []  # of the people here; none until somebody says
    seen: dict[str, Count] = {}  # how many entries each seat has watched, by its id
    arrived: Count = 0  # how many entries the last file to arrive had
    keeps_letters: bool = False  # without this, `addresses` were case-folded, which turns ß into ss


class EmailRecord:
    """Unlike an autosave, it is never pruned or switched off: a game by e-mail lasts for months."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self.folder = data_folder() / "e-mail" / game_stem(match)
        self.save = self.folder / f"latest{SAVE_SUFFIX}"
        self._players = self.folder / "players.json"

    @property
    def exists(self) -> bool:
        return self._players.exists()

    def address(self, seat: int) -> str:
        """People with the same one share a computer."""
        return self._match.accounts[seat].email.lower() or self._match.setup.seats[seat].id

    def players(self) -> Players:
        """If the file is damaged, the game asks again who is here."""
        try:
            players = msgspec.json.decode(read_start(self._players, _LARGEST), type=Players)
        except (SaveError, ValueError):
            players = Players()
        if not players.keeps_letters:
            whole = {address.casefold(): address for address in map(self.address, self._match.setup.people)}
            players.addresses = [whole.get(address, address) for address in players.addresses]
            players.keeps_letters = True
        return players

    def keep(self, players: Players) -> None:
        with suppress(SaveError):  # writing the save beside it fails too, and that is reported
            write_file(self._players, msgspec.json.encode(players))

    def set_save_aside(self) -> Path:
        aside = self.save.with_stem(f"set-aside-{time.time_ns()}")
        with suppress(OSError):
            rename_patiently(self.save, aside)
        return aside
