"""Writes an e-mail draft as a file. Nothing is ever sent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import formataddr, formatdate
from typing import NamedTuple

import idna

from hotw_qt.core.text import one_line

SUFFIX = ".eml"

_LOCAL_PART = re.compile(r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*", re.ASCII)
_DOMAIN = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    data: bytes


class Reader(NamedTuple):
    name: str
    address: str


def draft(readers: Sequence[Reader], subject: str, body: str, attachments: Sequence[Attachment]) -> bytes:
    message = EmailMessage(policy.SMTP.clone(cte_type="7bit"))
    message["X-Unsent"] = "1"  # a mail program that knows this opens the file ready to send

    message["Date"] = formatdate(localtime=True)
    message.set_content(body.encode(errors="replace").decode())
    for file in attachments:
        main, _, sub = file.media_type.partition("/")
        message.add_attachment(file.data, maintype=main, subtype=sub, filename=file.name)
    # EmailMessage folds these two wrongly before Python 3.13: it can encode a comma, and so lose a reader.
    mailboxes = {
        address.lower(): _mailbox(name, address) for name, raw in readers if (address := _ascii(raw))
    }
    to = "To: {}\r\n".format(",\r\n ".join(mailboxes.values())) if mailboxes else ""
    title = Header(_header_text(subject), header_name="Subject").encode(linesep="\r\n")
    return f"{to}Subject: {title}\r\n".encode() + message.as_bytes()


def _header_text(text: str) -> str:
    """`=?` would begin an encoded word, in which a line break can hide."""
    return one_line(text, 200).replace("=?", "= ?")


def _mailbox(name: str, address: str) -> str:
    """Without punctuation in the name, which a careless program would take to begin another address."""
    return formataddr((re.sub(r"[^\w'-]+", " ", name).strip(), address))


def _ascii(address: str) -> str | None:
    """None for an address that no header can hold. The body of the message still names it."""
    local, _, domain = address.rpartition("@")
    try:
        domain = (
            domain if domain.isascii() else idna.encode(domain, uts46=True).decode()
        )  # Python's own turns ß to ss
    except UnicodeError:
        return None
    if not (_LOCAL_PART.fullmatch(local) and _DOMAIN.fullmatch(domain)) or "=?" in local:
        return None
    return f"{local}@{domain}"
