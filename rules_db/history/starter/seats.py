"""How many players a map has room for. It is advice: a crowded table may still play."""

from rules_db.rows import Tables

_LANDS_TO_A_PLAYER = 4


def most_players(tables: Tables) -> int | None:
    return _constant(tables, "max_players")


def room_for_players(tables: Tables, base: Tables) -> int:
    """No more than the base's empires can seat."""
    lands = sum(not row["barren"] for row in tables["lands"])
    return max(2, min(lands // _LANDS_TO_A_PLAYER, most_players(base) or 0))


def _constant(tables: Tables, name: str) -> int | None:
    return next((row["value"] for row in tables["constants"] if row["name"] == name), None)
