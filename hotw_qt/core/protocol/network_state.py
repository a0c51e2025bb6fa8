"""What a window knows of the network that its game is played over, put together from messages."""

from hotw_qt.core.protocol import limits
from hotw_qt.core.protocol.messages import Chat, ChatLine, Company, Contact, Invitations, Message, Offline


class NetworkState:
    def __init__(self) -> None:
        self.company: Company | None = None
        self.chat: list[ChatLine] = []
        self.invitations: Invitations | None = None  # if this window is the host
        self.contact: Contact | None = None  # if it is not

    @property
    def is_guest(self) -> bool:
        return self.contact is not None

    @property
    def is_online(self) -> bool:
        return self.is_guest or self.invitations is not None

    @property
    def is_cut_off(self) -> bool:
        return self.contact is not None and self.contact.state != "joined"

    def is_away(self, person: int) -> bool:
        """As far as is known, which is not at all while the host is out of reach."""
        company = None if self.is_cut_off else self.company
        return company is not None and person not in (*company.at_host, *company.connected)

    def absence(self, seat: int, is_person: bool = True) -> str:
        """Why the game would have to wait for a person or a bot, in a word or two. Empty if it would not."""
        company = self.company
        if company is None or self.is_cut_off or seat in (*company.at_host, *company.connected):
            return ""
        if not is_person:
            return "bot failed" if seat in company.failed_bots else ""
        return "has left" if seat in company.left else "not joined" if seat in company.not_joined else "away"

    def hear(self, message: Message) -> None:
        match message:
            case Company():
                self.company = message
            case Chat(lines):
                self.chat = [*self.chat, *lines][-limits.CHAT_LINES_KEPT :]
            case Invitations():
                self.invitations = message
            case Contact():
                self.contact = message
            case Offline():
                self.company, self.chat, self.invitations = None, [], None
