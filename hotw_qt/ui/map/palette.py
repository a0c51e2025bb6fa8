"""The atlas's inks and washes, by day and by night."""

from dataclasses import dataclass
from enum import Enum

from PySide6.QtGui import QColor

from hotw_qt.ui.map.description import Kind, Place


class Highlight(Enum):
    """In the order of painting. Each differs from the others in line or hatching as well as in colour."""

    LEGAL = "legal"
    ATTACK = "attack"
    RECOMMENDED = "recommended"
    SELECTED = "selected"


@dataclass(frozen=True, eq=False)  # there are only two, and each is hashed for every name that is drawn
class Palette:
    dark: bool
    surround: str
    paper: str
    ink: str
    ocean: str
    sea: str
    closed_water: str
    open_water: str  # what water fades to, away from the coast
    water_ink: str
    barren: str
    plain_land: str
    rock: str
    rock_shade: str
    leaf: str
    leaf_shade: str
    scenery_ink: str
    accent: str
    gold: str

    def fill(self, place: Place) -> QColor:
        if place.tint and place.kind is not Kind.BARREN:
            return self._wash(QColor(place.tint))
        washes = {
            Kind.LAND: self.plain_land,
            Kind.BARREN: self.barren,
            Kind.CLOSED_LAND: self.barren,
            Kind.SEA: self.sea,
            Kind.OCEAN: self.ocean,
        }
        return QColor(washes.get(place.kind, self.closed_water))

    def _wash(self, tint: QColor) -> QColor:
        """Richer than asked for, since the paper that shows through it thins it again."""
        saturation = min(1.0, tint.hsvSaturationF() * (1.45 if self.dark else 1.25))
        return QColor.fromHsvF(tint.hsvHueF(), saturation, tint.valueF() * (0.68 if self.dark else 0.98))

    def highlight(self, style: Highlight) -> QColor:
        colours = {
            Highlight.LEGAL: "#5df0b4" if self.dark else "#00683f",
            Highlight.ATTACK: "#ff7a66" if self.dark else "#c4161c",
            Highlight.RECOMMENDED: "#ffc933" if self.dark else "#ffb400",
            Highlight.SELECTED: "#9fd0ff" if self.dark else "#12358f",
        }
        return QColor(colours[style])


DAY = Palette(
    dark=False,
    surround="#d9cba9",
    paper="#f6edd3",
    ink="#3d2c1b",
    ocean="#78a4ac",
    sea="#b4dcd6",
    closed_water="#d5dccd",
    open_water="#b3cac2",
    water_ink="#234f60",
    barren="#c4b799",
    plain_land="#d9bf8c",
    rock="#f3e4c0",
    rock_shade="#94714a",
    leaf="#7fa257",
    leaf_shade="#3f6638",
    scenery_ink="#3d2c1b",
    accent="#a3321f",
    gold="#d9a730",
)

NIGHT = Palette(
    dark=True,
    surround="#0c1019",
    paper="#20242e",
    ink="#efe2bf",
    ocean="#172b47",
    sea="#27566e",
    closed_water="#242f3f",
    open_water="#0e1a2d",
    water_ink="#9cc8de",
    barren="#3a3b3e",
    plain_land="#75694f",
    rock="#cdc3aa",
    rock_shade="#62574a",
    leaf="#86bb7e",
    leaf_shade="#2c5540",
    scenery_ink="#11141b",
    accent="#f08a68",
    gold="#d8b45a",
)
