"""Whether, and how, the game in this window is open to a network."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from hotw_qt.core.company_options import EMAIL
from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.messages import Message, Offline
from hotw_qt.host.host import Host
from hotw_qt.host.serving.table_talk import TableTalk
from hotw_qt.storage.autosaves import game_stem
from hotw_qt.storage.hosted_games import HostedGame

if TYPE_CHECKING:
    from hotw_qt.host.serving.online import Online


def is_hosted_here(host: Host) -> bool:
    """Whether people elsewhere are waiting for this computer to open the game again."""
    match, stored = host.match, HostedGame(game_stem(host.match))
    if EMAIL.id in match.setup.options or match.origin.is_seedless or not stored.exists:
        return False
    if match.is_over:
        with suppress(NetworkError):
            stored.read()
        return not stored.record.keys.keys() <= stored.record.saw_the_end
    return True


class Networking:
    def __init__(
        self,
        host: Host,
        is_saved: Callable[[], bool],
        changed: Callable[[], None],
        tell: Callable[[Message], None],
    ) -> None:
        self.online: Online | None = None
        self._host, self._is_saved, self._changed, self._tell = host, is_saved, changed, tell
        self._talk = TableTalk()
        self._invitations: Message | None = None

    @property
    def remote(self) -> Collection[int]:
        return self.online.party.keys.by_seat if self.online else ()

    def go_online(self, request: requests.GoOnline | None) -> None:
        """With no request, as it was when it was last open. Raises NetworkError if it stays offline."""
        from hotw_qt.host.serving.online import Online  # slow to import, and most games never need it

        online = self.online = self.online or Online(self._host, self._is_saved, self._changed)
        online.problem = ""
        try:
            online.invite_the_uninvited(request.remote if request else ())
            if request is None or online.server is None or request.reach != online.reach:
                online.listen(request.reach if request else online.reach)
        except NetworkError as error:
            online.problem = str(error)

    def obey(self, request: requests.Request, speaker: int | None) -> bool:
        """False for a request that is not about the network."""
        if (online := self.online) is None:
            return False
        people, is_over = self._host.match.setup.people, self._host.match.is_over
        try:
            match request:
                case requests.Say(text):
                    online.party.say(speaker, text)
                case requests.Invite(seat) if seat is None or seat in people:
                    online.party.invite(seat, is_announced=not is_over)
                case requests.Recall(seat):
                    online.party.recall(seat, is_announced=not is_over)
                case requests.GoOffline():
                    self.online = None
                    self.begin_again()
                    self._tell(Offline())
                    online.disband()
                case _:
                    return False
        except NetworkError as error:
            online.problem = str(error)
        return True

    def reseat(self, request: requests.Replace) -> None:
        """Withdraws the seat's invitation, and makes a new one for a successor who plays from elsewhere."""
        if (online := self.online) is None:
            return
        try:
            if request.is_remote and request.computer is None:
                online.party.invite(request.seat, is_announced=False)
            else:
                online.party.recall(request.seat, is_announced=request.computer is None)
        except NetworkError as error:
            online.problem = str(error)

    def begin_again(self) -> None:
        """The window has forgotten what it was told."""
        self._talk, self._invitations = TableTalk(), None

    def publish(self) -> list[Message]:
        """Wakes the guests, and gives what is new to this window."""
        if self.online is None:
            return []
        party = self.online.party
        party.publish()
        news = self._talk.news(party.company, party.stored.record.chat)
        if (invitations := self.online.invitations) != self._invitations:
            self._invitations = invitations
            news.append(invitations)
        return news

    def close(self) -> None:
        if self.online is not None:
            self.online.close()
        self.online = None
