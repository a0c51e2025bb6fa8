"""Finds the save in an e-mail, however a mail program has saved or forwarded it."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.errors import HeaderParseError
from email.header import decode_header, make_header

from hotw_qt.core.checking import DAMAGE
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.unpacking import GZIP_MAGIC
from rules_db.decoding import decoded_text

MAX_FILE_BYTES = 24 * 2**20
MAX_LINES = 100_000
MAX_PARTS = 200
MAX_CONTAINERS = 20
MAX_FORWARDINGS = 4
# Three of these fit in a message that can be read back: the save, a picture, and a forwarder's margin.
LARGEST_ATTACHMENT = MAX_LINES * 57 // 3

_LONGEST_HEADER = 1000
_FORWARDED = "application/x-forwarded"
_HEADER = re.compile(rb"^(content-type|mime-version|received|message-id): ", re.IGNORECASE | re.MULTILINE)
_APPLE_MAIL_LENGTH = re.compile(rb"\A\d+ *\n")


class _Headers(policy.Compat32):
    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        # Left whole, because some programs encode a forwarded message, which the parser would not undo.
        if name.lower() == "content-type" and value.lstrip().lower().startswith("message/"):
            return name, _FORWARDED
        return name, value[:_LONGEST_HEADER]  # parsing parameters takes time in the square of the length


def is_mail(data: bytes) -> bool:
    """By its contents, since webmail saves a message as .txt, and Apple Mail as .emlx."""
    return not data.startswith((GZIP_MAGIC, b"{", b"PK")) and bool(_HEADER.search(_plain(data[:20_000])))


def attached_save(data: bytes, name: str) -> bytes:
    """Found by its contents, since mail programs rename attachments. Of several, the latest turn."""
    if not data:
        raise SaveError(f"{name} is empty.")
    if len(data) > MAX_FILE_BYTES:
        raise SaveError(f"{name} is larger than the {MAX_FILE_BYTES >> 20} MB that an e-mail may be.")
    try:
        parts = list(_Reading(name).parts(data, MAX_FORWARDINGS))
    except DAMAGE as error:
        raise SaveError(f"{name} is damaged: it cannot be read as an e-mail.") from error
    saves = [(".hotw" in called, _turn(called), each) for called, each in parts if _is_save(each)]
    if saves:
        return max(saves, key=lambda save: save[:2])[-1]
    if any(".hotw" in called for called, _ in parts):
        raise SaveError(f"{name} is damaged: the game attached to it cannot be read.")
    raise SaveError(
        f"{name} has no saved game attached. A reply leaves the attachment behind, "
        "and a report to the group has one only at the end."
    )


def _is_save(data: bytes) -> bool:
    return data.startswith(GZIP_MAGIC) or (data.startswith(b"{") and b'"hotw-save"' in data[:200])


def _turn(called: str) -> tuple[int, str]:
    """The game numbers its files, and a mail program or a person may add to the name at either end."""
    number = re.search(r"-[0-9a-z]{6}-(\d{5,9})-", called)
    return int(number[1]) if number else 0, called


class _Reading:
    """The limits are on the work for the whole file, so a forwarded message counts again."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._lines = self._parts = 0

    def parts(self, data: bytes, forwardings: int) -> Iterator[tuple[str, bytes]]:
        data = _plain(data)
        self._lines += data.count(b"\n")
        self._parts += data.count(b"\n--")
        advice = "Save its attachment, and open that instead."
        if self._lines > MAX_LINES:
            raise SaveError(f"{self._name} has more than the {MAX_LINES:,} lines that can be read. {advice}")
        if forwardings < 0 or self._parts > MAX_PARTS or data.lower().count(b"multipart/") > MAX_CONTAINERS:
            raise SaveError(f"{self._name} has too many parts. {advice}")
        for part in message_from_bytes(data, policy=_Headers()).walk():
            if isinstance(payload := part.get_payload(decode=True), bytes):
                called = _decoded_name(str(part.get_filename())).lower()
                if part.get_content_type() == _FORWARDED or called.endswith(".eml"):
                    yield from self.parts(payload, forwardings - 1)
                else:
                    yield called, payload


def _decoded_name(name: str) -> str:
    """Many programs write a file's name as RFC 2047 writes a subject, which the parser leaves as it is."""
    try:
        return str(make_header(decode_header(name)))
    except (HeaderParseError, LookupError, ValueError):
        return name


def _plain(data: bytes) -> bytes:
    """With whatever a text editor did to it undone."""
    opening = decoded_text(data[:64])
    if opening is not None and opening.encoding.startswith("utf_16"):
        data = data.decode(opening.encoding, errors="replace").encode()
    data = data.removeprefix("\ufeff".encode()).lstrip().replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n")
    return _APPLE_MAIL_LENGTH.sub(b"", data.replace(b"\r", b"\n"), 1)
