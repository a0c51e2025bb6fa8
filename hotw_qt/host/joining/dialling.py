"""Reaches the host of an invitation, and makes sure that it is that host before the key is sent."""

import hashlib
import logging
import socket
import ssl

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from hotw_qt.core.protocol import limits
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.storage.saves.limits import MAX_FILE_BYTES

_SECONDS = 6
_QUIET = logging.Logger(__name__, logging.CRITICAL)


class UnreachableError(NetworkError):
    """Trying again later may succeed."""


class _WithoutRedirection(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc


async def dial(invitation: Invitation) -> ClientConnection:
    """Raises UnreachableError."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # the pin stands in for both
    address = invitation.address
    try:
        connection = await _WithoutRedirection(
            f"wss://{address}/",
            ssl=context,
            proxy=None,
            user_agent_header=None,
            open_timeout=_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=1,
            max_size=MAX_FILE_BYTES,
            max_queue=4,
            logger=_QUIET,
        )
    except (OSError, ValueError, WebSocketException) as error:
        raise UnreachableError(_explained(error, invitation)) from error
    certificate = connection.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
    if hashlib.sha256(certificate or b"").hexdigest() != invitation.pin:
        connection.transport.abort()
        raise UnreachableError(
            f"What answers at {address} is not the game of this invitation, so your key was not sent. "
            "The host may have another game open."
        )
    return connection


def _explained(error: Exception, invitation: Invitation) -> str:
    address = invitation.address
    match error:
        case socket.gaierror():
            return f"No computer called {invitation.host} can be found. Is this one online?"
        case ConnectionRefusedError():
            return f"The computer at {address} is not hosting a game just now. Ask the host to open it."
        case ssl.SSLError() | ValueError() | WebSocketException() | ConnectionResetError():
            return f"Something answers at {address}, but it is not a host of this game."
    return (
        f"Nothing answers at {address}. The host's computer may be off, "
        "or a router or a firewall may be in the way."
    )
