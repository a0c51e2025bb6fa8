"""How the story speaks of powers and areas."""

from collections.abc import Iterable
from dataclasses import dataclass

from hotw_qt.core.story.voice import SeatVoice
from hotw_qt.games.pax.engine.state import State
from rules_db.wording import capitalised, listed

_MOST_NAMED = 3


def power_name(state: State, power: str) -> str:
    """As in "France" and "the United States"."""
    name = state.rules.name(power)
    return f"the {name}" if name.endswith(("States", "lands", "Kingdom", "Empire")) else name


def some_areas(state: State, areas: Iterable[str]) -> str:
    """The first by name, and the rest by number."""
    names = [state.rules.name(area) for area in dict.fromkeys(areas)]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more areas"]
    return listed(names)


@dataclass(frozen=True)
class Voice(SeatVoice):
    state: State
    names: tuple[str, ...]
    reader: int | None

    @classmethod
    def of(cls, state: State, reader: int | None) -> "Voice":
        return cls(state, tuple(power_name(state, player) for player in state.players), reader)

    def player(self, seat: int, *, opens: bool = False) -> str:
        name = super().player(seat)
        return capitalised(name) if opens else name

    def whose(self, seat: int, *, opens: bool = False) -> str:
        name = super().whose(seat).replace("s’s", "s’")
        return capitalised(name) if opens else name

    def power(self, power: str) -> str:
        """A player's, or a minor."""
        players = self.state.players
        return self.player(players.index(power)) if power in players else power_name(self.state, power)

    def powers(self, powers: Iterable[str]) -> str:
        return listed(map(self.power, dict.fromkeys(powers)))
