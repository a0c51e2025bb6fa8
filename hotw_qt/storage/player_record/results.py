"""How each person did in each game. The high scores, the wins and the best turns are read from these."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from hotw_qt.core.checking import Count
from hotw_qt.core.collection import Turn

PLACES = 10
PERSON = "person"  # among opponents, in place of a skill
BOT = "bot"  # likewise, whatever its name


class League(NamedTuple):
    """The games whose scores can be compared."""

    game: str
    rules: str  # a digest of their content
    players: int


@dataclass(frozen=True)
class Result:
    game: str
    rules: str
    rules_name: str
    players: int
    match: str
    name: str
    points: int
    place: int  # in that game
    date: date
    # Format 1 had none of the rest, so the defaults mean that they are not known.
    opponents: tuple[str, ...] = ()  # people first, then bots, then each computer's skill, weakest first
    moves: Count = 0
    advised: Count = 0  # of those moves
    deal: str = ""
    challenge: bool = False
    turns: tuple[Turn, ...] = ()

    @property
    def league(self) -> League:
        return League(self.game, self.rules, self.players)

    @property
    def person(self) -> str:
        return self.name.casefold()

    @property
    def is_win(self) -> bool:
        return self.place == 1

    @property
    def strongest_opponent(self) -> str:
        return self.opponents[-1] if self.opponents else ""


class Best(NamedTuple):
    turn: Turn
    result: Result


def high_scores(results: Iterable[Result], league: League) -> list[Result]:
    """Of equal scores, the earlier stays ahead."""
    return sorted((each for each in results if each.league == league), key=lambda each: -each.points)[:PLACES]


def best_turns(results: Iterable[Result]) -> dict[str, Best]:
    """By item, from the results of one game. Of equal turns, the earlier stays."""
    bests: dict[str, Best] = {}
    for result in results:
        for turn in result.turns:
            if turn.item not in bests or turn.points > bests[turn.item].turn.points:
                bests[turn.item] = Best(turn, result)
    return bests


def has_played(results: Iterable[Result], name: str, deal: str) -> bool:
    return bool(deal) and any((each.deal, each.person) == (deal, name.casefold()) for each in results)
