"""Starter empires, cards and areas are named after places, and follow when those are renamed."""

from collections.abc import Container, Iterable

from rules_db.ids import unused
from rules_db.rows import Row, Tables

# One for each epoch.
_STATES = ("City States", "Kingdom", "Empire", "Dominion", "Realm", "League", "Republic")
_WANDERERS = ("Tribes", "Horde", "Clans", "Raiders", "Riders", "Warlords", "Rebels")
_MINORS = ("Chiefdom", "Principality", "Duchy", "March", "County", "Free City", "Canton")
_CARDS = {"kingdom": "Crown of", "migrants": "Settlers of", "uprising": "Revolt in", "invasion": "Raid on"}
_AREA = "Greater"
_PREFIXES = (*(f"{style} of" for style in (*_STATES, *_WANDERERS, *_MINORS)), *_CARDS.values(), _AREA)


def empire_name(model: Row, home: str, taken: Container[str]) -> str:
    """If its epoch's style is taken, as on a tiny map, it borrows a later one."""
    styles = _MINORS if model["kind"] == "minor" else _STATES if model["capital"] else _WANDERERS
    first = (model["epoch"] - 1) % len(styles)
    names = [_named(f"{style} of", home) for style in styles[first:] + styles[:first]]
    return next((name for name in names if name not in taken), unused(names[0], taken, " "))


def card_name(effect: str, place: str) -> str:
    return _named(_CARDS[effect], place)


def area_name(chief_land: str) -> str:
    return _named(_AREA, chief_land)


def with_names_following(before: Tables, after: Tables) -> Tables:
    """Only a name of the starters' own making changes, and only on something that is tied to the place."""
    if lands := _renamed(before, after, "lands"):
        after = _followed(after, "areas", lands, ((row["area"], row["id"]) for row in after["lands"]))
        starts = ((row["empire"], row["land"]) for row in after["start_lands"])
        after = _followed(after, "empires", lands, starts)
    areas = _renamed(before, after, "areas")
    if not (lands or areas):
        return after
    named = [(row["event"], row["value"]) for row in after["event_parameters"]]
    homes = {row["empire"]: row["land"] for row in after["start_lands"]}
    by_empire = [(card, homes[value]) for card, value in named if value in homes]
    return _followed(_followed(after, "events", lands, named + by_empire), "events", areas, named)


def _named(prefix: str, place: str) -> str:
    if place.startswith("The "):
        place = place.removeprefix("The ") if prefix == _AREA else f"t{place[1:]}"
    return f"{prefix} {place}"


def _renamed(before: Tables, after: Tables, table: str) -> dict[str, tuple[str, str]]:
    """The old name and the new, by the present id, which may have changed with the name."""
    if len(before[table]) != len(after[table]):
        return {}
    return {
        now["id"]: (was["name"] or was["id"], now["name"] or now["id"])
        for was, now in zip(before[table], after[table], strict=True)
        if was["id"] and now["id"] and was["name"] != now["name"]
    }


def _followed(
    tables: Tables, table: str, places: dict[str, tuple[str, str]], ties: Iterable[tuple[str, str]]
) -> Tables:
    names = {
        (thing, _named(prefix, places[place][0])): _named(prefix, places[place][1])
        for thing, place in ties
        if place in places
        for prefix in _PREFIXES
    }
    rows = [row | {"name": names.get((row["id"], row["name"]), row["name"])} for row in tables[table]]
    return tables | {table: rows}
