"""The seven players' colours. Each has a shape of its own, so that colour is never the only sign."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap

from hotw_qt.core.seats import SEAT_COLOURS
from hotw_qt.ui.theme.painting import circle, polygon, round_pen, shield

_DARK, _LIGHT = "#241a12", "#fffaf0"


@dataclass(frozen=True)
class PlayerColour:
    id: str
    name: str
    ink: str  # for whatever is written on the fill
    shape: str  # the shape's name, for screen readers
    chart_symbol: str  # the nearest of pyqtgraph's symbols

    @property
    def fill(self) -> str:
        return SEAT_COLOURS[self.id]

    @property
    def colour(self) -> QColor:
        return QColor(self.fill)

    def path(self) -> QPainterPath:
        """The shape, about 100 wide and centred on the origin. It is shared: do not change it."""
        return SHAPES[self.shape]


def _plump_diamond() -> QPainterPath:
    path = QPainterPath(QPointF(0, -58))
    for curve in ((35, -35, 58, 0), (35, 35, 0, 58), (-35, 35, -58, 0), (-35, -35, 0, -58)):
        path.quadTo(*curve)
    path.closeSubpath()
    return path


SHAPES = {
    "circle": circle(50),
    "square": polygon((-45, -45), (45, -45), (45, 45), (-45, 45)),
    "hexagon": polygon((-61, 0), (-33, -42), (33, -42), (61, 0), (33, 42), (-33, 42)),
    "diamond": _plump_diamond(),
    "shield": shield(46, top=-46, bulge=(44, 38), tip=57),
    "pentagon": polygon((0, -56), (54, -16), (34, 47), (-34, 47), (-54, -16)),
    "banner": polygon((-39, -50), (39, -50), (39, 60), (0, 36), (-39, 60)),
}

PLAYER_COLOURS = (
    PlayerColour("red", "Red", _LIGHT, "circle", "o"),
    PlayerColour("blue", "Blue", _LIGHT, "square", "s"),
    PlayerColour("green", "Green", _LIGHT, "hexagon", "h"),
    PlayerColour("yellow", "Yellow", _DARK, "diamond", "d"),
    PlayerColour("purple", "Purple", _LIGHT, "shield", "t"),
    PlayerColour("orange", "Orange", _DARK, "pentagon", "p"),
    PlayerColour("white", "White", _DARK, "banner", "x"),
)
_BY_ID = {colour.id: colour for colour in PLAYER_COLOURS}


def player_colour(colour_id: str) -> PlayerColour:
    """An id that this version does not know, from somebody else's save, is shown as white."""
    return _BY_ID.get(colour_id, PLAYER_COLOURS[-1])


def swatch_pixmap(colour_id: str, size: int = 16, ratio: float = 2.0) -> QPixmap:
    colour = player_colour(colour_id)
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setWindow(-68, -68, 136, 136)
        painter.strokePath(colour.path(), round_pen(_LIGHT, 15))
        painter.setPen(round_pen(_DARK, 7))
        painter.setBrush(colour.colour)
        painter.drawPath(colour.path())
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@lru_cache(maxsize=16)
def swatch(colour_id: str) -> QIcon:
    """The player's shape in the player's colour."""
    icon = QIcon()
    for size in (16, 24, 32, 64):
        icon.addPixmap(swatch_pixmap(colour_id, size, 1.0))
    return icon
