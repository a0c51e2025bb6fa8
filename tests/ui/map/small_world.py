"""A map of no game: three lands in a row, an islet, a desert, a sea and an ocean."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from shapely import box

from hotw_qt.ui.map.description import Barrier, Kind, MapDescription, Place

_MAINLAND, _ISLET, _SEA = box(800, 600, 3200, 1200), box(1990, 1490, 2010, 1510), box(800, 1200, 3200, 1800)

WORLD = MapDescription(
    (
        Place("west", Kind.LAND, box(800, 600, 1400, 1200).wkt, "West", (1100, 900), 300, "#e3c07f"),
        Place("middle", Kind.LAND, box(1400, 600, 2000, 1200).wkt, "Middle", (1700, 900), 300, "#e3c07f"),
        Place("east", Kind.LAND, box(2000, 600, 2600, 1200).wkt, "<b>East", (2300, 900), 300, "#d9a3a6"),
        Place("desert", Kind.BARREN, box(2600, 600, 3200, 1200).wkt, "Desert", (2900, 900), 300),
        Place("islet", Kind.LAND, _ISLET.wkt, "Islet", (2000, 1500), 10, "#d9a3a6"),
        Place("sea", Kind.SEA, (_SEA - _ISLET).wkt, "Sea", (1200, 1500)),
        Place("ocean", Kind.OCEAN, (box(0, 0, 4000, 2200) - _MAINLAND - _SEA).wkt, "Ocean", (400, 1100)),
    ),
    (Barrier("middle", "west", "mountain"),),
    (("islet", "middle", "sea"),),
)


@dataclass(frozen=True)
class Block:
    colour: str = "#ff00ff"

    def bounds(self):
        return QRectF(-100, -100, 200, 200)

    def paint(self, painter):
        painter.fillRect(self.bounds(), QColor(self.colour))
