"""Turns the bytes of a text file that somebody brings into text."""

import codecs
import math
from typing import NamedTuple

import charset_normalizer

from rules_db.rows import RuleSetError

# What spreadsheets save CSV in, by Python's name for it.
ENCODINGS = {
    "cp1252": "Western European (Windows-1252)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8_r": "Cyrillic (KOI8-R)",
    "cp866": "Cyrillic (DOS)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "gb18030": "Simplified Chinese (GBK)",
    "cp950": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "utf_8": "Unicode (UTF-8)",
}

# Our files are nearly all ASCII, which is too little to guess a code page from. Others must be named.
_UNNAMED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class Decoded(NamedTuple):
    text: str
    encoding: str  # as Python names it

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")


def decoded_text(data: bytes, encoding: str | None = None) -> Decoded | None:
    """None if the bytes are not text in the named encoding or, without one, in Unicode or Windows-1252.

    A byte-order mark outranks the name, since only some files of a folder may have been saved again.
    """
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_UNNAMED, threshold=math.inf, preemptive_behaviour=False
    )
    best = max(readings, key=_certainty, default=None)
    if encoding is None or (best is not None and best.bom):
        return None if best is None else Decoded(str(best), best.encoding)
    try:
        return Decoded(data.decode(encoding), encoding)
    except UnicodeError:
        return None


def _certainty(reading: charset_normalizer.CharsetMatch) -> tuple[bool, bool]:
    """The library prefers the likeliest prose, which for a table of ids in UTF-8 may be Chinese in UTF-16."""
    return reading.bom, reading.encoding == "utf_8" and "\0" not in str(reading)


def encoding_named(name: str) -> str:
    """Python's name for an encoding that somebody has named."""
    try:
        "".encode(name)  # refuses codecs that are not for text, such as zip
        return codecs.lookup(name).name.replace("-", "_")
    except (LookupError, ValueError):
        raise RuleSetError(
            f"There is no encoding called {name!r:.60}. Name one such as utf-8, windows-1251 or shift-jis."
        ) from None


def encoding_in_words(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding.replace("_", "-").upper())
