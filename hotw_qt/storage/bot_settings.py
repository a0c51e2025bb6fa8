"""The bots that the user has added, kept in their settings."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from hotw_qt.core.bots import MOST_SECONDS, BotProgram
from hotw_qt.core.seats import BOT_NAME
from hotw_qt.storage.settings_file import settings_file

_KEY = "bots"


def known_bots() -> dict[str, BotProgram]:
    """By name. An entry that makes no sense is left out."""
    stored, bots = settings_file().values.get(_KEY), {}
    for entry in stored if isinstance(stored, list) else ():
        with suppress(msgspec.ValidationError):
            bot = msgspec.convert(entry, BotProgram)
            if BOT_NAME.fullmatch(bot.name) and 0 < bot.seconds <= MOST_SECONDS:
                bots[bot.name] = bot
    return bots


def keep_bots(bots: Iterable[BotProgram]) -> None:
    settings_file().put(_KEY, msgspec.to_builtins(list(bots)))
