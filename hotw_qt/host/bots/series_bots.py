"""The bots of a simulation. Each place in the line-up has its own process, for game after game."""

from collections.abc import Iterable, Sequence

from hotw_qt.core.bots import BotProgram
from hotw_qt.core.match import AnyMatch
from hotw_qt.host.bots.player import BotPlayer

_SECONDS_TO_END = 3.0


class SeriesBots:
    def __init__(self, programs: Iterable[BotProgram]) -> None:
        self._programs = {program.name: program for program in programs}
        self._players: dict[int, BotPlayer] = {}

    def player(self, place: int, name: str) -> BotPlayer:
        """Raises BotError."""
        if place not in self._players:
            self._players[place] = BotPlayer(self._programs[name])
        return self._players[place]

    def sit(self, match: AnyMatch, seating: Sequence[int]) -> None:
        """`seating` is each seat's place in the line-up."""
        for place, player in self._players.items():
            player.sit(match, seating.index(place))

    def tell_the_end(self) -> None:
        for player in self._players.values():
            player.catch_up()

    def close(self) -> None:
        """Gives them time to finish."""
        for thread in [player.process.close(_SECONDS_TO_END) for player in self._players.values()]:
            thread.join()

    def kill(self) -> None:
        for player in self._players.values():
            player.process.kill()
