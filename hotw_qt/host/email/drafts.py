"""Writes an e-mail draft as a file. Nothing is ever sent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate

from hotw_qt.core.seats import Seat
from hotw_qt.core.text import one_line

SUFFIX = ".eml"

_LOCAL_PART = re.compile(r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*", re.ASCII)
_DOMAIN = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    data: bytes


def draft(readers: Sequence[Seat], subject: str, body: str, attachments: Sequence[Attachment]) -> bytes:
    message = EmailMessage(policy.SMTP.clone(cte_type="7bit"))
    message["X-Unsent"] = "1"  # a mail program that knows this opens the file ready to send
    addresses = {each.addr_spec.casefold(): each for seat in readers if (each := _address(seat))}
    if addresses:
        message["To"] = tuple(addresses.values())
    message["Subject"] = _header_text(subject)
    message["Date"] = formatdate(localtime=True)
    message.set_content(body.encode(errors="replace").decode())
    for file in attachments:
        main, _, sub = file.media_type.partition("/")
        message.add_attachment(file.data, maintype=main, subtype=sub, filename=file.name)
    return message.as_bytes()


def _header_text(text: str) -> str:
    """`=?` would begin an encoded word, in which a line break can hide."""
    return one_line(text, 200).replace("=?", "= ?")


def _address(seat: Seat) -> Address | None:
    """None for an address that no header can hold. The body of the message still names it."""
    local, _, domain = seat.email.rpartition("@")
    try:
        domain = domain.encode("idna").decode()
    except UnicodeError:
        return None
    if not (_LOCAL_PART.fullmatch(local) and _DOMAIN.fullmatch(domain)) or "=?" in local:
        return None
    # Python can lose the quotes round a long name, and then its punctuation would begin another address.
    name = re.sub(r"[^\w'-]+", " ", seat.name).strip()
    return Address(name, local, domain)
