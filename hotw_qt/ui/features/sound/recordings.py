"""The themes and effects that come with the game."""

from enum import Enum
from pathlib import Path
from typing import NamedTuple

from hotw_qt.storage.folders import RESOURCES

_FOLDER = RESOURCES / "sound"


class Theme(NamedTuple):
    number: int
    title: str
    instruments: str

    @property
    def path(self) -> Path:
        return _FOLDER / "themes" / f"theme-{self.number}.ogg"


# From the most ancient to the most modern.
THEMES = (
    Theme(1, "Between Two Rivers", "Lyre, reed flute and frame drum"),
    Theme(2, "The Royal Road", "Reed, long lute and goblet drum"),
    Theme(3, "Eagles and Laurels", "Horns, kithara and kettledrums"),
    Theme(4, "The Silk Road", "Bamboo flute, zither and bell"),
    Theme(5, "The Pilgrims’ Way", "Pipe, psaltery, organ and tabor"),
    Theme(6, "Pavane for the Caravels", "Lute, recorder and viols"),
    Theme(7, "The Congress Dances", "Chamber strings, flute and harp"),
)


class Effect(Enum):
    """The most important comes first: when a move calls for several, it is the one that is heard."""

    GAME_OVER = "game-over"
    REFUSAL = "refusal"
    MONUMENT = "monument"
    CARD = "card"
    BATTLE_WON = "battle-won"
    BATTLE_LOST = "battle-lost"
    TURN = "turn"
    FORT = "fort"
    FLEET = "fleet"
    BUILD = "build"

    @property
    def path(self) -> Path:
        return _FOLDER / "effects" / f"{self.value}.ogg"
