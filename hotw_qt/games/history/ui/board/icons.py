"""The counters as icons, for buttons, menus and the legend."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter

from hotw_qt.games.history.ui.board.contents import Force, LandContents
from hotw_qt.games.history.ui.board.counters import Flotilla, LandCounter
from hotw_qt.ui.map.markers import Marker, WithResource, marker_icon
from hotw_qt.ui.theme.drawings import outline_bounds, paint_drawing


@dataclass(frozen=True)
class _Defence:
    """Taller than on the map, where it must leave the army behind it in view."""

    name: str
    stretch: float

    def bounds(self) -> QRectF:
        box = outline_bounds(f"history/{self.name}")
        return QRectF(box.x(), box.y() * self.stretch, box.width(), box.height() * self.stretch)

    def paint(self, painter: QPainter) -> None:
        painter.scale(1, self.stretch)
        paint_drawing(painter, f"history/{self.name}")


def unit_icon(unit: str, colour: str | None = None, epoch: int = 1, *, minor: bool = False) -> QIcon:
    """`unit` is army, fleet, pirates, fort, fortress, city, capital, monument or resource."""
    force = Force(colour or "white", epoch, minor=minor, pirate=unit == "pirates")
    markers: dict[str, Marker] = {
        "army": LandCounter(LandContents(armies=force)),
        "fleet": Flotilla((force,)),
        "pirates": Flotilla((force,)),
        "fort": _Defence("fort", 2.2),
        "fortress": _Defence("fortress", 1.6),
        "city": LandCounter(LandContents(settlement="city")),
        "capital": LandCounter(LandContents(settlement="capital")),
        "monument": LandCounter(LandContents(monument=True, monument_colour=colour)),
        "resource": WithResource(),
    }
    return marker_icon(markers[unit])
