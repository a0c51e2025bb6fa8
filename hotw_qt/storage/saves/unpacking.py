"""Unpacks a save's bytes as JSON. Whatever is past a limit is refused before it is built in memory."""

import json
import math
import re
import zlib
from typing import Any, NoReturn

from hotw_qt.storage.saves.errors import SaveError

MAX_FILE_BYTES = 16 * 2**20
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_VALUES = 1_500_000
MAX_NESTING = 24
MAX_DIGITS = 18

GZIP_MAGIC = b"\x1f\x8b"
GZIP_WINDOW = 16 + zlib.MAX_WBITS

_WRAPPINGS = {
    b"PK\3\4": "If it is a zip file with the game inside, take the game out and open that.",
    b"\xd0\xcf\x11\xe0": "If it is a message from Outlook, save its attachment and open that.",
}
_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_PUNCTUATION = bytes(set(range(256)) - set(b'"[]{},'))
_STRING = re.compile(rb'"[^"]*"')
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def unpacked_json(data: bytes, name: str) -> Any:
    """Raises SaveError. `name` is what messages call the file."""
    packed = _unpacked(data, name)
    if not packed.startswith(b"{"):
        raise SaveError(f"{name} is not a saved game.")
    _require_modest_shape(packed, name)
    try:
        text = packed.decode()
        document = json.loads(text, parse_int=_integer, parse_float=_real, parse_constant=_out_of_range)
    except OverflowError:
        raise SaveError(f"{name} is damaged: it holds a number that is out of range.") from None
    except (ValueError, RecursionError):
        raise SaveError(f"{name} is not a saved game.") from None
    if _SURROGATE.search(text):  # half a character can be neither shown nor mailed
        return json.loads(json.dumps(document, ensure_ascii=False).encode(errors="replace"))
    return document


def _unpacked(data: bytes, name: str) -> bytes:
    if not data:
        raise SaveError(f"{name} is empty.")
    if not data.startswith(GZIP_MAGIC[: len(data)]):
        advice = next((text for start, text in _WRAPPINGS.items() if data.startswith(start)), "")
        raise SaveError(f"{name} is not a saved game. {advice}".strip())
    if len(data) > MAX_FILE_BYTES:
        raise SaveError(f"{name} is larger than the {MAX_FILE_BYTES >> 20} MB that a save may be.")
    unpacker = zlib.decompressobj(GZIP_WINDOW)
    try:
        text = unpacker.decompress(data, MAX_UNPACKED_BYTES + 1)
    except zlib.error as error:
        raise SaveError(f"{name} is damaged: it cannot be unpacked.") from error
    if len(text) > MAX_UNPACKED_BYTES:
        raise SaveError(
            f"{name} unpacks to more than the {MAX_UNPACKED_BYTES >> 20} MB that a save may hold."
        )
    if not unpacker.eof:
        raise SaveError(f"{name} is cut off: its end is missing.")
    return text


def _require_modest_shape(text: bytes, name: str) -> None:
    """Measures the punctuation outside strings, which is many times quicker than parsing."""
    too_many = SaveError(f"{name} holds more than the {MAX_VALUES:,} values that a save may hold.")
    marks = text.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_BRACKETS, _NOT_PUNCTUATION)
    marks = marks.replace(b'""', b"")
    if marks.count(b'"') > 2 * MAX_VALUES:
        raise too_many
    marks = _STRING.sub(b"", marks)
    if len(marks) - marks.count(b"]") > MAX_VALUES:
        raise too_many
    brackets = marks.replace(b",", b"")[: 2 * MAX_VALUES]
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or b"[" * (MAX_NESTING + 1) in brackets:
        raise SaveError(f"{name} is nested deeper than the {MAX_NESTING} levels that a save may have.")


def _out_of_range(text: str) -> NoReturn:
    raise OverflowError(text)


def _integer(text: str) -> int:
    return int(text) if len(text) <= MAX_DIGITS else _out_of_range(text)


def _real(text: str) -> float:
    number = float(text)
    return number if math.isfinite(number) else _out_of_range(text)
