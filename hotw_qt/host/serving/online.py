"""A hosted game's presence on a network, for a window or for `hotw serve`: its party and its server."""

from collections.abc import Callable, Iterable

from hotw_qt.core.company_options import without_email
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.messages import Error, Invitations
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.host.host import Host
from hotw_qt.host.serving.party import Party
from hotw_qt.host.serving.server import CLOSED, Server
from hotw_qt.storage.autosaves import game_stem
from hotw_qt.storage.hosted_games import HostedGame


class Online:
    def __init__(self, host: Host, is_saved: Callable[[], bool], changed: Callable[[], None]) -> None:
        """Nobody can join until it listens. Raises NetworkError."""
        self._stored = HostedGame(game_stem(host.match))
        self._stored.take()
        host.match.setup = without_email(host.match.setup)
        self.party = Party(host, self._stored, is_saved, changed)
        self.server: Server | None = None
        self.problem = ""

    @property
    def reach(self) -> Reach:
        """Where it listens, or last did."""
        return self._stored.record.reach

    @property
    def invitations(self) -> Invitations:
        if self.server is None:
            return Invitations(self.reach, dict.fromkeys(self.party.keys.by_seat, ""), "", self.problem)
        links = {seat: self.server.link(key) for seat, key in self.party.keys.by_seat.items()}
        return Invitations(
            self.reach, links, self.server.link(self._stored.record.onlookers_key), self.problem
        )

    def invite_the_uninvited(self, seats: Iterable[int]) -> None:
        """The log tells of it unless the game is only just beginning. Raises NetworkError."""
        match = self.party.host.match
        for seat in seats:
            if seat in match.setup.people and seat not in self.party.keys.by_seat:
                self.party.invite(seat, is_announced=match.moves_made > 0 and not match.is_over)

    def listen(self, reach: Reach) -> None:
        """Raises NetworkError."""
        self._stop_listening(CLOSED)
        try:
            self.server = Server(self.party, reach)
            self._stored.record.reach = self.server.reach
            self._stored.write()
        except NetworkError as error:
            self.problem = str(error)
            raise
        self.problem = ""

    def close(self, error: Error = CLOSED) -> None:
        self._stop_listening(error)
        self._stored.release()

    def disband(self) -> None:
        """Every seat comes to this computer, and no link works again. Raises NetworkError."""
        self.close(Error("The host has taken the game off the network.", is_withdrawn=True))
        for seat in self.party.keys.by_seat:
            self.party.recall(seat, is_announced=not self.party.host.match.is_over)
        self._stored.forget()

    def _stop_listening(self, error: Error) -> None:
        if self.server is not None:
            self.server.close(error)
        self.server = None
