"""Who is playing, and with which options."""

import re
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

Word = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z][0-9A-Za-z_-]{0,399}\Z")]
Colour = Annotated[str, Meta(pattern=r"\A#[0-9A-Fa-f]{6}\Z")]

LONGEST_NAME = 24  # that can be typed
BOT_NAME = re.compile(rf"\w[\w.-]{{0,{LONGEST_NAME - 1}}}")
BOT_PREFIX = "bot:"
AGGRESSIONS = ("passive", "normal", "aggressive")
RISKS = ("cautious", "normal", "daring")
# For a game whose players pick their colours. A seat's id is then its colour's name.
SEAT_COLOURS = {
    "red": "#c6181a",
    "blue": "#3665e0",
    "green": "#0b954c",
    "yellow": "#fce433",
    "purple": "#6a2f84",
    "orange": "#e37d13",
    "white": "#ebf8fa",
}
_GREY = "#808080"


def id_in_words(seat_id: str) -> str:
    return seat_id.replace("-", " ").title()


def named_colour(seat_id: str) -> str:
    return SEAT_COLOURS.get(seat_id, _GREY)


@dataclass(frozen=True)
class Computer:
    """One of the game's own players, or a bot, whose skill is `bot:` and its name."""

    skill: str
    aggression: str = "normal"
    risk: str = "normal"

    @staticmethod
    def for_bot(name: str) -> "Computer":
        return Computer(BOT_PREFIX + name)

    @property
    def bot(self) -> str:
        """Its name, or nothing for one of the game's own."""
        return self.skill.removeprefix(BOT_PREFIX) if self.skill.startswith(BOT_PREFIX) else ""

    @property
    def in_words(self) -> str:
        return f"bot {self.bot}" if self.bot else f"{self.skill} computer"

    def __str__(self) -> str:
        if self.bot:
            return self.bot
        if self.aggression == self.risk == "normal":
            return self.skill
        return f"{self.skill}:{self.aggression}:{self.risk}"


@dataclass(frozen=True)
class Seat:
    """What everybody may know of a player."""

    id: Word  # the word for this player in moves; it stays when the player is renamed or replaced
    name: str
    colour: Colour = _GREY
    computer: Computer | None = None

    @property
    def is_human(self) -> bool:
        return self.computer is None


@dataclass(frozen=True)
class Account:
    """What only the host may know of a player."""

    email: str = ""
    password_hash: str = ""


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    options: frozenset[str] = frozenset()  # the game's options and the company's, such as passwords

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_human]

    @property
    def bots(self) -> dict[int, str]:
        """Their names, by seat."""
        computers = enumerate(seat.computer for seat in self.seats)
        return {index: computer.bot for index, computer in computers if computer and computer.bot}
