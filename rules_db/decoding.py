"""Turns the bytes of a text file that somebody brings into text."""

from typing import NamedTuple

import charset_normalizer

# Our files are nearly all ASCII, which is too little to guess a code page from. Any other must be named.
_UNNAMED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class Decoded(NamedTuple):
    text: str
    encoding: str  # as Python names it


def decoded_text(data: bytes) -> Decoded | None:
    """None if the bytes are not text in Unicode or Windows-1252."""
    best = charset_normalizer.from_bytes(data, cp_isolation=_UNNAMED, threshold=1).best()
    return None if best is None else Decoded(str(best), best.encoding)
