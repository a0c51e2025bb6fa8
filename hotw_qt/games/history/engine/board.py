"""H1: lands, waters and areas, and how they touch."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from hotw_qt.games.history.engine.masks import NONE, mask_of, members, union
from rules_db.rows import Row, Tables

_REMEMBERED = 512  # sets of waters
TERRAINS = {"mountain": "mountains", "forest": "forests", "great-wall": "the Great Wall"}


class Names:
    """The ids and display names of one table's rows, by index."""

    __slots__ = ("ids", "index", "names")

    def __init__(self, rows: Iterable[Row]) -> None:
        rows = list(rows)
        self.ids: tuple[str, ...] = tuple(row["id"] for row in rows)
        self.names: tuple[str, ...] = tuple(row["name"] for row in rows)
        self.index = {id_: index for index, id_ in enumerate(self.ids)}

    def __len__(self) -> int:
        return len(self.ids)

    def ids_in(self, mask: int) -> list[str]:
        return [self.ids[index] for index in members(mask)]

    def mask(self, ids: Iterable[str]) -> int:
        return mask_of(self.index[id_] for id_ in ids)

    def name_of(self, id_: str) -> str:
        return self.names[self.index[id_]]


class Strait(NamedTuple):
    neighbour: int
    water: int


def _sets(owners: Names, items: Names, pairs: Iterable[tuple[str, str]]) -> tuple[int, ...]:
    sets = [0] * len(owners)
    for owner, item in pairs:
        sets[owners.index[owner]] |= 1 << items.index[item]
    return tuple(sets)


def _both_ways(rows: list[Row], first: str) -> list[tuple[str, str]]:
    pairs = [(row[first], row["neighbour"]) for row in rows]
    return pairs + [(b, a) for a, b in pairs]


class Board:
    """Sets are masks (see `masks`), and tuples are indexed by land, water or area."""

    def __init__(self, tables: Tables) -> None:
        land_rows = tables["lands"]
        lands = self.lands = Names(land_rows)
        waters = self.waters = Names(tables["waters"])
        areas = self.areas = Names(tables["areas"])

        self.barren = lands.mask(row["id"] for row in land_rows if row["barren"])
        self.habitable = lands.mask(lands.ids) & ~self.barren
        self.resources = lands.mask(row["id"] for row in land_rows if row["resource"]) & self.habitable
        self.seas = waters.mask(row["id"] for row in tables["waters"] if row["kind"] == "sea")

        self.oceans = waters.mask(waters.ids) & ~self.seas

        self.area_of = tuple(NONE if row["barren"] else areas.index[row["area"]] for row in land_rows)
        self.area_lands = _sets(
            areas, lands, ((row["area"], row["id"]) for row in land_rows if not row["barren"])
        )

        borders = _both_ways(tables["borders"], "land")
        self.bordering = _sets(lands, lands, borders)
        self.adjacent = _sets(lands, lands, borders + _both_ways(tables["straits"], "land"))
        self.coast = _sets(waters, lands, ((row["water"], row["land"]) for row in tables["coasts"]))
        self.shores = _sets(lands, waters, ((row["land"], row["water"]) for row in tables["coasts"]))
        self.coastal = union(self.coast, waters.mask(waters.ids))
        self.water_adjacent = _sets(waters, waters, _both_ways(tables["water_borders"], "water"))
        self.coasts_of = lru_cache(_REMEMBERED)(partial(union, self.coast))
        self.waters_beside = lru_cache(_REMEMBERED)(partial(union, self.water_adjacent))
        self.area_adjacent = tuple(
            mask_of(self.area_of[land] for land in members(union(self.adjacent, inside) & self.habitable))
            & ~(1 << area)
            for area, inside in enumerate(self.area_lands)
        )

        # Keyed by the land that is protected, then the land that the attack comes from.
        self.terrain: dict[tuple[int, int], str] = {
            (lands.index[row["land"]], lands.index[row["attacked_from"]]): row["kind"]
            for row in tables["terrain"]
        }
        self.guarded_by = {
            kind: mask_of(land for (land, _), each in self.terrain.items() if each == kind)
            for kind in TERRAINS
        }
        # For each land, the neighbours from which a border leads in with no terrain in the way.
        self.open_from = _sets(
            lands, lands, ((a, b) for a, b in borders if (lands.index[a], lands.index[b]) not in self.terrain)
        )
        straits: list[list[Strait]] = [[] for _ in land_rows]
        for row in tables["straits"]:
            a, b, water = lands.index[row["land"]], lands.index[row["neighbour"]], waters.index[row["water"]]
            straits[a].append(Strait(b, water))
            straits[b].append(Strait(a, water))
        self.straits = tuple(map(tuple, straits))

    def areas_of(self, lands: int) -> int:
        return mask_of([area for area, inside in enumerate(self.area_lands) if inside & lands])

    def in_id_order(self, lands: int) -> list[int]:
        return sorted(members(lands), key=self.lands.ids.__getitem__)
