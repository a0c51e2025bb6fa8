"""The listening socket. It keeps count of callers who have shown no key, since each costs memory."""

import errno
import gc
import socket
from contextlib import suppress
from typing import Any

from hotw_qt.core.protocol import limits
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import address_text
from hotw_qt.core.protocol.reach import USUAL_PORT, Reach

_CALLERS_BETWEEN_COLLECTIONS = 200  # each leaves its TLS state in a cycle, which Python is slow to look for
_ADVICE = {
    errno.EADDRINUSE: "another program is using that port",
    errno.EADDRNOTAVAIL: "that is not an address of this computer",
    errno.EACCES: "that port is not open to this user",
}


class Lobby(socket.socket):
    """When it is full the longest waiter makes way, so that idle callers cannot shut a player out."""

    def __init__(self, listening: socket.socket) -> None:
        super().__init__(fileno=listening.detach())
        self._waiting: dict[object, socket.socket] = {}
        self._accepted = 0

    @property
    def port(self) -> int:
        return int(self.getsockname()[1])

    def listen(self, backlog: int = 0, /) -> None:
        """With the longest queue there is. A caller who finds it full waits in silence, and is never told."""
        super().listen(socket.SOMAXCONN)

    def accept(self) -> tuple[socket.socket, Any]:
        caller, address = super().accept()
        self._accepted += 1
        if self._accepted % _CALLERS_BETWEEN_COLLECTIONS == 0:
            gc.collect()
        self._waiting = {known: each for known, each in self._waiting.items() if each.fileno() >= 0}
        if len(self._waiting) >= limits.MOST_CALLERS:
            with suppress(OSError):
                self._waiting.pop(next(iter(self._waiting))).shutdown(socket.SHUT_RDWR)
        self._waiting[address] = caller
        return caller, address

    def admit(self, address: object) -> None:
        self._waiting.pop(address, None)


def open_lobby(reach: Reach, last_port: int | None) -> Lobby:
    """Raises NetworkError. A game keeps the port that it has had, unless it is told otherwise."""
    if reach.port is None:
        ports = [last_port] if last_port else [*range(USUAL_PORT, USUAL_PORT + 10), 0]
    else:
        ports = [reach.port] if reach.port else [last_port or 0, 0]
    family, reason = socket.AF_INET6 if ":" in reach.listen else socket.AF_INET, ""
    for port in ports:
        try:
            return Lobby(socket.create_server((reach.listen, port), family=family))
        except OSError as error:
            reason = _ADVICE.get(error.errno or 0, str(error.strerror).partition(" (while")[0].lower())
    raise NetworkError(f"The game cannot listen on {address_text(reach.listen, ports[0])}: {reason}.")
