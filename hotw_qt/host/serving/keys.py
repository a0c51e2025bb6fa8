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

    @property
    def not_joined(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.by_seat if self._id(seat) in self._record.not_joined)

    @property
    def left(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.by_seat if self._id(seat) in self._record.left)

    def cut(self, seat: int | None) -> None:
        """A new key, in place of any that the seat had."""
        key = secrets.token_hex(_KEY_BYTES)
        if seat is None:
            self._record.onlookers_key = key
        else:
            self.destroy(seat)
            self._record.keys[self._id(seat)] = key
            self._record.not_joined.add(self._id(seat))

    def note_use(self, seat: int) -> bool:
        """Whether it is the first."""
        is_first = seat in (*self.not_joined, *self.left)
        self._record.not_joined.discard(self._id(seat))
        self._record.left.discard(self._id(seat))
        return is_first

    def give_up(self, seat: int) -> None:
        """The seat gets a key that nobody has, so that its hand does not come to the host's screen."""
        self.cut(seat)
        self.note_use(seat)
        self._record.left.add(self._id(seat))

    def destroy(self, seat: int) -> None:
        self._record.keys.pop(self._id(seat), None)
        self._record.not_joined.discard(self._id(seat))
        self._record.left.discard(self._id(seat))

    def seat_of(self, shown: str) -> int | None:
        """Raises KeyError."""
        for seat, key in (*self.by_seat.items(), (None, self._record.onlookers_key)):
            if secrets.compare_digest(key.encode(), shown.encode()):
                return seat
        raise KeyError(shown)

    def _id(self, seat: int) -> str:
        return self._match.setup.seats[seat].id
