"""The games that have tables here. A schema is slow to load, so each waits until it is wanted."""

from rules_db.rows import RuleSetError
from rules_db.schema import Schema

GAME_IDS = ("history", "pax")


def schema_for(game: str) -> Schema:
    if game == "history":
        from rules_db.history.schema import SCHEMA
    elif game == "pax":
        from rules_db.pax.schema import SCHEMA
    else:
        raise RuleSetError(f"These rules are for a game that this version does not have: {game[:40]!r}.")
    return SCHEMA
