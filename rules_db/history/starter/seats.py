"""How many players a map has room for."""

from rules_db.rows import Tables

_LANDS_TO_A_PLAYER = 4


def most_players(tables: Tables) -> int | None:
    return _constant(tables, "max_players")


def room_for_players(tables: Tables, base: Tables) -> int:
    """No more than the base's empires can seat."""
    lands = sum(not row["barren"] for row in tables["lands"])
    return max(2, min(lands // _LANDS_TO_A_PLAYER, most_players(base) or 0))


def with_seats(tables: Tables, base: Tables) -> Tables:
    most = max(room_for_players(tables, base), _constant(tables, "min_players") or 0)
    rows = [row | {"value": most} if row["name"] == "max_players" else row for row in tables["constants"]]
    return tables | {"constants": rows}


def _constant(tables: Tables, name: str) -> int | None:
    return next((row["value"] for row in tables["constants"] if row["name"] == name), None)
