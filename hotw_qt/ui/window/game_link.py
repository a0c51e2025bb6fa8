"""The window's end of a connection. Each welcome from the host begins a new session."""

from collections.abc import Callable, Sequence

from hotw_qt.core.game import AnyGame, GameDefinition
from hotw_qt.core.processes.worker import Thinker, Worker
from hotw_qt.core.protocol.connection import Connection
from hotw_qt.core.protocol.messages import Message, Welcome
from hotw_qt.core.protocol.requests import Preferences
from hotw_qt.ui.window.isolating import isolated_rules
from hotw_qt.ui.window.session import Session


class GameLink:
    def __init__(
        self,
        connection: Connection,
        worker: Worker,
        find_game: Callable[[str], GameDefinition],
        show: Callable[[Session, Session | None], None],
    ) -> None:
        """`show` is given each new session, and the one before it if that was of the same game."""
        self.connection = connection
        self._worker, self._find_game, self._show = worker, find_game, show
        self._session: Session | None = None
        self._rules: tuple[AnyGame, Thinker] | None = None

    def open(self, preferences: Preferences) -> None:
        self.connection.open(self._receive, preferences)

    def _receive(self, batch: Sequence[Message]) -> None:
        if isinstance(welcome := batch[0], Welcome):
            earlier = self._session if self._session and self._session.game_id == welcome.game_id else None
            if earlier is None or self._rules is None:
                definition, rules = self._find_game(welcome.game), isolated_rules(welcome.rules)
                self._rules = definition.load(rules), Thinker(self._worker, definition, rules)
            self._session = Session(batch, *self._rules, self.connection.send)
            self._show(self._session, earlier)
        elif self._session is not None:
            self._session.hear(batch)
