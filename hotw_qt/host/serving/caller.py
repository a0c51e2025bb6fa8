"""A WebSocket to a host. The library answers pings and joins fragments unseen, so they are counted here."""

from functools import cached_property

from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame, Opcode
from websockets.protocol import Event

from hotw_qt.core.protocol import limits
from hotw_qt.core.protocol.allowance import Allowance


class Caller(ServerConnection):
    @cached_property
    def _unseen_frames(self) -> Allowance:
        return Allowance(limits.ALLOWANCE, limits.ALLOWANCE_PER_SECOND)

    def process_event(self, event: Event) -> None:
        is_unseen = isinstance(event, Frame) and event.opcode is not Opcode.TEXT
        if is_unseen and not self._unseen_frames.spend(1):
            self.transport.abort()
        else:
            super().process_event(event)
