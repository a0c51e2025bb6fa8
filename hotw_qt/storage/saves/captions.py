"""A line about a save, kept as the comment of its gzip header so that a menu need not unpack it."""

from pathlib import Path
from urllib.parse import quote, unquote

from hotw_qt.core.text import one_line

_HEADER = 10  # bytes, before any optional field
_FLAGS, _HAS_COMMENT = 3, b"\x10"
_LONGEST = 200  # characters, each of up to 12 bytes when it is escaped


def with_caption(packed: bytes, caption: str) -> bytes:
    """`packed` has no optional field. A comment must be Latin-1, so other letters are escaped."""
    comment = quote(caption[:_LONGEST], safe=" ,:", errors="replace").encode()
    return b"".join(
        [packed[:_FLAGS], _HAS_COMMENT, packed[_FLAGS + 1 : _HEADER], comment, b"\0", packed[_HEADER:]]
    )


def read_caption(path: Path) -> str:
    """Empty if it has none. Raises OSError."""
    with path.open("rb") as file:
        start = file.read(_HEADER + 12 * _LONGEST)
    if start[_FLAGS : _FLAGS + 1] != _HAS_COMMENT:
        return ""
    return one_line(unquote(start[_HEADER:].partition(b"\0")[0]), _LONGEST)
