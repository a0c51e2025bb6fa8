"""How the story speaks of players, empires and lands."""

from dataclasses import dataclass

from hotw_qt.core.story.voice import SeatVoice
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import counted, listed

_REALMS = ("dynasty", "empire", "kingdom", "republic", "caliphate", "sultanate", "league", "valley", "horde")
_PEOPLES = ("hsiung-nu",)  # plural, with no s
_MOST_NAMED = 2


@dataclass(frozen=True)
class Voice(SeatVoice):
    rules: Rules
    names: tuple[str, ...]  # of the seats
    reader: int | None

    def empire(self, empire: int, *, opens: bool = False) -> str:
        """As in "the Mongols", "the Han Dynasty" and "Britain"."""
        name = self.rules.empires[empire].name
        words = name.lower().split() or [""]
        is_plural = words[-1].endswith("s") and not words[-1].endswith(("us", "is"))
        if words[0] != "the" and (is_plural or words[-1] in (*_REALMS, *_PEOPLES)):
            return f"{'The' if opens else 'the'} {name}"
        return name

    def own_empire(self, seat: int, empire: int, *, opens: bool = False) -> str:
        """As in "Blue’s Mongols"."""
        return f"{self.whose(seat, opens=opens)} {self.rules.empires[empire].name.removeprefix('The ')}"

    def lands(self, lands: list[int]) -> str:
        """The first by name, and the rest by number."""
        names = [self.rules.board.lands.names[land] for land in lands]
        if len(names) > _MOST_NAMED:
            names = [names[0], counted(len(names) - 1, "land", "more")]
        return listed(names)

    def areas(self, areas: int) -> str:
        return listed([self.rules.board.areas.names[area] for area in members(areas)])
