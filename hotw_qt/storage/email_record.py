"""What this computer knows of one game by e-mail: who plays here, and the game as it last saw it."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Seat
from hotw_qt.storage.autosaves import game_stem
from hotw_qt.storage.folders import data_folder
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.layout import SUFFIX, expect
from hotw_qt.storage.saves.opening import read_start
from hotw_qt.storage.saves.writing import write_file

FORMAT = 1
_LARGEST = 100_000  # bytes


@dataclass
class Players:
    addresses: list[str] = field(default_factory=list)  # of the people here; none until somebody says
    seen: dict[str, int] = field(default_factory=dict)  # how many entries each seat has watched, by its id
    arrived: int = 0  # how many entries the last file to arrive had

    def is_here(self, seat: Seat) -> bool:
        return seat.is_human and _address(seat) in self.addresses

    def place(self, seat: Seat, here: bool) -> None:
        others = [each for each in self.addresses if each != _address(seat)]
        self.addresses = [*others, _address(seat)] if here else others


def _address(seat: Seat) -> str:
    return seat.email.casefold() or seat.id


class Ledger:
    """Unlike an autosave, it is never pruned or switched off: a game by e-mail lasts for months."""

    def __init__(self, match: Match[Any, Any]) -> None:
        self.folder = data_folder() / "e-mail" / game_stem(match)
        self.record = self.folder / f"latest{SUFFIX}"
        self._players = self.folder / "players.json"

    @property
    def exists(self) -> bool:
        return self._players.exists()

    def players(self) -> Players:
        """If the file is damaged, the game asks again who is here."""
        try:
            stored = json.loads(read_start(self._players, _LARGEST))
            return Players(
                [expect(each, str, "address") for each in stored["addresses"]],
                {seat: max(0, expect(count, int, "count")) for seat, count in stored["seen"].items()},
                max(0, expect(stored["arrived"], int, "count")),
            )
        except (SaveError, *DAMAGE):
            return Players()

    def keep(self, players: Players) -> None:
        with suppress(SaveError):  # writing the record beside it fails too, and that is reported
            write_file(self._players, json.dumps({"format": FORMAT, **asdict(players)}).encode())

    def set_record_aside(self) -> Path:
        aside = self.record.with_stem(f"set-aside-{time.time_ns()}")
        with suppress(OSError):
            self.record.replace(aside)
        return aside
