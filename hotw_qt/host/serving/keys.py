"""Which key opens which seat of a hosted game."""

import secrets

from hotw_qt.core.match import AnyMatch
from hotw_qt.storage.hosted_games import Record

_KEY_BYTES = 16


class Keys:
    """A seat of None is the onlookers, who share one key."""

    def __init__(self, match: AnyMatch, record: Record) -> None:
        self._match, self._record = match, record
        if not record.onlookers_key:
            self.cut(None)

    @property
    def by_seat(self) -> dict[int, str]:
        seats, keys = self._match.setup.seats, self._record.keys
        return {seat: keys[seats[seat].id] for seat in self._match.setup.people if seats[seat].id in keys}

    def cut(self, seat: int | None) -> None:
        """A new key, in place of any that the seat had."""
        key = secrets.token_hex(_KEY_BYTES)
        if seat is None:
            self._record.onlookers_key = key
        else:
            self._record.keys[self._match.setup.seats[seat].id] = key

    def destroy(self, seat: int) -> None:
        self._record.keys.pop(self._match.setup.seats[seat].id, None)

    def seat_of(self, shown: str) -> int | None:
        """Raises KeyError."""
        for seat, key in (*self.by_seat.items(), (None, self._record.onlookers_key)):
            if secrets.compare_digest(key.encode(), shown.encode()):
                return seat
        raise KeyError(shown)
