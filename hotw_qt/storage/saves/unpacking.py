"""Unpacks a save's bytes as JSON. Whatever is past a limit is refused before it is built in memory."""

import re
import zlib
from collections.abc import Iterator

import msgspec

from hotw_qt.storage.saves import limits
from hotw_qt.storage.saves.errors import SaveError
from rules_db.wrappings import what_it_is

GZIP_MAGIC = b"\x1f\x8b"
GZIP_WINDOW = 16 + zlib.MAX_WBITS

_PIECE = 2**20
_MOST_PACKINGS = 3  # a browser or a mail program may pack a file again
_ADVICE = {
    b"PK\3\4": "If it is a zip file with the game inside, take the game out and open that.",
    b"\xd0\xcf\x11\xe0": "If it is a message from Outlook, save its attachment and open that.",
    b"SQLite format 3\0": "If it is a variant, its name should end in .hotwrules.",
}
_HALF_CHARACTER = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)


def unpacked(data: bytes, name: str) -> bytes:
    """The bytes inside however many layers of gzip, none included. `name` is what messages call the file."""
    if not data:
        raise SaveError(f"{name} is empty.")
    for _ in range(_MOST_PACKINGS):
        if not data.startswith(GZIP_MAGIC[: len(data)]):
            break
        if len(data) > limits.MAX_FILE_BYTES:
            raise SaveError(f"{name} is larger than the {limits.MAX_FILE_BYTES >> 20} MB that a save may be.")
        data = b"".join(_inflated(data, name))
    return data


def parsed(text: bytes, name: str) -> dict[str, object]:
    """Raises SaveError."""
    if not text.startswith(b"{"):
        text = _as_written(text, name)
    gauge = limits.Gauge()
    for start in range(0, len(text), _PIECE):
        gauge.add(text[start : start + _PIECE])
        gauge.require_size(name)
    gauge.require_shallow(name)
    if re.search(rb"\\u[dD]", text):  # half a character can be neither shown nor mailed
        text = _HALF_CHARACTER.sub(lambda escape: b"?" if escape[1] else escape[0], text)
    try:
        return msgspec.json.decode(text, type=dict[str, object])
    except msgspec.ValidationError:
        raise SaveError(f"{name} is damaged: it holds a number that is out of range.") from None
    except (ValueError, RecursionError):
        if b'"hotw-save"' in text[:200]:
            raise SaveError(f"{name} is damaged or cut off.") from None
        raise SaveError(f"{name} is not a saved game.") from None


def _inflated(data: bytes, name: str) -> Iterator[bytes]:
    unpacker, size = zlib.decompressobj(GZIP_WINDOW), 0
    for start in range(0, len(data), _PIECE):
        packed = data[start : start + _PIECE]
        while not unpacker.eof:
            try:
                piece = unpacker.decompress(packed, _PIECE)
            except zlib.error as error:
                raise SaveError(f"{name} is damaged: it cannot be unpacked.") from error
            limits.require_bytes(size := size + len(piece), name)
            yield piece
            if not (packed := unpacker.unconsumed_tail) and len(piece) < _PIECE:
                break
    if not unpacker.eof:
        raise SaveError(f"{name} is cut off: its end is missing.")


def _as_written(data: bytes, name: str) -> bytes:
    """An unpacked save that a text editor has saved again. Raises SaveError for anything else."""
    from rules_db.decoding import decoded_text  # slow to import, and seldom wanted

    opening = decoded_text(data[:64])
    if opening is not None and opening.text.lstrip().startswith("{"):
        limits.require_bytes(len(data), name)
        return data.decode(opening.encoding, errors="replace").lstrip("\ufeff").encode()
    what = what_it_is(data, "game")
    advice = next(
        (text for start, text in _ADVICE.items() if data.startswith(start)), f"It is {what}" if what else ""
    )
    raise SaveError(f"{name} is not a saved game. {advice}".strip())
