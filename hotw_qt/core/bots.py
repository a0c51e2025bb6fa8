"""A bot is a program that the user chose to play a seat."""

import os
import shlex
import subprocess
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from hotw_qt.core.seats import BOT_NAME, LONGEST_NAME

USUAL_SECONDS = 20
MOST_SECONDS = 86_400


class BotError(Exception):
    """The message is one line for the user, which says which bot and what went wrong."""


@dataclass(frozen=True)
class BotProgram:
    """Only the user's settings and the command line give one."""

    name: str
    command: str
    seconds: float = USUAL_SECONDS  # for each answer

    def words(self, is_windows: bool = sys.platform == "win32") -> list[str]:
        """Split as a shell would, though none runs it. Raises BotError."""
        lexer = shlex.shlex(self.command, posix=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        if is_windows:
            lexer.escape, lexer.quotes = "", '"'
        try:
            words = list(lexer)
        except ValueError:
            raise BotError(f"The command of the bot {self.name} has a quote that is not closed.") from None
        if not words:
            raise BotError(f"The bot {self.name} needs a command.")
        return [os.path.expanduser(word) for word in words]  # noqa: PTH111  (Path would respell the word)

    def check(self, skills: Collection[str]) -> None:
        """Raises BotError."""
        if not BOT_NAME.fullmatch(self.name):
            raise BotError(f"A bot’s name is one word of up to {LONGEST_NAME} letters, digits, - and _.")
        if self.name.isdecimal() or self.name.lower() in ("human", *skills):
            raise BotError(f"A bot cannot be called {self.name}, which already means something as a player.")
        self.words()


def command_of(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
