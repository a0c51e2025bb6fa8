"""A game by e-mail at this computer: each change is recorded, and a parcel is made when it must travel."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hotw_qt.core.company_options import email_starter
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.protocol.messages import ParcelFailed, ParcelWritten
from hotw_qt.core.protocol.requests import MakeParcel
from hotw_qt.storage.email_record import EmailRecord
from hotw_qt.storage.locks import BusyError, locked
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import fingerprint
from hotw_qt.storage.saves.writing import SaveWriter

_LOCK_SECONDS = 3


class SupersededError(Exception):
    """Another window has changed this computer's record of the game."""


@dataclass(frozen=True)
class Arrival:
    """What opening a file found."""

    notice: str = ""
    entries: int | None = None  # how many the file had, if it brought anything new
    shared: int | None = None  # how many it had in common with a history that it replaces
    elsewhere: tuple[int, ...] = ()  # people who came in here, but have since played at their own computers


class EmailGame:
    def __init__(self, match: AnyMatch, arrival: Arrival | None) -> None:
        self._match, self._record, self._writer = match, EmailRecord(match), SaveWriter(match)
        self._as_last_seen = fingerprint(self.path)
        self._is_failing = False
        self._players = self._record.players()
        if arrival is not None:
            self._take_in(arrival)
        elif not self._record.exists and (starter := email_starter(match.setup)) is not None:
            self.place(starter, here=True)

    @property
    def path(self) -> Path:
        return self._record.save

    @property
    def knows_anybody(self) -> bool:
        return bool(self._players.addresses)

    @property
    def news_from(self) -> int:
        return self._players.arrived

    def is_current(self) -> bool:
        return fingerprint(self.path) in (self._as_last_seen, None)

    def is_here(self, seat: int) -> bool:
        return (
            self._match.setup.seats[seat].is_human and self._record.address(seat) in self._players.addresses
        )

    def place(self, seat: int, here: bool) -> None:
        address = self._record.address(seat)
        self._players.addresses = [each for each in self._players.addresses if each != address] + [
            address
        ] * here
        self._record.keep(self._players)

    def first_unseen(self, seat: int) -> int | None:
        """Where a replay for this player begins, if anything was played while the file was away."""
        seen = self._players.seen.get(self._match.setup.seats[seat].id, 0)
        missed = self._match.journal[seen : self._players.arrived]
        return seen if any(entry.move is not None for entry in missed) else None

    def has_seen_all(self, seat: int) -> None:
        if self.is_current():
            self._players.seen[self._match.setup.seats[seat].id] = len(self._match.journal)
            self._record.keep(self._players)

    def record(self) -> None:
        """Raises SupersededError, or SaveError at the first of a run of failures."""
        try:
            with locked(self.path, _LOCK_SECONDS):
                if not self.is_current():
                    raise SupersededError
                self._writer.write(self.path)
                self._as_last_seen = fingerprint(self.path)
        except BusyError:
            raise SupersededError from None
        except SaveError:
            was_failing, self._is_failing = self._is_failing, True
            if not was_failing:
                raise
        else:
            self._is_failing = False

    def make_parcel(self, reader: int | None, contents: MakeParcel) -> ParcelWritten | ParcelFailed:
        from hotw_qt.host.email import parcels  # slow to import, and most games never need it

        try:
            return parcels.write_parcel(self._match, reader, contents)
        except SaveError as error:
            return ParcelFailed(str(error))

    def withdraw_parcel(self) -> None:
        from hotw_qt.host.email import parcels

        for path in parcels.files_of_this_turn(self._match):
            with suppress(OSError):
                path.unlink()

    def _take_in(self, arrival: Arrival) -> None:
        players = self._players
        if arrival.entries is not None:
            players.arrived = arrival.entries
        if arrival.shared is not None:
            players.seen = {seat: min(count, arrival.shared) for seat, count in players.seen.items()}
        for seat in arrival.elsewhere:
            self.place(seat, here=False)
        self._record.keep(players)
