"""How large a save may be. The reader and the writer measure alike, so whatever is written opens."""

from hotw_qt.storage.saves.errors import SaveError

# There is room for a rule set at every one of its own limits, and beside it for what `core.journal` allows.
MAX_FILE_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 128 * 2**20
MAX_VALUES = 6_000_000
MAX_NESTING = 24

_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_PUNCTUATION = bytes(set(range(256)) - set(b'"[]{},'))


class Gauge:
    """Measures JSON by its punctuation, a piece at a time, which is many times quicker than parsing it."""

    def __init__(self) -> None:
        self.bytes = self.values = 0
        self._strings = 0
        self._escape = b""  # a backslash at the end of the last piece
        self._is_in_string = False
        self._brackets: list[bytes] = []

    def add(self, piece: bytes) -> None:
        self.bytes += len(piece)
        text = (self._escape + piece).replace(b"\\\\", b"")
        self._escape = b"\\" if text.endswith(b"\\") else b""
        marks = text.replace(b'\\"', b"").translate(_BRACKETS, _NOT_PUNCTUATION)
        parts = marks.replace(b'""', b"").split(b'"')
        outside = b"".join(parts[self._is_in_string :: 2])
        self._is_in_string ^= len(parts) % 2 == 0
        self._strings += len(parts) // 2
        self.values += len(outside) - outside.count(b"]")
        self._brackets.append(outside.replace(b",", b""))

    def require_size(self, name: str) -> None:
        require_bytes(self.bytes, name)
        if max(self.values, self._strings) > MAX_VALUES:
            raise SaveError(f"{name} holds more than the {MAX_VALUES:,} values that a save may hold.")

    def require_shallow(self, name: str) -> None:
        brackets = b"".join(self._brackets)[: 2 * MAX_VALUES]
        for _ in range(MAX_NESTING):
            brackets = brackets.replace(b"[]", b"")
        if b"[]" in brackets or b"[" * (MAX_NESTING + 1) in brackets:
            raise SaveError(f"{name} is nested deeper than the {MAX_NESTING} levels that a save may have.")


def require_bytes(unpacked: int, name: str) -> None:
    if unpacked > MAX_UNPACKED_BYTES:
        raise SaveError(
            f"{name} unpacks to more than the {MAX_UNPACKED_BYTES >> 20} MB that a save may hold."
        )


def values_in(text: bytes) -> int:
    gauge = Gauge()
    gauge.add(text)
    return gauge.values
