"""A game that is hosted with no window. Every person plays from elsewhere."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hotw_qt.core.bots import BotError, BotProgram
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.messages import Error
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.core.seats import Computer
from hotw_qt.host.host import Host
from hotw_qt.host.serving.bot_minder import BotMinder
from hotw_qt.host.serving.online import Online
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.writing import SaveWriter


class ServedGame:
    def __init__(
        self,
        match: AnyMatch,
        path: Path,
        worker: Worker,
        changed: Callable[[], None],
        bots: Mapping[str, BotProgram] | None = None,
        report_bot: Callable[[str], None] = print,
    ) -> None:
        """Raises NetworkError."""
        self.match = match
        self._path, self._writer, self._changed = path, SaveWriter(match), changed
        self._failure: asyncio.Future[SaveError] = asyncio.get_running_loop().create_future()
        self._host = Host(match, worker, self._keep, self._publish, lambda seat: None, lambda: bots or {})
        self._minder = BotMinder(self._host, report_bot)
        self.online = Online(self._host, lambda: not self._failure.done(), self._publish)

    def open(self, reach: Reach) -> None:
        """Raises BotError, NetworkError or SaveError."""
        self._host.bots.settle()
        for trouble in self._host.bots.troubles.values():
            raise BotError(trouble.reason)
        self.online.listen(reach)
        self.online.invite_the_uninvited(self.match.setup.people)
        self._writer.write(self._path)

    def replace(self, seat: int, name: str, computer: Computer | None) -> None:
        """A person gets a new invitation. Raises NetworkError or SaveError."""
        party = self.online.party
        if computer is None:
            party.invite(seat, is_announced=False)
        else:
            party.recall(seat, is_announced=False)
        self._host.stop()  # it is not played on until it is served again
        self._host.replace(seat, replace(self.match.setup.seats[seat], name=name, computer=computer), "")
        if self._failure.done():
            raise self._failure.result()

    async def play(self) -> None:
        """Until it is cancelled. Raises SaveError, before anybody is told of the unsaved move."""
        self._host.advance()
        raise await asyncio.shield(self._failure)

    async def close(self) -> None:
        self._host.stop()
        server = self.online.server
        if self._failure.done():
            self.online.close(Error("The host could not save the game, and has stopped.", is_passing=True))
        else:
            self.online.close()
        self._host.bots.wait_closed()
        if server is not None:
            await server.wait_closed()

    def _keep(self) -> None:
        try:
            self._writer.write(self._path)
        except SaveError as error:
            self._host.stop()
            if not self._failure.done():
                self._failure.set_result(error)

    def _publish(self) -> None:
        self.online.party.publish()
        self._changed()
        if self._host.bots.troubles:
            asyncio.get_running_loop().call_soon(self._minder.mind)
        if self.online.party.company.left:
            asyncio.get_running_loop().call_soon(self._fill_empty_seats)

    def _fill_empty_seats(self) -> None:
        """With no window, there is nobody to ask who should play a seat that has been given up."""
        party, computer = self.online.party, Computer(self.match.definition.default_skill)
        for seat in () if self._host.is_stopped or self.match.is_over else party.keys.left:
            with suppress(NetworkError):  # a full disk is reported by the save
                party.recall(seat, is_announced=False)
            self._host.replace(seat, replace(self.match.setup.seats[seat], computer=computer), "")
