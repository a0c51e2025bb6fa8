"""Writes NAME.hotw: one gzip-compressed JSON object that holds a whole match."""

import zlib
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

from hotw_qt.core import encoding
from hotw_qt.core.journal import Entry, changes_between
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.remarks import MovesDropped
from hotw_qt.storage.saves import layout, limits
from hotw_qt.storage.saves.captions import with_caption
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.unpacking import GZIP_WINDOW
from rules_db.atomic import write_atomically

_COMPRESSION = 4  # four times as quick as the usual level on a map's outlines, for a twentieth more bytes
_REMARKS_KEPT = 200  # when a journal is cut short, since messages may be unread and orders standing


class SaveWriter:
    """Saves one match again and again. The rules and each journal entry are compressed only once.

    A game that grows past the reader's limits is saved from its present position on, so that it still opens.
    """

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._latest: Entry | None = None  # the last entry that was dealt with
        origin = match.origin
        head = layout.Head(
            layout.FORMAT_NAME,
            layout.FORMAT_VERSION,
            match.definition.id,
            origin.game_id,
            origin.revision,
            origin.branched,
            encoding.stored_rules(origin.rule_set),
            origin.challenge,
            origin.is_seedless,
        )
        text = encoding.json_bytes(head)[:-1] + b',"journal":['
        self._head_size = len(text), limits.values_in(text)
        self._head_packer, self._head = _packed_head(text)
        self._restart_journal()

    def to_bytes(self) -> bytes:
        """Raises SaveError."""
        journal = self._match.journal
        if self._count > len(journal) or (self._count and journal[self._count - 1] is not self._latest):
            self._restart_journal()  # a move was undone
        while self._count < len(journal) and self._fits():
            self._add(journal[self._count])
            self._count += 1
        if not self._fits(tail := self._tail()):
            self._drop_earlier_moves()
            tail = self._tail()
        self._latest = journal[-1]
        packer = self._packer.copy()
        packed = b"".join([*self._packed, packer.compress(tail), packer.flush()])
        if not self._fits(tail) or len(packed) > limits.MAX_FILE_BYTES:
            raise SaveError("This game's rules and position are too large for a save.")
        return packed

    def write(self, path: Path, caption: str = "") -> None:
        packed = self.to_bytes()
        write_file(path, with_caption(packed, caption) if caption else packed)

    def _restart_journal(self) -> None:
        origin = self._match.origin
        self._packer, self._packed = self._head_packer.copy(), [self._head]
        self._bytes, self._values = self._head_size
        self._count = 0  # of the match's entries that have been dealt with

        self._dropped = (
            layout.Dropped(origin.moves_dropped, origin.first_counter) if origin.moves_dropped else None
        )

    def _add(self, entry: Entry) -> None:
        text = (b"," if self._bytes > self._head_size[0] else b"") + encoding.json_bytes(
            encoding.stored_entry(entry)
        )
        self._bytes += len(text)
        self._values += limits.values_in(text)
        self._packed.append(self._packer.compress(text))

    def _fits(self, tail: bytes = b"") -> bool:
        is_small = self._bytes + len(tail) <= limits.MAX_UNPACKED_BYTES
        return is_small and self._values + limits.values_in(tail) <= limits.MAX_VALUES

    def _drop_earlier_moves(self) -> None:
        match = self._match
        self._restart_journal()
        self._dropped = layout.Dropped(match.moves_made, match.chance.counter)
        self._add(
            Entry(None, None, (), (MovesDropped(match.moves_made),), changes_between({}, match.position))
        )
        for remark in [entry for entry in match.journal[1:] if entry.move is None][-_REMARKS_KEPT:]:
            self._add(remark)
        self._count = len(match.journal)

    def _tail(self) -> bytes:
        match = self._match
        seats = [
            layout.StoredSeat(seat.id, seat.name, seat.colour, seat.computer, **asdict(account))
            for seat, account in zip(match.setup.seats, match.accounts, strict=True)
        ]
        tail = layout.Tail(
            layout.StoredSetup(seats, sorted(match.setup.options)),
            layout.StoredChance(str(match.chance.seed), match.chance.counter),
            encoding.stored_changes(list(match.position.items())),
            self._dropped,
        )
        return b"]," + encoding.json_bytes(tail)[1:]


@lru_cache(maxsize=1)
def _packed_head(text: bytes) -> tuple["zlib._Compress", bytes]:
    """Most of the work of a save, and the same for all of a game's files. Use only copies of the packer."""
    packer = zlib.compressobj(_COMPRESSION, wbits=GZIP_WINDOW)
    return packer, packer.compress(text)


def write_file(path: Path, data: bytes) -> None:
    """Atomically. Raises SaveError."""
    try:
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise SaveError(
            f"{path.name} could not be saved: {getattr(error, 'strerror', None) or error}."
        ) from error


def write_save(match: AnyMatch, path: Path) -> None:
    SaveWriter(match).write(path)
