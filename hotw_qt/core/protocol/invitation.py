"""`hotw://HOST:PORT/GAME_ID?key=KEY&pin=PIN`: one seat's way into a game, and the only account there is."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlsplit

SCHEME = "hotw:"

_LONGEST_TEXT = 10_000
_MOST_TRIED = 20
_START = re.compile("hotw://", re.IGNORECASE | re.ASCII)
_LINK = re.compile(r"[^\s<>\"']*")
_LINE_BREAK = re.compile(r"[ \t]*[\r\n][\s>]*")  # with the marks of a quoted reply
_FLATTENED_BREAK = re.compile(r"\s[\s>]*")  # as a field of one line leaves it
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))  # where a chat program may wrap a long word
_HOST = re.compile(r"[0-9a-z_-]{1,63}(\.[0-9a-z_-]{1,63})*\.?|[0-9a-f.]*:[0-9a-f:.]+")
_WORD = re.compile(r"[0-9A-Za-z_-]{1,400}")
_PIN = re.compile(r"[0-9A-Fa-f]{64}")


class InvitationError(ValueError):
    """The message says what is wrong, for the player."""


@dataclass(frozen=True)
class Invitation:
    host: str
    port: int
    game_id: str
    key: str = field(repr=False)
    pin: str  # the SHA-256 of the host's certificate

    @property
    def address(self) -> str:
        return address_text(self.host, self.port)

    @property
    def link(self) -> str:
        return f"hotw://{self.address}/{self.game_id}?key={self.key}&pin={self.pin}"


def address_text(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def read_address(text: str) -> tuple[str, int | None]:
    """`HOST` or `HOST:PORT`, with the host in ASCII so that it cannot pass for another."""
    text = text.strip()
    is_bare_ipv6 = text.count(":") > 1 and "[" not in text
    try:
        parts = urlsplit(f"//[{text}]" if is_bare_ipv6 else f"//{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host, port = "", None
    if not _HOST.fullmatch(host) or re.search(r"[@/?#\s]", text):
        raise InvitationError(f"“{text:.80}” is not an address such as 192.168.1.20 or example.org:4689.")
    return host, port


def read_invitation(text: str) -> Invitation:
    """The first whole link in the text, which may be a message with its lines wrapped by a mail program."""
    first_fault = None
    for rest in _START.split(text.translate(_INVISIBLE), _MOST_TRIED)[1:]:
        rest = re.sub("&amp;", "&", rest[:_LONGEST_TEXT], flags=re.IGNORECASE)
        for mended in (rest, _LINE_BREAK.sub("", rest), _FLATTENED_BREAK.sub("", rest)):
            try:
                return _invitation(_LINK.findall(mended)[0])
            except InvitationError as fault:
                first_fault = first_fault or fault
    raise first_fault or InvitationError("There is no invitation here. One begins with hotw://.")


def _invitation(link: str) -> Invitation:
    """From after its scheme. A key's case matters, unless the whole link has been put in capitals."""
    link = link.rstrip(".,;:!?)]")
    address, _, rest = (link.lower() if link.isupper() else link).partition("/")
    game_id, _, query = rest.partition("?")
    game_id, fields = game_id.rstrip("/"), parse_qs(query)
    key, pin = fields.get("key", [""])[0], _PIN.match(fields.get("pin", [""])[0])
    if not (pin and _WORD.fullmatch(game_id) and _WORD.fullmatch(key)):
        raise InvitationError("A part of this invitation is missing. Copy the whole link again.")
    host, port = read_address(address)
    if not port:
        raise InvitationError("This invitation has no port after its address. Copy the whole link again.")
    return Invitation(host, port, game_id, key, pin[0].lower())
