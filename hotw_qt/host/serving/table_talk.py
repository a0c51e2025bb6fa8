"""Who is there and what has been said, for one window: each time, only what is new to it."""

from collections.abc import Sequence

from hotw_qt.core.protocol.messages import Chat, ChatLine, Company, Message


class TableTalk:
    def __init__(self) -> None:
        self._company: Company | None = None
        self._last_line = 0

    def news(self, company: Company, chat: Sequence[ChatLine]) -> list[Message]:
        news: list[Message] = []
        if company != self._company:
            self._company = company
            news.append(company)
        if chat and chat[-1].number > self._last_line:
            news.append(Chat(tuple(line for line in chat if line.number > self._last_line)))
            self._last_line = chat[-1].number
        return news
