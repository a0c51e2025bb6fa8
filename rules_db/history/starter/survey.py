"""What the starters need to know of a map. It is read from the tables, so overridden borders count."""

import math
from collections import defaultdict
from collections.abc import Iterable

from rules_db.geometry.grouping import Spot
from rules_db.rows import Tables


class Survey:
    """Rows may be unfinished, as in the editor. Whatever names a missing place is ignored."""

    def __init__(self, tables: Tables) -> None:
        self.names: dict[str, str] = {
            row["id"]: row["name"] or row["id"] for row in (*tables["waters"], *tables["lands"]) if row["id"]
        }
        self.lands: list[str] = [row["id"] for row in tables["lands"] if row["id"] and not row["barren"]]
        self.barren: list[str] = [row["id"] for row in tables["lands"] if row["id"] and row["barren"]]
        self.waters: list[str] = [row["id"] for row in tables["waters"] if row["id"]]
        self.seas: list[str] = [row["id"] for row in tables["waters"] if row["id"] and row["kind"] == "sea"]
        self.area_of: dict[str, str] = {row["id"]: row["area"] for row in tables["lands"]}
        anchors = {row["id"]: (row["anchor_x"] or 0.0, row["anchor_y"] or 0.0) for row in tables["shapes"]}
        self.spots: dict[str, Spot] = {place: anchors.get(place, (0.0, 0.0)) for place in self.names}
        self.rooms: dict[str, float] = defaultdict(
            float, {row["id"]: row["radius"] or 0.0 for row in tables["shapes"]}
        )
        self.borders = [(row["land"], row["neighbour"]) for row in (*tables["borders"], *tables["straits"])]
        self._beside: dict[str, list[str]] = defaultdict(list)
        coasts = ((row["land"], row["water"]) for row in tables["coasts"])
        passages = ((row["water"], row["neighbour"]) for row in tables["water_borders"])
        for a, b in (*self.borders, *coasts, *passages):
            if a in self.names and b in self.names:
                self._beside[a].append(b)
                self._beside[b].append(a)

    def beside(self, place: str, among: Iterable[str]) -> list[str]:
        allowed = set(among)
        return [other for other in self._beside[place] if other in allowed]

    def steps_from(self, starts: Iterable[str], through: Iterable[str]) -> dict[str, int]:
        """How far each place is that can be reached, nearest first."""
        allowed, steps = set(through), dict.fromkeys(starts, 0)
        for place in (queue := list(steps)):
            for other in self._beside[place]:
                if other in allowed and other not in steps:
                    steps[other] = steps[place] + 1
                    queue.append(other)
        return steps

    def centre(self, places: Iterable[str]) -> Spot:
        xs, ys = zip(*(self.spots[place] for place in places), strict=True)
        return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)

    def apart(self, first: str, second: str) -> float:
        return math.dist(self.spots[first], self.spots[second])

    def spread(self, among: Iterable[str], count: int, away_from: Iterable[str] = ()) -> list[str]:
        """Up to `count` places, each as far as can be from those before it."""
        taken = list(away_from)
        room = {
            place: min((self.apart(place, other) for other in taken), default=math.inf)
            for place in among
            if place not in taken
        }
        chosen: list[str] = []
        while room and len(chosen) < count:
            # A land with few neighbours is a poor place to begin, however remote.
            best = max(room, key=lambda place: min(room[place], 1e6) * min(len(self._beside[place]), 4) ** 2)
            chosen.append(best)
            room = {place: min(far, self.apart(place, best)) for place, far in room.items() if place != best}
        return chosen
