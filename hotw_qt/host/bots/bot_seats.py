"""The bots of one hosted game. Each seat has a process of its own, so that no two share a secret."""

import threading
from collections.abc import Callable, Mapping

from hotw_qt.core.bots import BotError, BotProgram
from hotw_qt.core.game import AnyMove
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.protocol.messages import BotTrouble
from hotw_qt.host.bots.player import BotPlayer

Programs = Callable[[], Mapping[str, BotProgram]]  # by name, as they are now

_SECONDS_TO_END = 1.0
_SECONDS_AFTER_A_GAME = 3.0


class BotSeats:
    def __init__(self, match: AnyMatch, programs: Programs) -> None:
        self.troubles: dict[int, BotTrouble] = {}  # a seat's bot is not started again while it is in here
        self._match, self._programs = match, programs
        self._players: dict[int, BotPlayer] = {}
        self._closing: list[threading.Thread] = []

    def settle(self) -> None:
        """Starts those that the game needs, and tells them when it is over."""
        if self._match.is_over:
            for seat, player in list(self._players.items()):
                player.catch_up()
                self.dismiss(seat, _SECONDS_AFTER_A_GAME)
            self.troubles.clear()
            return
        for seat, name in self._match.setup.bots.items():
            if seat not in self._players and seat not in self.troubles:
                self._start(seat, name)

    async def choose(self, seat: int) -> AnyMove | None:
        """None if the bot is in trouble."""
        if (player := self._players.get(seat)) is None:
            return None
        try:
            return await player.choose_in_background()
        except BotError as error:
            self.dismiss(seat)
            self.troubles[seat] = BotTrouble(seat, str(error))
            return None

    def dismiss(self, seat: int, seconds: float = _SECONDS_TO_END) -> None:
        self.troubles.pop(seat, None)
        if player := self._players.pop(seat, None):
            self._closing.append(player.process.close(0 if player.is_thinking else seconds))

    def close(self) -> None:
        for seat in list(self._players):
            self.dismiss(seat)

    def wait_closed(self) -> None:
        for thread in self._closing:
            thread.join()

    def _start(self, seat: int, name: str) -> None:
        if (program := self._programs().get(name)) is None:
            self.troubles[seat] = BotTrouble(
                seat, f"This computer has no bot called {name}.", is_unknown=True
            )
            return
        try:
            self._players[seat] = BotPlayer(program)
        except BotError as error:
            self.troubles[seat] = BotTrouble(seat, str(error))
        else:
            self._players[seat].sit(self._match, seat)
