"""How a scenario writes the pieces in a land or a water."""

from collections import Counter
from typing import NamedTuple

from hotw_qt.games.history.engine.board import Names
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.position import builder_of, works_in
from hotw_qt.games.history.engine.state import PIRATES, State
from hotw_qt.games.history.scenarios.reading import UnreadableScenarioError, unknown

_WORKS = ("fort", "fortress", "city", "capital", "monument")
_PIRATES = "pirates:"


class LandText(NamedTuple):
    empire: str
    armies: int
    works: tuple[str, ...]  # in the order of _WORKS
    builder: str

    def __str__(self) -> str:
        works = [
            f"{work}:{self.builder}" if work == "monument" and self.builder else work for work in self.works
        ]
        return " ".join([self.empire, str(self.armies), *works] if self.armies else works)


def index_of(names: Names, kind: str, id_: str) -> int:
    if id_ not in names.index:
        raise unknown(kind, id_, names.ids)
    return names.index[id_]


def player_named(state: State, name: str) -> int:
    if name not in state.players:
        raise unknown("player", name, state.players)
    return state.players.index(name)


def _count(word: str, text: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 4 and int(word)):
        raise UnreadableScenarioError(f"“{text}” needs a count of at least 1 after the empire")
    return int(word)


def parse_land(text: str) -> LandText:
    words = text.split()
    empire, armies, builder = "", 0, ""
    if words and words[0].partition(":")[0] not in _WORKS:
        empire, armies, words = words[0], _count(words[1] if len(words) > 1 else "", text), words[2:]
    works = []
    for word in words:
        work, _, player = word.partition(":")
        if work not in _WORKS or (player and work != "monument"):
            raise unknown("piece", word, _WORKS)
        works.append(work)
        builder = player or builder
    return LandText(empire, armies, tuple(sorted(works, key=_WORKS.index)), builder)


def land_text(state: State, land: int) -> LandText:
    empire, builder = state.empire_at[land], builder_of(state, land)
    return LandText(
        "" if empire == NONE else state.rules.empires[empire].id,
        state.armies[land],
        tuple(works_in(state, land)),
        "" if builder == NONE else state.players[builder],
    )


def parse_water(text: str) -> list[str]:
    """The owner of each fleet, oldest first."""
    fleets = []
    for part in filter(str.strip, text.split(",")):
        owner, _, count = " ".join(part.split()).rpartition(" ")
        fleets += [owner] * _count(count, text)
    return fleets


def pirate_player(owner: str) -> str | None:
    return owner.removeprefix(_PIRATES) if owner.startswith(_PIRATES) else None


def fleet_owners(state: State, water: int) -> list[str]:
    return [
        _PIRATES + state.players[player] if empire == PIRATES else state.rules.empires[empire].id
        for empire, player in state.fleets[water]
    ]


def water_text(owners: list[str]) -> str:
    """Only each empire's total counts when waters are compared."""
    return ", ".join(f"{owner} {count}" for owner, count in sorted(Counter(owners).items()))
