"""The names of the Earth's own waters, for a map that turns out to be of the Earth."""

from collections.abc import Sequence

import numpy as np
import shapely

from rules_db.geometry.chart import Kind, Region
from rules_db.geometry.sources.projection import Projected

# Each with a longitude and latitude in open water. The first that fits a water names it.
_OCEANS = (
    ("Pacific Ocean", -135, -10),
    ("Indian Ocean", 75, -15),
    ("North Atlantic", -40, 35),
    ("South Atlantic", -15, -28),
    ("North Pacific", -150, 25),
    ("South Pacific", -110, -35),
    ("West Pacific", 160, 18),
    ("Southern Ocean", 90, -55),
    ("Arctic Ocean", 140, 80),
    ("Atlantic Ocean", -22, 28),
    ("Arctic Ocean", -145, 78),
)
_SEAS = (
    ("Mediterranean Sea", 18, 35),
    ("Caribbean Sea", -75, 15),
    ("South China Sea", 114, 14),
    ("Arabian Sea", 63, 15),
    ("Bay of Bengal", 88, 14),
    ("North Sea", 3, 56),
    ("Norwegian Sea", 2, 68),
    ("Western Mediterranean", 5, 39),
    ("Black Sea", 34, 43),
    ("Baltic Sea", 19, 56.5),
    ("Gulf of Mexico", -90, 25),
    ("Gulf of Guinea", 2, 1),
    ("Tasman Sea", 160, -38),
    ("Coral Sea", 154, -16),
    ("Sea of Japan", 135, 40),
    ("East China Sea", 125, 29),
    ("Sea of Okhotsk", 149, 54),
    ("Bering Sea", -178, 58),
    ("Barents Sea", 40, 73),
    ("Kara Sea", 70, 75),
    ("Beaufort Sea", -140, 73),
    ("Baffin Bay", -67, 73),
    ("Labrador Sea", -55, 59),
    ("Hudson Bay", -86, 60),
    ("Greenland Sea", -5, 76),
    ("Weddell Sea", -40, -68),
    ("Arafura Sea", 135, -9.5),
    ("Java Sea", 111, -5),
    ("Mozambique Channel", 41, -19),
    ("Red Sea", 38.3, 20.5),
    ("Persian Gulf", 51.5, 27),
    ("Caspian Sea", 50.5, 42),
    ("Bay of Biscay", -5, 45.5),
    ("Celtic Sea", -8, 50),
    ("Tyrrhenian Sea", 12, 40),
    ("Adriatic Sea", 15.5, 42.8),
    ("Aegean Sea", 25, 38.7),
    ("Levantine Sea", 31, 33.5),
    ("Arctic Sea", 150, 81),
    ("Philippine Sea", 132, 18),
    ("Banda Sea", 127, -5.5),
    ("Sargasso Sea", -55, 28),
    ("Gulf of Aden", 48, 12.5),
)
_WATERS: dict[Kind, tuple[tuple[str, float, float], ...]] = {"ocean": _OCEANS, "sea": _SEAS}
_FEWEST_PROOFS = 4


def landmarks(flat: Projected) -> list[Region]:
    """A named point in each real water. There are none if land covers some, as in a made-up world."""
    frame = shapely.box(*flat.bounds)
    marks = [
        Region(shapely.Point(flat.project(np.array([spot], dtype=float))), name, kind=kind)
        for kind, waters in _WATERS.items()
        for name, *spot in waters
    ]
    shown = [mark for mark in marks if frame.contains(mark.shape)]
    return shown if _is_the_earth(shown, flat.regions) else []


def _is_the_earth(marks: Sequence[Region], regions: Sequence[Region]) -> bool:
    if len(marks) < _FEWEST_PROOFS:
        return False
    points = [mark.shape for mark in marks]
    dry = shapely.STRtree(points).query([each.shape for each in regions if each.is_land], "contains")
    return len(set(dry[1].tolist())) <= len(marks) // 20
