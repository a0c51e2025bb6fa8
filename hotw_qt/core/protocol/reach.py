"""Where a host listens, and where its invitations say that it is."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 4689

Port = Annotated[int, Meta(ge=0, le=65535)]


@dataclass(frozen=True)
class Reach:
    listen: str = LOOPBACK
    port: Port | None = None  # None is the game's last, else the usual one; 0 its last, else any that is free
    address: str = ""  # in the invitations, if it is not the one listened on
    outer_port: Port = 0  # likewise, as when a router forwards another
